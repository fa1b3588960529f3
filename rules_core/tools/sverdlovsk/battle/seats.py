"""The battle by post. A seat is a ship, such as "2", or one member of its crew, such as "2.0"."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.events import Event
from rules_core.common.schema import decode
from rules_core.common.wording import Area, Labels, Phrase, Wordable, labels
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.sverdlovsk.battle import actions, hands, rounds
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.battle.captain import decide
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.state import PHASES, Battle, Job, Turn, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.controls.actions import Action, Chance, Choice, field_of
from rules_core.tools.frame.seats.checking import OwnDice
from rules_core.tools.frame.seats.orders import NOBODY, Intent, Standing
from rules_core.tools.frame.seats.seating import Menu, Seat, Seating, adding, described
from rules_core.tools.sverdlovsk.battle import chart, next_action, summary
from rules_core.tools.sverdlovsk.battle.board import Board, Picked
from rules_core.tools.sverdlovsk.battle.offers import CrewAction
from rules_core.tools.sverdlovsk.battle.panel import role_name

caption = Area("battle_page")
word = Area("seats")

_ROLE_FOR = {do.Move: "pilot", do.Shed: "engineer", do.Surrender: "captain", do.Withdraw: "captain"}
_TAB_FOR = {"captain": "abilities", "pilot": "manoeuvre", "gunner": "attack"}
_GOOD_FACE = 18
_GEOMETRY = ("not_to_", "no_line", "too_far")


@dataclass
class SeatMap:
    chart: chart.Chart
    headline: Phrase
    fly: Action | None
    words: Annotated[Labels, "battle_page"]


class _GoodLuck(Dice):
    def roll(self, sides: int) -> int:
        return min(sides, _GOOD_FACE)


class Seats(Seating[Rules, Battle]):
    commands = (
        *(do.Reroute, do.Shed, do.Repair, do.Scan, do.Boost, do.Hack, do.Manoeuvre, do.Move),
        *(do.Fire, do.Order, do.UseAbility, do.Demand, do.Walk, do.Prepare, do.Board),
        *(do.Sabotage, do.Surrender, do.Withdraw, do.EndTurn),
    )

    def seats(self, state: Battle) -> list[Seat]:
        turn, found = state.turn, []
        to_act = state.order[state.order.index(turn.ship) :] if turn else ()
        for each in state.vessels:
            if each.team == state.players and each.active and not each.automatic:
                ship, due = str(each.number), (each.number in to_act, to_act[:1] == (each.number,))
                found.append(Seat(ship, each.name, word("whole_ship"), *due))
                found += [
                    Seat(f"{ship}.{n}", each.member_name(n), self._post(each, n), *due, ship)
                    for n, hand in enumerate(each.crew)
                    if not hand.captive
                ]
        return found

    def _post(self, vessel: Vessel, member: int) -> Wordable:
        return word("plain", text=[role_name(vessel, member, self.rules), vessel.name])

    def why_not_play(self, state: Battle) -> Phrase | None:
        return None if state.turn else word(f"battle_{state.stage}")

    def round(self, state: Battle) -> int:
        return state.round

    def owns(self, state: Battle, seat: str, command: Any) -> bool:
        ship, member = _whose(seat)
        if state.current.ship != ship or member is None or isinstance(command, do.EndTurn):
            return state.current.ship == ship
        if type(command) not in _ROLE_FOR:
            return bool(command.member == member)
        holders = hands.in_role(
            state.acting, _ROLE_FOR[type(command)], range(len(state.acting.crew))
        )
        return member in holders or not holders

    def at_turn(self, state: Battle, seat: str) -> Battle:
        ship = _whose(seat)[0]
        return state if state.current.ship == ship else changed(state, turn=Turn(ship=ship))

    def may_come_right(self, command: Any, why_not: Phrase) -> bool:
        """The ship or its target may have moved by the time that the gun fires."""
        return isinstance(command, do.Fire) and why_not.key.partition(".")[2].startswith(_GEOMETRY)

    def after(self, plan: Battle, seat: str, intent: Intent) -> Battle | None:
        """Only what it does to the ship itself is foreseen."""
        command, member = intent.command, _whose(seat)[1]
        if isinstance(command, do.EndTurn | do.Surrender):
            return None
        attempt = actions.legal(plan, command, self.rules)
        if attempt is None:
            return None if member is not None else plan
        dice = OwnDice(ScriptedDice(intent.faces), _GoodLuck())
        play = Play(changed(self._in_phase(plan, command), shots=()), dice, self.rules)
        procedure = actions.BY_COMMAND[type(command)]
        actions.spend(play, attempt)
        rounds.skip_to(play, procedure.phases[0])
        procedure.perform(play, command, attempt)
        own = play.acting
        flies_on = isinstance(command, do.Manoeuvre | do.Move)
        jobs: tuple[Job, ...] = ("reroute", "repair", "scan")
        if member is not None and not (
            flies_on or any(hands.has_action(own, member, self.rules, job) for job in jobs)
        ):
            return None
        vessels = tuple(own if each.number == own.number else each for each in plan.vessels)
        return changed(plan, vessels=vessels, turn=play.battle.turn)

    def _in_phase(self, state: Battle, command: object) -> Battle:
        """A plan skips the manoeuvre before a shot, so that the first die is the gunner's."""
        if not isinstance(command, do.Fire) or state.current.flown:
            return state
        return changed(state, turn=changed(state.current, flown=True))

    def apply(self, state: Battle, command: Any, dice: Dice) -> tuple[Battle, Sequence[Event]]:
        return self.tool.apply(self._in_phase(state, command), command, dice)

    def _board(self, plan: Battle, seat: str, options: Mapping[str, Any]) -> Board:
        picked = {
            key: options[key] for key in ("plan", "selected", "selected_in") if key in options
        }
        board = Board(plan, self.rules, decode(Picked, {**picked, "audience": "players"}))
        given, member = board.particulars, _whose(seat)[1] if seat else None
        if member is not None:
            role = "" if plan.current.flown else plan.acting.ship.crew.members[member].role
            tab: Any = given.tab or _TAB_FOR.get(role)
            board.particulars = replace(given, member=member, tab=tab)
        return board

    def menu(self, plan: Battle, seat: str, options: Mapping[str, Any]) -> Menu:
        board = self._board(plan, seat, options)
        shown = next_action.view(board)
        assert shown
        phases = (*PHASES[PHASES.index(plan.current.phase) :], "crew")
        tabs = [Choice(each, caption(f"tab_{each}")) for each in phases]
        pick = board.pick(tab=board.tab)
        offers = [self._offer(plan, seat, e) for group in shown.groups for e in group.actions]
        folded = [each for group in shown.groups for each in group.fields]
        flying = board.tab == "manoeuvre" and plan.current.flown
        return Menu(
            [each for each in offers if not each.why_not] or offers[:1],
            field_of(pick, "plan.tab", word("phase"), "segments", choices=tabs),
            [shown.target] if shown.target and not flying else [],
            [*folded, *([shown.member] if _whose(seat)[1] is None else [])],
            [Action("end-turn", word("battle_end_turn"), do.EndTurn())],
            [word("flying", points=plan.current.points)] if flying else [],
        )

    def picture(self, plan: Battle, seat: str, options: Mapping[str, Any]) -> SeatMap:
        board, course = self._board(plan, seat, options), do.Move(())
        shown, flies = chart.view(board), seat and self.owns(plan, seat, course)
        return SeatMap(
            shown if flies else replace(shown, reach=()),
            summary.headline(board),
            adding("fly", course, "steps") if flies else None,
            labels("battle_page", self.tool.lang),
        )

    def _offer(self, plan: Battle, seat: str, action: CrewAction) -> Action:
        command, why_not = action.command, action.why_not
        facts = [action.damage, action.note]
        if why_not and self.may_come_right(command, why_not):
            facts, why_not = [word("if_it_bears"), action.note], None
        odds = [*action.odds, *(Chance(each, "", "plain") for each in facts if each)]
        name = self.sentence(plan, seat, command)
        return Action(f"offer-{command.do}", name, command, why_not, odds, action.roll)

    def sentence(self, state: Battle, seat: str, command: Any) -> Wordable:
        rules, (ship, member) = self.rules, _whose(seat)
        own, details = state.vessel(ship), list[Wordable]()
        target = state.vessel(command.target) if hasattr(command, "target") else None
        what: Wordable = word(f"battle_{command.do}")
        match command:
            case do.Move():
                details = [Phrase(f"battle.step_{step}") for step in command.steps]
            case do.Manoeuvre() if command.stunt:
                details = [known(rules.stunt, command.stunt).name]
            case do.Boost() | do.Hack() | do.Order() | do.UseAbility():
                details = [known(getattr(rules, command.do), getattr(command, command.do)).name]
            case do.Reroute():
                source, to = _channel(command.source), _channel(command.to)
                details = [word("energy_moved", source=source, to=to, points=command.points)]
            case do.Shed():
                what = caption("shed", on=_channel(command.restore), off=_channel(command.cut))
            case do.Fire() if target:
                aim = command.aim and compartment_name(target, command.aim, rules)
                gun = compartment_name(own, command.weapon, rules)
                details = [gun, word("aim", place=aim) if aim else ""]
            case do.Repair() | do.Walk():
                details = [compartment_name(own, command.compartment, rules)]
            case do.Sabotage():
                host = state.vessel(own.crew[command.member].aboard or 0)
                details = [compartment_name(host, command.compartment, rules)]
        if member is None and (named := getattr(command, "member", None)) is not None:
            details.append(own.member_name(named))
        return described(what, target.name if target else "", *details)

    def is_rolled(self, state: Battle, command: Any) -> bool:
        attempt = type(command) in actions.BY_COMMAND and actions.legal(state, command, self.rules)
        return bool(attempt and attempt.modifiers)

    def targets(self, state: Battle, seat: str) -> list[Choice]:
        enemies = state.enemies(state.vessel(_whose(seat)[0]))
        return [Choice(str(each.number), each.name) for each in enemies]

    def rank(self, command: Any) -> int:
        procedure = actions.BY_COMMAND.get(type(command))
        return PHASES.index(procedure.phases[0]) if procedure else len(PHASES) - 1

    def is_due(self, state: Battle, seat: Seat, command: Any) -> bool:
        return seat.has_turn and self.rank(command) <= PHASES.index(state.current.phase)

    def ways(
        self, state: Battle, command: Any, standing: Standing, others: Sequence[Any]
    ) -> list[object]:
        """A course is flown as far as the points go. "Nothing more" needs no command."""
        if isinstance(command, do.Move):
            return [do.Move(command.steps[:n]) for n in range(len(command.steps), 0, -1)]
        if isinstance(command, do.Fire) and standing.next_target != NOBODY and state.turn:
            left = [each.number for each in state.enemies(state.acting)]
            left.sort(key=lambda number: str(number) != standing.next_target)
            return [command, *(replace(command, target=n, aim=None) for n in left), command]
        return [] if isinstance(command, do.EndTurn) else [command]

    def tactic(self, state: Battle, spoken_for: Collection[str], whim: Dice) -> object:
        """On the players' ship it goes a phase at a time, and never gives the battle up."""
        ship = state.acting
        if ship.team != state.players or ship.automatic:
            return do.Auto("turn")
        if str(ship.number) in spoken_for:
            return do.NextPhase()
        command = decide(state, self.rules)
        if isinstance(command, do.EndTurn | do.Surrender | do.Withdraw):
            return do.NextPhase()
        doers = hands.in_role(ship, _ROLE_FOR.get(type(command), ""), range(len(ship.crew)))
        doer = actions.check(state, command, self.rules).member
        taken = any(f"{ship.number}.{member}" in spoken_for for member in (*doers, doer))
        is_early = self.rank(command) > PHASES.index(state.current.phase)
        return do.NextPhase() if taken or is_early else command


def _whose(seat: str) -> tuple[int, int | None]:
    ship, _, member = seat.partition(".")
    return int(ship), int(member) if member else None


def _channel(channel: str) -> Phrase:
    return Phrase(f"battle.channel_{channel}")
