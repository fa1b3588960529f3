"""The kinds of entry that the game's data and its packs are made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.schema import Between
from rules_core.common.wording import NO_TEXT, Phrase, Text
from rules_core.sverdlovsk.crews.crew import Attribute
from rules_core.sverdlovsk.settings import Amount, Percent, Positive, Price
from rules_core.sverdlovsk.ships.deck import MOST_COMPARTMENTS, Compartment, steps_from

ModuleKind: TypeAlias = Literal["bridge", "core", "engines", "generator", "weapon", "support"]
MODULE_KINDS: tuple[ModuleKind, ...] = (
    "bridge",
    "core",
    "engines",
    "generator",
    "weapon",
    "support",
)
Look: TypeAlias = Literal["rock", "debris", "cloud", "station"]
Size: TypeAlias = Annotated[int, Between(1, 10)]


@dataclass(frozen=True, kw_only=True)
class ShipClass(Entry):
    manoeuvrability: Annotated[int, Between(-20, 20)]
    hull: Annotated[int, Between(1, 10_000)]
    size: Size
    """The largest module that it can carry."""
    berths: Annotated[int, Between(1, 20)]
    abilities: Annotated[int, Between(0, 20)]
    compartments: Annotated[tuple[Compartment, ...], Between(1, MOST_COMPARTMENTS)]
    price: Price | None = None
    """Of the bare hull. Left out, it follows from `hull`."""

    @property
    def capacity(self) -> int:
        return len(self.compartments)

    def faults(self, rules: Any) -> Iterator[Phrase]:
        numbered = list(enumerate(self.compartments, 1))
        for (first, one), (second, other) in combinations(numbered, 2):
            if one.overlaps(other):
                yield Phrase("sverdlovsk_data.overlap", first=first, second=second)
        reached = steps_from(self.compartments, 1)
        if cut_off := [number for number, _ in numbered if number not in reached]:
            yield Phrase("sverdlovsk_data.cut_off", numbers=cut_off)


@dataclass(frozen=True, kw_only=True)
class Weapon:
    modifier: Annotated[int, Between(-20, 20)] = 0
    dice: Annotated[int, Between(1, 20)]
    die: Annotated[int, Between(2, 100)]
    range: Positive
    minimum_range: Amount = 0
    """A target nearer than this counts as out of range."""
    pierce: Amount = 0
    """This much of a hit's damage passes the shields."""
    drain: Amount = 0
    """Extra damage per hit that only shields take."""
    reload: Annotated[int, Between(0, 10)] = 0
    """Rounds that it sits out after firing."""

    @property
    def notation(self) -> str:
        return f"{self.dice}d{self.die}"

    @property
    def mean_damage(self) -> float:
        return self.dice * (self.die + 1) / 2


@dataclass(frozen=True, kw_only=True)
class Module(Entry):
    kind: ModuleKind
    size: Size = 1
    effects: tuple[Effect, ...] = ()
    """On the whole ship. Bonuses with the same `group` do not add up."""
    weapon: Weapon | None = None
    price: Price | None = None
    """Left out, it follows from `size`."""
    income: Price = 0
    """Earned after each battle, if the module is whole."""
    repair_discount: Percent = 0
    """Off repairs in port, if the module is whole. Only the best counts."""

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if (self.kind == "weapon") != (self.weapon is not None):
            yield Phrase("sverdlovsk_data.weapon_mismatch")


@dataclass(frozen=True, kw_only=True)
class Role(Entry):
    attribute: Attribute
    station: ModuleKind
    """Where its holder stands when a battle starts."""


@dataclass(frozen=True, kw_only=True)
class Profession(Entry):
    effects: tuple[Effect, ...] = ()
    """On what this cosmonaut does in person."""


@dataclass(frozen=True, kw_only=True)
class Tactic(Entry):
    """Effects on a ship for one round. Orders and the pilot's stunts are just this."""

    effects: tuple[Effect, ...] = ()
    next_round: bool = False
    """The effects hold during the next round instead of the rest of this one."""


@dataclass(frozen=True, kw_only=True)
class Ability(Tactic):
    cost: Amount
    """Paid from the energy allocated to abilities."""


@dataclass(frozen=True, kw_only=True)
class Boost(Tactic):
    difficulty: Amount
    system: ModuleKind
    """The kind of module that it needs, and that a bad failure damages."""


@dataclass(frozen=True, kw_only=True)
class Hack(Tactic):
    """Its effects fall on the target."""

    difficulty: Amount
    next_round: bool = True


@dataclass(frozen=True, kw_only=True)
class Terrain(Entry):
    look: Look
    solid: bool = False
    """No ship can enter it, and no shot can cross it."""
    toll: Amount = 0
    """Extra manoeuvre points for entering a cell of it."""
    cover: Amount = 0
    """Disadvantages on a shot into or through it. Only the best cover on the way counts."""
    blocks_scans: bool = False
    """No scan or hack goes into, out of or through it, except from close by."""
    effects: tuple[Effect, ...] = ()
    """For a round, on a ship that begins it there, or alongside if it is solid."""


@dataclass(frozen=True, kw_only=True)
class Mishap:
    """A row of a random table. All of it lands at resolution, on one random module's ship."""

    low: Positive
    high: Positive
    name: Text
    text: Text = NO_TEXT
    threat: Amount = 0
    """Added to that module, on top of any that a critical hit gives."""
    spreads: bool = False
    """A random module next to it is damaged too."""
    wounds: bool = False
    """Everyone in its compartment is wounded."""
    effects: tuple[Effect, ...] = ()
    """On the ship, during the next round."""


@dataclass(frozen=True, kw_only=True)
class Table(Entry):
    die: Annotated[int, Between(2, 100)]
    rows: Annotated[tuple[Mishap, ...], Between(1, 100)]

    def row(self, face: int) -> Mishap:
        return next(row for row in self.rows if row.low <= face <= row.high)

    def faults(self, rules: Any) -> Iterator[Phrase]:
        for row in self.rows:
            if not row.low <= row.high <= self.die:
                yield Phrase("sverdlovsk_data.row_outside", name=row.name, die=self.die)
        faces = range(1, self.die + 1)
        covers = {face: sum(row.low <= face <= row.high for row in self.rows) for face in faces}
        if gaps := [face for face in faces if covers[face] == 0]:
            yield Phrase("sverdlovsk_data.table_gap", faces=gaps)
        if doubles := [face for face in faces if covers[face] > 1]:
            yield Phrase("sverdlovsk_data.table_double", faces=doubles)
