"""What the three trackers' seats have in common: a seat is one player character."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from rules_core.common.entries import known
from rules_core.common.events import Event
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos import checks, rerolls
from rules_core.kosmos.fight import attacks, commands, legal
from rules_core.kosmos.fight.commands import Attack, Do, Rolled, SpendToken, Wield
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Fight, Pending, other
from rules_core.kosmos.fight.turns import owes_turn
from rules_core.kosmos.people import catalogue, sheet
from rules_core.kosmos.rerolls import Accept, HeldRoll, Reroll, Who
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Field
from rules_core.tools.frame.definition import S
from rules_core.tools.frame.seats.orders import NOBODY, Intent, Standing, Tokens
from rules_core.tools.frame.seats.seating import Menu, Seat, Seating, described
from rules_core.tools.kosmos.tracker import deeds, next_action, people
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm
from rules_core.tools.kosmos.tracker.tool import Tracker

caption = Area("fight_page")
word = Area("seats")


@dataclass(frozen=True)
class Help:
    """Offers this turn to a friend's roll. Nobody else may spend a seat's action."""

    who: Who
    target: Who
    do: Literal["help"] = "help"


PERSONAL = (
    Attack,
    commands.ShakeOff,
    commands.FightForLife,
    commands.FirstAid,
    commands.Heal,
    commands.SkillCheck,
    SpendToken,
    Wield,
    Do,
    Help,
)
_RULINGS = ("helper", "modifier", "their_modifier", "ruled")
_NOT_SHOWN = (*_RULINGS, "who", "strikes_back", "difficulty")
_HARMFUL = ("toughness", "dying", "vacuum")


class PeopleSeats(Seating[Rules, S]):
    has_tokens = True
    tool: Tracker[S]
    _last: tuple[S, Scene] | None = None

    def new_scene(self, state: S) -> Scene:
        raise NotImplementedError

    def fight(self, state: S) -> Fight:
        """Where the people who can act now are."""
        return self.tool.cast(state).fights[-1]

    def scene(self, state: S) -> Scene:
        """To read from only."""
        if not self._last or self._last[0] is not state:
            self._last = state, self.new_scene(state)
        return self._last[1]

    def place(self, fighter: Fighter) -> Wordable:
        return ""

    def seats(self, state: S) -> list[Seat]:
        scene, found = self.scene(state), []
        for each in scene.fighters.values():
            if each.player and each.state != "dead":
                awaited = not legal.has_turn(scene, each) and owes_turn(each)
                found.append(Seat(each.id, each.name, self.place(each), awaited, awaited))
        return found

    def why_not_play(self, state: S) -> Phrase | None:
        phase = self.fight(state).phase
        return None if phase == "fighting" else word(f"fight_{phase}")

    def round(self, state: S) -> int:
        return self.fight(state).round

    def moment(self, state: S) -> object:
        fight = self.fight(state)
        return len(self.tool.cast(state).fights), fight.round, fight.turn

    def owns(self, state: S, seat: str, command: Any) -> bool:
        if command.who != seat or any(getattr(command, name, 0) for name in _RULINGS):
            return False
        match command:
            case Attack():
                return command.strikes_back is None
            case commands.SkillCheck():
                return command.difficulty in (None, self.rules.constants.difficulty)
            case Do():
                return command.deed in ("pass", "withdraw")
        return True

    def at_turn(self, state: S, seat: str) -> S:
        return self.tool.recast(state, self.tool.cast(state).without_decision())

    def after(self, plan: S, seat: str, intent: Intent) -> S | None:
        command = intent.command
        if isinstance(command, Wield):
            return self.apply(plan, command, ScriptedDice(()))[0]
        if isinstance(command, commands.ShakeOff) or command == SpendToken(seat, "shock"):
            return self.apply(plan, commands.SetFlag(seat, "shocked", False), ScriptedDice(()))[0]
        return plan if isinstance(command, SpendToken) else None

    def sentence(self, state: S, seat: str, command: Any) -> Wordable:
        scene, rules = self.scene(state), self.rules
        actor = scene[seat]
        match command:
            case Wield():
                weapons = {each.id: each.name for each in people.weapon_choices(actor)}
                gently = caption("tag_holds_back") if command.holds_back else ""
                return described(word("wield", weapon=weapons[command.weapon]), "", gently)
            case Do():
                return word(f"deed_{command.deed}")
            case SpendToken():
                return word(f"token_on_{command.on}")
        details: list[Wordable] = []
        if isinstance(command, commands.SkillCheck):
            details.append(known(sheet.skills(actor.sheet, rules), command.skill).name)
        if isinstance(command, Attack) and command.aim:
            details.append(word("aim", place=known(rules.injury, command.aim).name))
        target = scene[command.target].name if hasattr(command, "target") else ""
        return described(word(f"does_{command.do}"), target, *details, *self.used(actor, command))

    def used(self, actor: Fighter, command: object) -> list[Wordable]:
        gear = catalogue.gear(actor.sheet, self.rules)
        return [known(gear, each).name for each in getattr(command, "using", ())]

    def is_rolled(self, state: S, command: Any) -> bool:
        return isinstance(command, Rolled) and bool(command.who)

    def targets(self, state: S, seat: str) -> list[Choice]:
        scene = self.scene(state)
        return [Choice(each.id, each.name) for each in scene.standing(other(scene[seat].side))]

    def apply(self, state: S, command: Any, dice: Dice) -> tuple[S, Sequence[Event]]:
        return self.tool.play(state, command, dice)

    def news(self) -> list[Event]:
        return [Event(each, mark="override") for each in self.tool.news]

    def foes_play_themselves(self, state: S) -> bool:
        return self.fight(state).foes_play_themselves

    def rank(self, command: Any) -> int:
        return 9 if isinstance(command, Help) else 0

    def ways(
        self, state: S, command: Any, standing: Standing, others: Sequence[Any]
    ) -> list[object]:
        scene = self.scene(state)
        if isinstance(command, Help):
            unused = scene.phase == "fighting" and not legal.has_turn(scene, scene[command.who])
            return [Do(command.who, "pass")] if unused else []
        left = (
            [str(e.id) for e in self.targets(state, command.who)]
            if self.is_attack(command)
            else None
        )
        if left is not None and command.target not in left:
            if standing.next_target == NOBODY:
                return [Do(command.who, "pass")]
            chosen = standing.next_target if standing.next_target in left else next(iter(left), "")
            command = replace(command, target=chosen or command.target)
        offers = (
            each for each in others if isinstance(each, Help) and self.is_rolled(state, command)
        )
        helped = [replace(command, helper=e.who) for e in offers if e.target == command.who]
        return [*helped, command]

    def is_attack(self, command: Any) -> bool:
        return isinstance(command, Attack)

    def decision(self, state: S, standing: Mapping[str, Standing]) -> object | None:
        if not (pending := self.fight(state).pending):
            return None
        scene = self.scene(state)
        if pending.kind == "last_chance":
            spends = standing.get(pending.who, Standing()).tokens != "never"
            able = not legal.token_on_death(scene, scene[pending.who])
            return SpendToken(pending.who, "death") if spends and able else Accept()
        for roll in pending.rolls:
            if _is_rerolled(scene, pending, roll, standing.get(roll.who, Standing()).tokens):
                return Reroll(roll.who)
        return Accept()

    def holding_back(self, state: S, spoken_for: Collection[str]) -> object | None:
        """A seat that the tactic may not play for passes. The dying have no choice but to roll."""
        scene = self.scene(state)
        idle = (s.id for s in self.seats(state) if s.has_turn and s.id in spoken_for)
        return next((Do(who, "pass") for who in idle if scene[who].standing), None)

    def on_foot(self, plan: S, seat: str, options: Options) -> Menu:
        scene = self.scene(plan)
        actor = scene[seat]
        foes = scene.standing(other(actor.side))
        modes = next_action.modes(scene, actor, next(iter(foes), None))
        mode, switch = mode_of(options, [Choice(e, caption(f"mode_{e}")) for e in modes])
        shown = [
            next_action.view(next_action.form_of(scene, actor, options), scene, actor, mode, foe)
            for foe in (foes if mode == "attack" else [None])
        ]
        menu = self.menu_of(plan, seat, [each.form for each in shown], switch)
        arms = _wielding(actor) if mode == "attack" else []
        menu.others = [*self.lesser(plan, seat, [*arms, Do(seat, "withdraw")])]
        return menu

    def menu_of(
        self,
        plan: S,
        seat: str,
        forms: Sequence[ShownForm],
        modes: Field | None,
        hidden: Collection[str] = (),
    ) -> Menu:
        """One button for each of the game master's forms, without the fields for rulings."""
        offers = [
            replace(
                form.submit,
                id="-".join(filter(None, ("offer", getattr(form.submit.command, "target", "")))),
                caption=form.submit.caption
                if form.submit.why_not
                else self.sentence(plan, seat, form.submit.command),
                cost=form.attempts[0].die if form.attempts else "",
            )
            for form in forms
        ]
        first = forms[0]
        notes = first.notes if len(forms) == 1 else ()
        return Menu(
            offers, modes, _shown(first.fields, hidden), _shown(first.folded, hidden), (), notes
        )

    def lesser(self, plan: S, seat: str, own: Iterable[Any] = ()) -> list[Action]:
        """Whatever the engine would refuse is left out by the frame."""
        scene = self.scene(plan)
        actor, found = scene[seat], list[Any]()
        if actor.state == "dying":
            return [deeds.token_on_death(scene, actor)]
        if actor.shocked:
            found.append(SpendToken(seat, "shock"))
        elif scene.phase == "fighting":
            able = (e.id for e in self.seats(plan) if e.awaited and scene[e.id].standing)
            found += [Help(seat, e) for e in able if e != seat and scene[e].side == actor.side]
        found += [Do(seat, "pass"), *own]
        return [Action(_name(each), self.sentence(plan, seat, each), each) for each in found]


