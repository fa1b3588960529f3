"""The scenario's editor: terrain, objectives and the story. A ship's own part is its berth."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.book.sverdlovsk.tables.terrain import terrain_rule
from rules_core.common.wording import Area, Phrase, Text, Wordable, in_both_languages
from rules_core.sverdlovsk.battle import commands, editing, setup
from rules_core.sverdlovsk.battle.scenario import GOALS, LAST_ROUND, WIDEST_ZONE, Objective
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.crews.crew import LONGEST_NAME
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.sverdlovsk.battle import summary
from rules_core.tools.sverdlovsk.battle.board import TEAM_CHOICES, Board
from rules_core.tools.sverdlovsk.battle.editor import tried

caption = Area("battle_page")
_PARTS = ("ships", "terrain", "objectives", "story")
_GOAL_CHOICES = [Choice(each, Phrase(f"pack_fields.goal_is_{each}")) for each in GOALS]


@dataclass
class Brush(Action):
    look: str = ""
    rule: Wordable = ""
    chosen: bool = False


@dataclass
class Workbench:
    part: str
    tabs: Sequence[Action]
    note: Wordable = ""
    brushes: Sequence[Brush] = ()
    fields: Sequence[Field] = ()
    actions: Sequence[Action] = ()
    pointer: Sequence[Field] = ()
    """What a tap on the map sets."""
    why_no_pack: Phrase | None = None


@dataclass
class PackFile:
    file: str
    text: str


def view(board: Board) -> Workbench | None:
    if board.battle.round or board.viewer or not board.battle.vessels:
        return None
    tabs = [Action(f"bench-{p}", caption(f"bench_{p}"), Pick({"bench": p})) for p in _PARTS]
    bench = Workbench(board.picked.bench, tabs)
    if fill := _FILLERS.get(bench.part):
        fill(bench, board)
    return bench


def story(battle: Battle, rules: Rules) -> tuple[Text, Text]:
    """The name and the briefing: the editor's own words, or else the scenario's."""
    scenario, title = rules.scenario.get(battle.scenario), summary.title(battle, rules)
    name = in_both_languages(title) if isinstance(title, Phrase) else title
    briefing = battle.briefing or (rules.describe(scenario) if scenario else battle.briefing)
    return name if isinstance(name, Text) else battle.name, briefing


def _terrain(bench: Workbench, board: Board) -> None:
    picked, kinds = board.picked, board.rules.terrain
    brush = picked.brush if picked.brush in (*kinds, "") else next(iter(kinds), "")
    bench.note = caption("terrain_note")
    bench.brushes = [
        *(
            Brush(
                f"brush-{k.id}",
                k.name,
                Pick({"brush": k.id}),
                look=k.look,
                rule=terrain_rule(k, board.rules),
                chosen=k.id == brush,
            )
            for k in kinds.values()
        ),
        Brush("brush-none", caption("open_space"), Pick({"brush": ""}), chosen=not brush),
    ]
    paint = commands.Paint(brush or "", picked.x, picked.y, picked.brush_radius)
    sizes = [Choice(n, f"{2 * n + 1}×{2 * n + 1}") for n in range(3)]
    size = Pick({"brush_radius": picked.brush_radius})
    bench.fields = [
        field_of(size, "brush_radius", caption("brush"), "select", choices=sizes),
        field_of(Pick({"x": picked.x}), "x", caption("column"), "number"),
        field_of(Pick({"y": picked.y}), "y", caption("row"), "number"),
    ]
    bench.actions = [tried(board, "paint", caption("paint"), paint)]
    bench.pointer = [field_of(paint, axis, "", "number") for axis in "xy"]
    for axis in bench.pointer:
        axis.why_not = bench.actions[0].why_not


def _objectives(bench: Workbench, board: Board) -> None:
    battle, count = board.battle, len(board.battle.objectives)
    new = commands.SetObjective(Objective(team=battle.players, goal="hold", count=3))
    bench.actions = [
        Action(
            "add-objective", caption("add_objective"), new, editing.why_no_more_objectives(battle)
        )
    ]
    bench.note = caption("objectives_note")
    if not count:
        return
    number = board.picked.objective if 1 <= board.picked.objective <= count else count
    objective = battle.objectives[number - 1].objective
    edit = commands.SetObjective(objective, number)
    bench.fields = _objective_fields(board, edit)
    if count > 1:
        numbers = [Choice(n, caption("objective_number", n=n)) for n in range(1, count + 1)]
        which = field_of(
            Pick({"objective": number}), "objective", caption("editing"), "select", choices=numbers
        )
        bench.fields = [which, *bench.fields]
    bench.actions = [
        *bench.actions,
        Action("remove-objective", caption("remove_objective"), commands.RemoveObjective(number)),
    ]
    bench.pointer = [each for each in bench.fields if each.id in ("x", "y")]
    fault = objective.fault(number, [each.team for each in battle.vessels])
    bench.note = fault or (caption("zone_note") if objective.has_zone else "")


def _objective_fields(board: Board, edit: commands.SetObjective) -> list[Field]:
    objective = edit.objective

    def number(slot: str, name: Phrase, low: int | None = None, high: int | None = None) -> Field:
        return field_of(edit, f"objective.{slot}", name, "number", low=low, high=high)

    fields = [
        field_of(edit, "objective.goal", caption("goal"), "select", choices=_GOAL_CHOICES),
        field_of(edit, "objective.team", caption("team"), "select", choices=TEAM_CHOICES),
    ]
    if objective.names_ship:
        suited = (
            v for v in board.battle.vessels if objective.suits(v.team) or v.number == objective.ship
        )
        none = caption("any_ship" if objective.goal == "survive" else "choose_ship")
        ships = [Choice(0, none), *(Choice(each.number, each.name) for each in suited)]
        fields.append(
            field_of(edit, "objective.ship", caption("goal_ship"), "select", choices=ships)
        )
    if objective.has_zone:
        fields += [number("x", caption("column")), number("y", caption("row"))]
    if objective.has_zone or objective.goal == "scan":
        fields.append(
            number(
                "radius", caption("radius" if objective.has_zone else "scan_radius"), 0, WIDEST_ZONE
            )
        )
    if objective.counts:
        fields.append(
            number(
                "count",
                caption("ships_out" if objective.goal == "escape" else "rounds"),
                1,
                LAST_ROUND,
            )
        )
    return [
        *fields,
        number("deadline", caption("deadline"), 0, LAST_ROUND),
        field_of(edit, "objective.optional", caption("optional"), "check"),
    ]


def _story(bench: Workbench, board: Board) -> None:
    battle, retitle = board.battle, commands.Retitle()
    name, briefing = story(battle, board.rules)
    bench.note = caption("pack_note")
    bench.fields = [
        Field(
            "name",
            caption("scenario_name"),
            "text",
            battle.name,
            retitle,
            ("name",),
            high=LONGEST_NAME,
            placeholder=name,
        ),
        Field(
            "briefing",
            caption("briefing"),
            "lines",
            battle.briefing,
            retitle,
            ("briefing",),
            placeholder=briefing,
        ),
    ]
    bench.why_no_pack = setup.why_not_start(battle)


_FILLERS = {"terrain": _terrain, "objectives": _objectives, "story": _story}
