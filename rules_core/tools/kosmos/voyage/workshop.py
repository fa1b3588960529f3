"""The tab for long tasks: how long one is likely to take, and how those under way are going."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isinf
from typing import Any, Literal

from rules_core.common.wording import Area, Lang, Phrase, Wordable
from rules_core.kosmos import check_odds
from rules_core.kosmos.fight import legal
from rules_core.kosmos.people import sheet
from rules_core.kosmos.voyage import work
from rules_core.kosmos.voyage.commands import AbandonTask, ChangeTask, Goods, PassDays, StartTask
from rules_core.kosmos.voyage.state import Journey, Work
from rules_core.tools.controls.actions import (
    Action,
    Choice,
    Field,
    FieldKind,
    Pick,
    field_of,
)
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm, rating, with_die
from rules_core.tools.kosmos.voyage import market

caption = Area("fight_page")
word = Area("aboard_page")
phrase = Area("voyage_page")

_FROM_SAMPLE = ("skill", "difficulty", "materials", "workstation", "who", "helper", "makes", "item")


@dataclass
class TaskUnderWay:
    id: int
    name: Wordable
    done: int
    total: int
    progress: Phrase
    outlook: Phrase | None
    one_day: Action
    all_at_once: Action
    without_stopping: Action
    abandon: Action
    changes: Sequence[Field]


@dataclass
class WorkTab:
    tasks: Sequence[TaskUnderWay]
    start: ShownForm
    id: Literal["work"] = "work"


def progress(task: Work) -> Phrase:
    return phrase("progress", left=task.left, spent=task.spent, wasted=task.wasted)


def _days(days: float) -> Phrase:
    return phrase("never") if isinf(days) else phrase("about_days", days=round(days, 1))


def _product(form: Form, journey: Journey, usual: str, item: str) -> Goods:
    kinds = [Choice(e, phrase(f"makes_{e}")) for e in ("other", "gear", "upgrade", "cure")]
    kind = form.choose("makes", kinds, usual, resets=("item",))
    if kind == "cure":
        return Goods("cure", who=market.recipient(form, journey, patient=True))
    if kind == "other":
        return Goods()
    return market.ware(form, journey, kind, priced=False, usual=item)


def _start_form(journey: Journey, options: Options) -> ShownForm:
    form, rules, c = Form("task", options), journey.rules, journey.rules.constants
    able = [hand for hand in journey.own.hands if hand.standing]
    if not able:
        form.why_not = Phrase("voyage.no_worker")
        return form.view(phrase("start"), Pick({}), phrase("new_task"))
    samples = [Choice(each.id, each.name) for each in rules.task.values()]
    chosen = form.choose("task", [*samples, Choice("", phrase("own_task"))], resets=_FROM_SAMPLE)
    sample = rules.task.get(chosen)
    name = "" if sample else form.text("name")
    known = {key: s for hand in able for key, s in sheet.skills(hand.sheet, rules).items()}
    skills = [Choice(key, each.name) for key, each in known.items()]
    skill = form.choose("skill", skills, sample.skill if sample else "repair", resets=("who",))
    attempts = {hand.id: hand.attempt(skill, work.LONG_TASK) for hand in able}
    able.sort(key=lambda hand: -rating(attempts[hand.id]))
    workers = [
        Choice(h.id, with_die(journey, h, attempts[h.id]), work.why_busy(journey, h.id))
        for h in able
    ]
    who = form.choose("who", workers)
    command = StartTask(
        name=name,
        sample=chosen,
        who=who,
        skill=skill,
        helper=form.helper(journey, journey[who], skill),
        difficulty=form.number(
            "difficulty", (sample.difficulty if sample else c.task_difficulty), 1, 100
        ),
        supplies=form.number("materials", sample.supplies if sample else c.task_supplies, 0, 1000),
        makes=_product(form, journey, *((sample.makes, sample.item) if sample else ("other", ""))),
    )
    needed = {each.workstation for each in rules.task.values()}
    places = [Choice(e.id, e.name) for e in rules.upgrade.values() if e.id in needed]
    usual = sample.workstation if sample else ""
    form.folded = not usual
    workstation = form.choose("workstation", [Choice("", phrase("any_workplace")), *places], usual)
    form.folded = True
    modifier = form.number("modifier", 0, -100, 100)
    command = replace(command, workstation=workstation, modifier=modifier)
    form.tried(work.check_start, journey, command)
    chances = form.check(journey, work.attempt(journey, command), command.difficulty)
    form.figure(phrase("expected"), _days(work.expected_days(journey, command)))
    form.chance(phrase("chance_wasted"), chances.failure, "bad")
    return form.view(phrase("start"), command, phrase("new_task"))


def _task(journey: Journey, task: Work) -> TaskUnderWay:
    idle, outlook = work.why_idle(journey, task), None
    if not idle:
        attempt, worker = work.attempt(journey, task), journey[task.who]
        chances = check_odds.check_chances(
            attempt.die, attempt.modifier, task.difficulty, journey.rules
        )
        outlook = phrase(
            "outlook",
            worker=with_die(journey, worker, attempt),
            difficulty=task.difficulty,
            chance=chances.success,
            days=_days(work.expected_days(journey, task)),
        )
    hands = [
        Choice(h.id, h.name, legal.present(h) or work.why_busy(journey, h.id, task.id))
        for h in journey.own.hands
    ]
    waits = legal.next_day(journey) or idle
    helpers = [Choice("", caption("no_helper")), *(h for h in hands if h.id != task.who)]

    def change(key: str, kind: FieldKind, **more: Any) -> Field:
        now = ChangeTask(task=task.id, **{key: getattr(task, key)})
        return field_of(now, key, word(f"field_{key}"), kind, **more)

    return TaskUnderWay(
        task.id,
        task.name,
        task.done,
        task.done + task.left,
        progress(task),
        idle or outlook,
        Action("one_day", phrase("one_day"), PassDays(), waits),
        Action("all_at_once", phrase("all_at_once"), PassDays(until=task.id, pause=True), waits),
        Action("without_stopping", phrase("without_stopping"), PassDays(until=task.id), waits),
        Action("abandon", phrase("abandon"), AbandonTask(task.id)),
        [
            change("who", "select", choices=hands),
            change("helper", "select", choices=helpers),
            change("left", "number", low=1),
            change("difficulty", "number", low=1),
            change("modifier", "number", low=-100),
        ],
    )


def work_tab(journey: Journey, options: Options, lang: Lang) -> WorkTab:
    return WorkTab([_task(journey, task) for task in journey.tasks], _start_form(journey, options))