def mode_of(options: Options, modes: Sequence[Choice], usual: str = "") -> tuple[str, Field | None]:
    form = Form("seat", options, on_foot=True)
    mode = form.choose("mode", modes, usual, look="segments")
    return mode, next(iter(form.fields), None)


def with_draft(options: Options, form: str, key: str, values: Options) -> Options:
    """The options as if these had been chosen in a form."""
    drafts = options.get("drafts", {})
    draft = drafts.get(form, {})
    chosen = {**(draft if draft.get("key") == key else {}), **values, "key": key}
    return {**options, "drafts": {**drafts, form: chosen}}


def _name(command: Any) -> str:
    parts = (getattr(command, each, "") for each in ("do", "deed", "on", "target", "weapon"))
    return "-".join(filter(None, parts))


def _shown(fields: Iterable[Field], hidden: Collection[str]) -> list[Field]:
    return [
        each for each in fields if each.id not in (*_NOT_SHOWN, *hidden) and each.kind != "text"
    ]


def _wielding(actor: Fighter) -> list[Wield]:
    held = str(people.weapon_in_hand(actor).id)
    others = [Wield(actor.id, str(e.id)) for e in people.weapon_choices(actor) if e.id != held]
    return others if actor.only_stuns else [*others, Wield(actor.id, held, not actor.holds_back)]


def _is_rerolled(scene: Scene, pending: Pending, roll: HeldRoll, tokens: Tokens) -> bool:
    """Once, and never with the token that might have to put off a death."""
    spare = scene[roll.who].tokens - scene.rules.constants.dying_roll_cost
    if tokens in ("never", "death") or roll.outdone:
        return False
    if rerolls.why_no_reroll(roll, spare, scene.rules):
        return False
    if pending.kind == "attack":
        exchange = attacks.exchange(scene, pending)
        if exchange.loser is scene[roll.who]:
            return tokens == "failure" or bool(exchange.harm.wounds)
        return tokens == "failure" and not exchange.loser and roll.who == pending.who
    if roll.opposed:
        rival = pending.rolls[-1] if roll.who == pending.who else pending.rolls[0]
        verdict = checks.oppose(roll.check, rival.check, scene.rules)
    else:
        verdict = checks.judge(roll.check, pending.difficulty, scene.rules)
    return not verdict.success and (tokens == "failure" or pending.kind in _HARMFUL)
