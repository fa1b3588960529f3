"""The voyage by post: each person does one thing, and then the ship's seat sets the course."""

from dataclasses import replace
from typing import Any

from rules_core.common.entries import known
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.voyage import in_sector, work
from rules_core.kosmos.voyage.commands import Deal, FaceEvent, Goods, PassDays, StartTask, Travel
from rules_core.kosmos.voyage.state import Journey, Voyage
from rules_core.kosmos.world.commands import Jump
from rules_core.tools.controls.actions import Choice
from rules_core.tools.frame.seats.seating import Menu, Seat, described
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.aboard.seats import CrewSeats
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm
from rules_core.tools.kosmos.tracker.seats import PERSONAL, mode_of, with_draft
from rules_core.tools.kosmos.voyage import charted, market, routine, workshop

caption = Area("fight_page")
phrase = Area("voyage_page")
word = Area("seats")

_COURSES = (Travel, PassDays, Jump)
_FOR_SALE = ("supplies", "expense", "gear", "upgrade")
# Prices and the terms of a task are the game master's.
_NOT_SHOWN = {
    "buy": ("price", "selling", "haggler"),
    "task": ("skill", "materials", "makes", "workstation"),
}


class Seats(CrewSeats[Voyage]):
    commands = (*PERSONAL, Repair, Deal, StartTask, FaceEvent, *_COURSES)
    has_foes = False

    def new_scene(self, state: Voyage) -> Journey:
        return Journey(state, ScriptedDice(()), self.rules)

    def seats(self, state: Voyage) -> list[Seat]:
        if not state.vessel:
            return []
        helm = Seat(state.vessel.id, state.vessel.name, word("course"), True, True)
        return [*super().seats(state), helm]

    def why_not_play(self, state: Voyage) -> Phrase | None:
        return None if state.vessel else Phrase("voyage.no_ship")

    def round(self, state: Voyage) -> int:
        return state.day

    def round_name(self, round: int) -> Phrase:
        return word("day", day=round)

    def moment(self, state: Voyage) -> object:
        return state.day

    def owns(self, state: Voyage, seat: str, command: Any) -> bool:
        if isinstance(command, _COURSES):
            return state.vessel is not None and seat == state.vessel.id
        if isinstance(command, Deal):
            if command.price is not None or command.selling or command.goods.kind not in _FOR_SALE:
                return False
            command = replace(command, who=command.who or seat)
        if isinstance(command, StartTask) and not self._is_by_the_book(command):
            return False
        is_a_person = any(each.id == seat for each in state.people.combatants)
        return is_a_person and super().owns(state, seat, command)

    def _is_by_the_book(self, task: StartTask) -> bool:
        book = self.rules.task.get(task.sample)
        return book is not None and (
            (task.skill, task.difficulty, task.supplies, task.workstation, task.makes.kind)
            == (book.skill, book.difficulty, book.supplies, book.workstation, book.makes)
            and book.item in ("", task.makes.item)
        )

    def menu(self, plan: Voyage, seat: str, options: Options) -> Menu:
        journey = self.new_scene(plan)
        if seat == journey.own.id:
            return self._courses(plan, journey, options)
        hand = journey[seat]
        own = people.modes(journey, hand) if hand.standing else ["fight_for_life"]
        event = charted.event_tab(journey, options)
        ships_work = {
            "event": event and event.form,
            "repair": journey.own.ship.damage,
            "buy": journey.in_port,
            "task": self.rules.task and not work.why_busy(journey, seat),
        }
        modes = [
            Choice(e, word(f"mode_{e}")) for e, on in ships_work.items() if on and hand.standing
        ]
        mode, switch = mode_of(options, [*modes, *(Choice(e, caption(f"mode_{e}")) for e in own)])
        form = self._form(journey, seat, mode, options)
        return self.menu_of(plan, seat, [form], switch, _NOT_SHOWN.get(mode, ()))

    def _courses(self, plan: Voyage, journey: Journey, options: Options) -> Menu:
        tab = routine.travel_tab(journey, options, self.tool.lang)
        if isinstance(tab, charted.EventTab):
            return Menu((), notes=[tab.event.name, word("event_first")])
        menu = self.menu_of(plan, journey.own.id, [tab.form], None)
        jumps = [each.jump for each in tab.routes.ways] if tab.routes else []
        return replace(menu, offers=[*jumps, *menu.offers])

    def _form(self, journey: Journey, seat: str, mode: str, options: Options) -> ShownForm:
        lang = self.tool.lang
        if mode == "repair":
            return ships.repair_form(Form("repair", options), journey, journey[seat])
        if mode == "event":
            event = journey.sector.event.id if journey.sector and journey.sector.event else ""
            tab = charted.event_tab(
                journey, with_draft(options, "face_event", event, {"who": seat})
            )
            assert tab
            assert tab.form
            return replace(tab.form, notes=[tab.event.name, tab.event.text, tab.event.check])
        if mode == "buy":
            form = market.trade_tab(
                journey, with_draft(options, "deal", "", {"haggler": seat}), lang
            ).deal
            assert isinstance(form.submit.command, Deal)
            form.submit.command = replace(form.submit.command, price=None)
        elif mode == "task":
            form = workshop.work_tab(
                journey, with_draft(options, "task", "", {"who": seat}), lang
            ).start
        else:
            return people.own_action(journey, seat, mode, options).form
        for field in (each for each in form.fields if each.id in ("ware", "task")):
            field.choices = [each for each in field.choices if each.id not in ("other", "")]
        return form

    def sentence(self, state: Voyage, seat: str, command: Any) -> Wordable:
        match command:
            case Travel(days=None):
                return described(word("does_jump"), command.to, _ending(command))
            case Travel():
                return described(
                    word("does_fly", days=command.days or 0), command.to, _ending(command)
                )
            case Jump() if state.sector:
                systems = in_sector.flight(self.new_scene(state)).chart.systems
                return described(word("does_jump"), systems[command.to].called)
            case PassDays():
                return phrase("wait", days=command.days)
            case Deal():
                return described(word("does_buy"), "", *self._goods(state, command.goods))
            case StartTask():
                name = known(self.rules.task, command.sample).name
                return described(
                    word("does_task", task=name), "", *self._goods(state, command.makes)
                )
        return super().sentence(state, seat, command)

    def _goods(self, state: Voyage, goods: Goods) -> list[Wordable]:
        rules, name = (
            self.rules,
            Phrase("voyage_page.ware_supplies") if goods.kind == "supplies" else "",
        )
        entries = {"expense": rules.expense, "gear": rules.gear, "upgrade": rules.upgrade}
        what: Wordable = entries[goods.kind][goods.item].name if goods.kind in entries else name
        counted = caption("several", name=what, count=goods.count) if goods.count > 1 else what
        return [counted, goods.who and word("for_whom", name=self.scene(state)[goods.who].name)]

    def targets(self, state: Voyage, seat: str) -> list[Choice]:
        return []

    def rank(self, command: Any) -> int:
        return 1 if isinstance(command, _COURSES) else 0


def _ending(travel: Travel) -> Phrase:
    return word("to_port" if travel.to_port else "to_space")
