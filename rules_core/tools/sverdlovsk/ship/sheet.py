"""A fitted ship for the page, and for a forum."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules_core.book.sverdlovsk.tables import cells
from rules_core.common.forum import Bold, Post, Row
from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.battle.formulas import out_of_range
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.crews.crewing import TakeCrew
from rules_core.sverdlovsk.grid import Cell, Pose, arc_cells, distance
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, refitting, restrictions, systems, yields
from rules_core.sverdlovsk.ships.ship import CHANNELS, Channel, Fitting, Ship
from rules_core.tools.controls.actions import Action, Choice, Field, field_of
from rules_core.tools.controls.figures import Comparing, Comparison, ShownFigure, comparing, listed
from rules_core.tools.controls.notes import Budget, RuleNote, TrayRoll, about, rule_note
from rules_core.tools.controls.picker import Held, Part, removal
from rules_core.tools.sverdlovsk import party
from rules_core.tools.sverdlovsk.crew import roster
from rules_core.tools.sverdlovsk.deck import Deck, deck_view
from rules_core.tools.sverdlovsk.ship import performance
from rules_core.tools.sverdlovsk.ship.catalogue import part_of

word = Area("sverdlovsk_builders")

# The picture of the arcs shows this many cells each way, at least and at most.
_NEAREST_EDGE, _FARTHEST_EDGE = 4, 14


@dataclass
class Fitted:
    compartment: int
    part: Part
    kind: str
    move: Field
    side: Field | None
    clear: Action


@dataclass
class Missing:
    kind: str
    name: Wordable
    compartment: int


@dataclass
class Gun:
    compartment: int
    cells: Sequence[Cell]
    about: Wordable
    check: TrayRoll


@dataclass
class Share:
    points: Field
    gives: Wordable


@dataclass
class Budgets:
    modules: Budget
    energy: Budget
    abilities: Budget
    crew: Budget


@dataclass
class Career:
    """How a ship of the campaign stands, and the way to its port."""

    ship: str
    troubles: Sequence[Wordable]
    mend: Action | None
    to_port: Wordable


@dataclass
class View:
    name: Field
    blank: bool
    ship_class: Part
    deck: Deck
    modules: Sequence[Fitted]
    missing: Sequence[Missing]
    guns: Sequence[Gun]
    edge: int
    energy: Sequence[Share]
    energy_rule: RuleNote
    abilities: Sequence[Held]
    crew: roster.Roster
    saved_crew: Action
    budgets: Budgets
    parameters: Sequence[ShownFigure]
    in_battle: Sequence[ShownFigure]
    extras: Sequence[ShownFigure]
    target: Wordable
    comparing: Comparing
    career: Career | None


def view(ship: Ship, target: Ship, rules: Rules, blank: bool, table: Comparison | None) -> View:
    guns = yields.shots(ship, target, rules)[0]
    reach = max((gun.weapon.range + gun.range_bonus for gun in guns), default=0)
    return View(
        name=field_of(refitting.NameShip(ship.name), "name", word("ship_name"), "text"),
        blank=blank,
        ship_class=part_of(rules.ship_class, ship.ship_class, rules),
        deck=deck_view(ship, rules, condition.threat(condition.as_it_sails(ship, rules), rules)),
        career=_career(ship, rules),
        modules=[_fitted(ship, each, rules) for each in ship.modules],
        missing=list(_missing(ship, rules)),
        guns=[_gun(gun, ship, rules) for gun in guns],
        edge=min(max(reach + 1, _NEAREST_EDGE), _FARTHEST_EDGE),
        energy=[_share(ship, channel, rules) for channel in CHANNELS],
        energy_rule=rule_note("energy", rules),
        abilities=[_ability(key, rules) for key in ship.abilities],
        crew=roster.view(ship, rules),
        saved_crew=Action("saved-crew", word("saved_crew"), TakeCrew(Crew()), slot=("crew",)),
        budgets=_budgets(ship, rules),
        parameters=listed(performance.parameters(ship, rules)),
        in_battle=listed(performance.in_battle(ship, target, rules)),
        extras=listed(performance.extras(ship, rules)),
        target=word("against", name=target.name or "—"),
        comparing=comparing(table, word("pin"), word("with_saved"), word("stop_comparing")),
    )


def post(ship: Ship, rules: Rules) -> Post:
    def module(fitting: Fitting) -> Row:
        part = part_of(rules.module, fitting.module, rules)
        facts = [*([restrictions.word(fitting.side)] if fitting.side else []), *part.facts]
        line = word("module_line", number=fitting.compartment, name=part.name)
        return Row(line, word("aside", items=facts) if facts else "")

    def scores(pairs: list[tuple[Wordable, Wordable]]) -> list[Wordable]:
        return [word("score", name=name, score=score) for name, score in pairs]

    ship_class = part_of(rules.ship_class, ship.ship_class, rules).name
    energy = [(restrictions.word(f"to_{each}"), ship.energy.to(each)) for each in CHANNELS]
    abilities = [part_of(rules.ability, key, rules).name for key in ship.abilities]
    return [
        Row(Bold(ship.name), word("aside", items=ship_class))
        if ship.name
        else Row(Bold(ship_class)),
        Row(scores([(each.label, each.shown) for each in performance.parameters(ship, rules)])),
        Row(Bold(word("energy")), word("aside", items=scores([*energy]))),
        Row(Bold(word("abilities")), word("aside", items=abilities or "—")),
        Row(),
        Row(Bold(word("modules"))),
        *map(module, ship.modules),
        Row(),
        Row(Bold(word("crew"))),
        *roster.rows(ship.crew, rules),
    ]


def _career(ship: Ship, rules: Rules) -> Career | None:
    if not (ship.id and condition.has_career(rules)):
        return None
    hull, most = condition.hull(ship, rules), systems.parameters(ship, rules).hull
    troubles = [
        *[party.word("hull", hull=hull, most=most)] * (hull < most),
        *party.troubles(ship, rules),
    ]
    mend = Action("mend", party.word("mend"), refitting.Mend()) if ship != ship.mended() else None
    return Career(ship.id, troubles, mend, party.word("to_port"))


def _fitted(ship: Ship, fitting: Fitting, rules: Rules) -> Fitted:
    plan, module = systems.plan(ship, rules), rules.module.get(fitting.module)
    room, part = fitting.compartment, part_of(rules.module, fitting.module, rules)
    rooms = [Choice(n, str(n)) for n in dict.fromkeys([*range(1, len(plan) + 1), room])]
    swap, label = refitting.Swap(room, room), about(word("compartment"), part.name)
    move, side = field_of(swap, "other", label, "select", id="compartment", choices=rooms), None
    if module and module.weapon and room <= len(plan) and (walls := plan[room - 1].sides):
        sides = [Choice(wall, restrictions.word(wall)) for wall in walls]
        face = field_of(refitting.Face(room, walls[0]), "side", word("side"), "segments")
        side = replace(face, value=fitting.side, choices=sides)
    clear = removal(part.name, refitting.Clear(room), "clear")
    return Fitted(room, part, module.kind if module else "", move, side, clear)


def _ability(key: str, rules: Rules) -> Held:
    part = part_of(rules.ability, key, rules)
    return Held(**vars(part), remove=removal(part.name, refitting.SetAbility(key, False)))


def _missing(ship: Ship, rules: Rules) -> Iterator[Missing]:
    """Each module that no ship flies without, and a free compartment that suits it."""
    rooms = enumerate(systems.plan(ship, rules), 1)
    free = {number: room.sides for number, room in rooms if not ship.fitting(number)}
    for kind in restrictions.REQUIRED:
        if free and not systems.installed(ship, rules, kind):
            astern = [number for number in free if kind == "engines" and "stern" in free[number]]
            room = astern[-1] if astern else min(free, key=lambda number: len(free[number]))
            del free[room]
            yield Missing(kind, word(f"add_{kind}"), room)


def _gun(gun: yields.Shot, ship: Ship, rules: Rules) -> Gun:
    name, side = gun.part.module.name, gun.part.side
    reach = cells.weapon_range(gun.weapon, gun.range_bonus)
    aim = restrictions.word(side) if side else "—"
    text = word("gun", side=aim, range=reach, chance=gun.chance, damage=round(gun.damage, 1))
    check = roster.check(name, ship.name or word("ship"), gun.roll, rules)
    return Gun(gun.part.compartment, _covered(gun, rules), text, check)


def _covered(gun: yields.Shot, rules: Rules) -> list[Cell]:
    if gun.part.side is None:
        return []
    ship, diagonals = Pose(0, 0, 0), rules.house_rules.diagonals
    reach = min(gun.weapon.range + gun.range_bonus, _FARTHEST_EDGE)
    return [
        cell
        for cell in arc_cells(ship, gun.part.side, reach, diagonals)
        if not out_of_range(gun.weapon, distance(ship.cell, cell, diagonals), gun.range_bonus)
    ]


def _share(ship: Ship, channel: Channel, rules: Rules) -> Share:
    if channel == "shields":
        gives = word("restores", n=yields.shield_recovery(ship, rules))
    elif channel == "abilities":
        gives = cells.word("pays_for_abilities")
    else:
        roll = "manoeuvre" if channel == "engines" else "attack"
        advantages = systems.energy_advantages(ship.energy, channel, rules)
        gives = cells.word(f"{roll}_advantages", n=advantages)
    name = restrictions.word(f"to_{channel}")
    allocate = refitting.Allocate(channel, ship.energy.to(channel))
    return Share(field_of(allocate, "points", name, "number", id=channel, low=0), gives)


def _budgets(ship: Ship, rules: Rules) -> Budgets:
    hull = rules.ship_class.get(ship.ship_class)
    return Budgets(
        Budget(len(ship.modules), hull.capacity if hull else 0),
        Budget(ship.energy.total, systems.parameters(ship, rules).output),
        Budget(len(ship.abilities), hull.abilities if hull else 0),
        Budget(len(ship.crew.members), hull.berths if hull else 0),
    )
