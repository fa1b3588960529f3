"""One thing of a sector as it is read, revealed and edited."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Wordable
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import editing, revealing, tables
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.commands import (
    LONGEST_PROSE,
    Adjust,
    Erase,
    Reveal,
    SetPort,
    Setting,
    Wording,
    Write,
)
from rules_core.kosmos.world.sector import Fact, Job, Part, Route, Sector, System, Thing
from rules_core.tools.controls.actions import Action, Choice, Field, FieldKind, Pick, field_of

caption = Area("sector_page")


@dataclass
class Editor:
    words: Sequence[Field]
    settings: Sequence[Field]
    actions: Sequence[Action]


@dataclass
class Entry:
    id: int
    name: Wordable
    text: Wordable
    tags: Sequence[Wordable]
    actions: Sequence[Action]
    hidden: bool
    reveal: Action | None
    secret: Wordable
    secret_name: Wordable
    tell: Action | None
    """Offered while the secret is one."""
    edit: Action | None
    editor: Editor | None
    tint: int = 0


def written(thing: Thing | Sector, field: Wording) -> Field:
    command = Write(thing.id if isinstance(thing, Thing) else 0, field, "")
    short = field in ("name", "landmark")
    kind: FieldKind = "text" if short else "lines"
    label, value = caption(f"field_{field}"), getattr(thing, field)
    return Field(field, label, kind, value, command, ("text",), high=80 if short else LONGEST_PROSE)


@dataclass
class Entries:
    chart: Chart
    rules: Rules
    editable: bool
    editing: object

    def entry(
        self,
        part: Part,
        name: Wordable,
        tags: Sequence[Wordable] = (),
        actions: Sequence[Action] = (),
    ) -> Entry:
        """The players' sector has nothing hidden, so they are offered nothing to reveal."""
        thing = part if isinstance(part, Thing) else Thing(id=part.id)
        open_now = self.editable and self.editing == part.id
        toggle = Pick({"editing": None if open_now else part.id})
        untold = thing.secret and not thing.revealed
        return Entry(
            part.id,
            name,
            thing.text,
            tags,
            actions,
            part.hidden,
            Action("reveal", caption("reveal"), Reveal(part.id)) if part.hidden else None,
            thing.secret,
            caption("catch" if isinstance(part, Job) else "secret"),
            Action("tell", caption("reveal"), Reveal(part.id, secret=True)) if untold else None,
            Action("edit", caption("edit_one", name=name), toggle) if self.editable else None,
            self._editor(part) if open_now else None,
        )

    def _editor(self, part: Part) -> Editor:
        sector = self.chart.sector
        names: tuple[Wording, ...] = ("name", "landmark", "text", "secret")
        words = [written(part, e) for e in names if isinstance(part, Thing) and hasattr(part, e)]
        actions = []
        if not part.hidden:
            why_not = revealing.why_not_hide(sector, part)
            actions.append(Action("hide", caption("hide"), Reveal(part.id, known=False), why_not))
        if isinstance(part, Thing) and part.revealed:
            again = Reveal(part.id, secret=True, known=False)
            actions.append(Action("hide_secret", caption("hide_secret"), again))
        erase = Action(
            "erase", caption("erase"), Erase(part.id), editing.why_not_erase(sector, part)
        )
        return Editor(words, list(self._settings(part)), [*actions, erase])

    def _settings(self, part: Part) -> Iterator[Field]:
        sector = self.chart.sector
        systems = [Choice(each.id, each.called) for each in sector.systems]
        nothing = Choice(0, caption("none"))
        if isinstance(part, Route):
            yield _setting(part, "jumps")
        elif isinstance(part, Job):
            yield _setting(part, "to", systems)
            yield _setting(part, "pay")
            if not part.taken:
                yield _setting(part, "cargo")
        elif isinstance(part, Fact):
            if part.at:
                yield _setting(part, "at", systems)
            if part.kind == "rumour":
                yield _setting(part, "about", [nothing, *systems])
        else:
            factions = [Choice(e.id, e.called) for e in sector.facts if e.kind == "faction"]
            yield from (_setting(part, "x"), _setting(part, "y"))
            yield _setting(part, "faction", [nothing, *factions])
            yield from self._port(part)

    def _port(self, system: System) -> Iterator[Field]:
        command = SetPort(system.id, system.port, system.workstation)
        yield field_of(command, "port", caption("field_port"), "check")
        if not system.port:
            return
        yield from (_setting(system, "dues"), _setting(system, "bargain"))
        wanted = {system.workstation, *(each.workstation for each in self.rules.task.values())}
        wanted |= {line.workstation for line in tables.lines("workplace", self.rules)}
        stations = [Choice(e.id, e.name) for e in self.rules.upgrade.values() if e.id in wanted]
        choices = [Choice("", caption("none")), *stations]
        yield field_of(
            command, "workstation", caption("field_workstation"), "select", choices=choices
        )


def _setting(part: Part, name: Setting, choices: Sequence[Choice] = ()) -> Field:
    command, label = Adjust(part.id, name, getattr(part, name)), caption(f"field_{name}")
    if choices:
        return field_of(command, "value", label, "select", id=name, choices=choices)
    low, high = editing.BOUNDS[name]
    return field_of(command, "value", label, "number", id=name, low=low, high=high)
