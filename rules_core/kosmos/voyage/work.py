"""Long tasks, and the days that pass while they are done."""

from collections.abc import Container
from dataclasses import replace
from itertools import count

from rules_core.common.entries import known
from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal, Text, in_both_languages, require
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.aboard import upkeep
from rules_core.kosmos.fight import actions, engine, legal, recovery
from rules_core.kosmos.fight.commands import Rolled
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.overrides import overrule
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ships import ship_sheet, trade
from rules_core.kosmos.voyage import commands, goods, long_tasks
from rules_core.kosmos.voyage.state import MOST_TASKS, DayOfWork, Journey, Passing, Work
from rules_core.kosmos.world.chart import Chart

LONG_TASK = ("long_task",)


def find(journey: Journey, task: int) -> Work:
    for each in journey.tasks:
        if each.id == task:
            return each
    raise Refusal("voyage.no_such_thing")


def _put(journey: Journey, task: Work) -> None:
    journey.tasks = tuple(task if each.id == task.id else each for each in journey.tasks)


def left_to(crew: Container[str], task: Work) -> Work:
    """Without those who have gone, whose ids a newcomer may be given."""
    who, helper, patron = (e if e in crew else "" for e in (task.who, task.helper, task.makes.who))
    return replace(task, who=who, helper=helper, makes=replace(task.makes, who=patron))


def why_busy(journey: Journey, who: str, but: int | None = None) -> WhyNot:
    """A task takes the whole day of its worker and of its helper."""
    for task in journey.tasks:
        if who and who in (task.who, task.helper) and task.id != but:
            return Phrase("voyage.busy", name=journey[who].name, task=task.name)
    return None


def why_idle(journey: Journey, task: Work | commands.StartTask) -> WhyNot:
    if task.who not in journey.fighters:
        return Phrase("voyage.no_worker")
    craft, rules = journey.own, journey.rules
    ashore = Chart(journey.sector).here.workstation if journey.sector and journey.in_port else ""
    if task.workstation not in ("", ashore) and all(
        system.id != task.workstation for system in ship_sheet.working(craft.ship, rules)
    ):
        known = rules.upgrade.get(task.workstation)
        return Phrase("voyage.no_workplace", system=known.name if known else task.workstation)
    return legal.present(journey[task.who])


def attempt(journey: Journey, task: Work | commands.StartTask) -> Attempt:
    """A day's check, in the best room for it. A helper who cannot help today is left out."""
    worker, helper = journey[task.who], journey.fighters.get(task.helper)
    helps = helper and not legal.give_help(journey, helper, worker, task.skill)
    rolled = Rolled(who=task.who, helper=task.helper if helps else "", modifier=task.modifier)
    return journey.prepare(rolled, task.skill, LONG_TASK, upkeep.best_room(journey.own, task.skill))


def expected_days(journey: Journey, task: Work | commands.StartTask) -> float:
    roll = attempt(journey, task)
    return long_tasks.expected_days(
        roll.die,
        roll.modifier,
        task.difficulty,
        journey.rules,
        change=journey[task.who].stat("task_days", LONG_TASK),
        days=task.left if isinstance(task, Work) else None,
    )


def _require_hands(
    journey: Journey, task: Work | commands.StartTask, but: int | None = None
) -> None:
    require(why_busy(journey, task.who, but) or why_busy(journey, task.helper, but))
    if task.helper:
        journey.require_shipmate(journey[task.who], task.helper)
        require(legal.give_help(journey, journey[task.helper], journey[task.who], task.skill))


def check_start(journey: Journey, command: commands.StartTask) -> None:
    require(why_idle(journey, command))
    actions.require_skill(journey[command.who], command.skill)
    _require_hands(journey, command)
    trade.spend(journey.own.ship, supplies=command.supplies)
    goods.receive(journey.rehearsal(ScriptedDice(())), command.makes)
    if len(journey.tasks) >= MOST_TASKS:
        raise Refusal("voyage.too_many", most=MOST_TASKS)


def start(journey: Journey, command: commands.StartTask) -> None:
    check_start(journey, command)
    craft, rules, worker = journey.own, journey.rules, journey[command.who]
    if own := command.name.strip():
        name = Text(own, own)
    elif command.sample:
        name = known(rules.task, command.sample).name
    else:
        name = in_both_languages(Phrase("voyage.some_task"))
    change = worker.stat("task_days", LONG_TASK)
    days = min(1000, long_tasks.roll_days(journey.dice, rules, change))
    taken = {task.id for task in journey.tasks}
    kept = ("who", "helper", "modifier", "skill", "difficulty", "workstation", "makes")
    journey.tasks += (
        Work(
            id=next(n for n in count(1) if n not in taken),
            name=name,
            left=days,
            **{field: getattr(command, field) for field in kept},
        ),
    )
    craft.ship = trade.spend(craft.ship, supplies=command.supplies)
    details = (
        Phrase("voyage.days_rolled", sides=rules.constants.task_die, change=change, days=days),
        *journey.book(Phrase("voyage.materials", task=name)),
    )
    about = {"name": worker.name, "task": name}
    journey.report(
        "voyage.starts", "", (), details, days=days, difficulty=command.difficulty, **about
    )
    actions.own_up(journey, worker, command.modifier)


