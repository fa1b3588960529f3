"""What a builder or a tracker says about itself. The frame does the rest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.events import Event
from rules_core.common.forum import Post
from rules_core.common.pack_excerpts import excerpt
from rules_core.common.problems import Problem
from rules_core.common.records import Records, Relabel
from rules_core.common.ruleset import Ruleset
from rules_core.common.saves import Migration
from rules_core.common.wording import Lang, Refusal, Wordable
from rules_core.dice.sources import Dice, SeededDice
from rules_core.tools.controls.actions import Action
from rules_core.tools.frame.additions import Addition, checked
from rules_core.tools.frame.simulation import Trial

R = TypeVar("R", bound=Ruleset)
S = TypeVar("S")


class Definition(Generic[R, S]):
    """Made anew for each request.

    A method `ask_<name>(self, state, args)` answers the page's `ask("<name>", args)`.
    """

    kind: ClassVar[str]
    ruleset: ClassVar[type[Ruleset]]
    state: ClassVar[Any]
    command: ClassVar[Any]
    captions: ClassVar[tuple[str, ...]] = ()
    """The areas of words whose argument-free sentences the page gets as `words`."""
    migrations: ClassVar[tuple[Migration, ...]] = ()
    rounds_in_post: ClassVar[int] = 1
    keeps: ClassVar[Mapping[str, type]] = {}
    """The records that its state may hold: for each kind of save, the class of its state."""
    has_secrets: ClassVar[bool] = False
    """Whether the page shares it with the players apart from the game master."""
    presents: ClassVar[bool] = False
    """Whether `app/presentation/` can draw its view."""
    anew: ClassVar[tuple[str, ...]] = ()
    """The `do` tags of commands that the page carries out on a blank, as a new save."""
    lasting: ClassVar[tuple[str, ...]] = ()
    """The options that are stored with the save, such as a pinned fit."""

    def __init__(self, rules: R, lang: Lang = "en", options: Mapping[str, Any] | None = None):
        self.rules = rules
        self.lang = lang
        self.options: Mapping[str, Any] = options or {}
        """The page's unsaved choices, such as the open tab or `audience: "players"`."""
        self.is_players_copy = bool(self.options.get("players_copy"))
        """The save came by a players' link, and has no game master's view."""
        if "players_copy" in self.options:
            chosen = {key: value for key, value in self.options.items() if key != "players_copy"}
            self.options = {**chosen, "audience": "players"}

    @property
    def for_players(self) -> bool:
        return self.options.get("audience") == "players"

    def new(self) -> S:
        raise NotImplementedError

    def apply(self, state: S, command: Any, dice: Dice) -> tuple[S, Sequence[Event]]:
        raise NotImplementedError

    def relabelled(self, whole: S, relabel: Relabel) -> S:
        """With a new id for each who has a record, or should have one; a builder's own as well."""
        return whole

    def parted(self, whole: S, before: Records) -> tuple[S, Records]:
        """The bare state, and every record that it refers to, each bare in its turn."""
        return whole, {}

    def joined(self, bare: S, records: Records) -> S:
        """The whole state, true to records that other tools may have changed in any way."""
        return bare

    def as_players_know(self, whole: S) -> S:
        """With every secret taken out. It can be viewed and posted, but is not to be played on."""
        return whole

    def as_players_heard(self, whole: S, log: Sequence[Event]) -> list[Event]:
        """A line that was told twice does not say so: that would tell of a secret."""
        return [replace(event, audience="all") for event in log if event.audience != "gm"]

    def players_pack(self, known: S) -> Mapping[str, Any] | None:
        """One pack in place of all: as much of them as a state from `as_players_know` needs."""
        return excerpt(self.rules, known)

    def view(self, state: S) -> object:
        """Everything that the page draws, ready but for the words."""
        raise NotImplementedError

    def title(self, state: S) -> Wordable:
        """What the save is called; empty if the state has no name yet."""
        return ""

    def problems(self, state: S) -> Sequence[Problem]:
        return ()

    def is_barely_begun(self, state: S) -> bool:
        """Whether its problems are only the steps still to take, of which the page shows one."""
        return False

    def additions(self, state: S, entry: Entry) -> Iterable[Action]:
        """The ways to add an entry, for each kind that the registry says this tool `takes`."""
        return ()

    def ask_addition(self, state: S, args: Mapping[str, Any]) -> Addition:
        kind, _, key = str(args.get("entry")).partition(".")
        entries = getattr(self.rules, kind) if kind in self.rules.kinds() else {}
        entry = entries.get(key)
        if not entry or not (actions := list(self.additions(state, entry))):
            raise Refusal("adding.not_taken", entry=f"{kind}.{key}"[:80])

        def changes_anything(command: object) -> bool:
            return self.apply(state, command, SeededDice(""))[0] != state

        return Addition(entry.name, [checked(each, changes_anything) for each in actions])

    def post(self, state: S) -> Post:
        """The state for a forum. The frame puts the round's log before it."""
        raise NotImplementedError

    def outcomes(self, state: S) -> Mapping[str, Wordable]:
        """What "how deadly is this?" counts, by id; a Refusal if it cannot be played yet."""
        raise NotImplementedError

    def trial(self, state: S, dice: Dice) -> Trial:
        """Plays from this state to the end, once."""
        raise NotImplementedError