def change(journey: Journey, command: commands.ChangeTask) -> None:
    task = find(journey, command.task)
    for number in ("left", "difficulty", "modifier"):
        if (new := getattr(command, number)) is not None:
            what, old = Phrase(f"aboard_page.field_{number}"), getattr(task, number)
            overrule(journey, task.name, what, old, new)
            task = replace(task, **{number: new})
    if command.who is not None or command.helper is not None:
        who = task.who if command.who is None else command.who
        kept = "" if task.helper == who or task.helper not in journey.fighters else task.helper
        task = replace(task, who=who, helper=kept if command.helper is None else command.helper)
        journey.require_shipmate(journey[who], who)
        _require_hands(journey, task, but=task.id)
        names = [journey[each].name for each in (task.who, task.helper) if each]
        journey.report("voyage.reassigned", task=task.name, names=names)
    _put(journey, task)


def abandon(journey: Journey, command: commands.AbandonTask) -> None:
    task = find(journey, command.task)
    journey.tasks = tuple(each for each in journey.tasks if each is not task)
    journey.agenda = tuple(each for each in journey.agenda if each != task.id)
    journey.report("voyage.abandoned", task=task.name)


def wait(journey: Journey, command: commands.PassDays) -> None:
    require(legal.next_day(journey))
    if command.until is not None:
        require(why_idle(journey, find(journey, command.until)))
    days = command.days if command.until is None else commands.MOST_DAYS
    if days == 1:
        journey.report("voyage.day", "round", day=journey.day + 1)
        _dawn(journey)
    elif command.pause:
        begin(journey, Passing(days, command.until))
    else:
        pass_days(journey, days, command.until)


def begin(journey: Journey, passing: Passing) -> None:
    """The engine goes on with these days whenever no roll waits."""
    journey.passing, first, last = passing, journey.day + 1, journey.day + passing.days
    if passing.until is None:
        key = "voyage.days" if last > first else "voyage.day"
        journey.report(key, "round", first=first, last=last, day=last)


def go_on(journey: Journey, passing: Passing) -> bool:
    """Begins the next of the days. False if they are over."""
    finished = passing.until is not None and all(e.id != passing.until for e in journey.tasks)
    if finished or not passing.days:
        journey.passing = None
        return False
    journey.passing = replace(passing, days=passing.days - 1)
    if passing.until is not None:
        journey.report("voyage.day", "round", day=journey.day + 1)
    _dawn(journey)
    return True


def pass_days(journey: Journey, days: int, until: int | None = None) -> None:
    """Without a pause for tokens. The heading is put in afterwards, when the last day is known."""
    first, place = journey.day + 1, len(journey.events or ())
    for _ in range(days):
        _dawn(journey)
        _finish_day(journey)
        if until is not None and all(task.id != until for task in journey.tasks):
            break
    last = journey.day
    heading = Phrase("voyage.days", first=first, last=last)
    if journey.events is not None:
        text = heading if last > first else Phrase("voyage.day", day=last)
        journey.events.insert(place, Event(text, mark="round"))


def _finish_day(journey: Journey) -> None:
    while journey.agenda:
        roll_next(journey)
        if journey.pending:
            engine.accept(journey, _settle_in_passing)


def _settle_in_passing(journey: Journey, pending: Pending) -> None:
    purpose, journey.purpose = journey.purpose, None
    settle(journey, pending, purpose)


def _dawn(journey: Journey) -> None:
    # A roll that lapsed has left the rest of the day's work undone.
    _finish_day(journey)
    journey.day += 1
    recovery.rest(journey)
    journey.agenda = tuple(task.id for task in journey.tasks)


def roll_next(journey: Journey) -> None:
    task, journey.agenda = find(journey, journey.agenda[0]), journey.agenda[1:]
    if not why_idle(journey, task):
        journey.hold(DayOfWork(task.id), task.who, attempt(journey, task), task.difficulty)


def settle(journey: Journey, pending: Pending, purpose: DayOfWork) -> None:
    task, verdict = find(journey, purpose.task), actions.verdict(journey, pending)
    left, spent = long_tasks.days_left(task.left, verdict), task.spent + 1
    wasted = task.wasted + (not verdict.success)
    key = "finishes" if not left else "works" if verdict.success else "wastes_day"
    journey.report(
        f"voyage.{key}",
        "" if left else "good",
        pending.rolls,
        actions.judged(journey, pending),
        day=journey.day,
        name=journey[task.who].name,
        task=task.name,
        done=task.left - left,
        left=left,
        spent=spent,
        wasted=wasted,
    )
    if left:
        done = task.done + task.left - left
        _put(journey, replace(task, left=left, done=done, spent=spent, wasted=wasted))
        return
    journey.tasks = tuple(each for each in journey.tasks if each is not task)
    try:
        goods.receive(journey, task.makes)
    except Refusal as refusal:
        # The slot was filled or the patient cured while the work went on.
        journey.report("voyage.of_no_use", cause=refusal.phrase)
    journey.book(Phrase("voyage.just", text=task.name))
