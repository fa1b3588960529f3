"""A made sector: the map, the ship, and the system that is being looked at."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from rules_core.common.forum import Block, Bold, Post, Row
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.world import editing
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.commands import Add, Addition, PutShip, SetShip, TakeJob
from rules_core.kosmos.world.flight import Flight, supplies_per_money
from rules_core.kosmos.world.sector import Fact, Job, Sector, System
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.kosmos.sector import helm, star_map
from rules_core.tools.kosmos.sector.entries import Entries, Entry, written

caption = Area("sector_page")
Options = Mapping[str, Any]


@dataclass
class Gauge:
    id: str
    name: Wordable
    value: Wordable
    low: bool


@dataclass
class EventRoll:
    """The check of whoever aboard is best at it, for the dice tray."""

    label: Wordable
    die: Wordable
    expression: str


@dataclass
class Aboard:
    name: Wordable
    gauges: Sequence[Gauge]
    event: helm.Happening | None
    roll: EventRoll | None
    stranded: helm.Stranded | None
    jobs: Sequence[Entry]


@dataclass
class Group:
    id: str
    name: Wordable
    entries: Sequence[Entry]


@dataclass
class Place:
    name: Wordable
    distance: Phrase
    away: bool
    system: Entry
    groups: Sequence[Group]


@dataclass
class Changes:
    """Shown while the sector is being edited."""

    words: Sequence[Field]
    seed: Phrase
    additions: Sequence[Action]
    new_route: Field | None
    put_ship: Action | None


@dataclass
class Atlas:
    text: Wordable
    audience: Field | None
    edit: Action | None
    map: star_map.StarMap
    aboard: Aboard | None
    set_ship: Action
    place: Place
    factions: Sequence[Entry]
    changes: Changes | None


def view(sector: Sector, options: Options, rules: Rules, *, players_copy: bool) -> Atlas:
    """`sector` is already the one that this audience may see."""
    audience = "players" if options.get("audience") == "players" else "gm"
    editable = audience == "gm" and bool(options.get("edit"))
    page = _Page(sector, rules, editable, options.get("editing"))
    chosen = options.get("selected")
    id = chosen.get("system") if isinstance(chosen, dict) and chosen.get("from") == sector.at else 0
    selected = next((each for each in sector.systems if each.id == id), page.chart.here)
    course, tints = page.courses.get(selected.id), star_map.tints(sector)
    seats = [Choice(each, caption(f"audience_{each}")) for each in ("gm", "players")]
    toggle = Pick({"edit": not editable, "editing": None if editable else selected.id})
    factions = (each for each in sector.facts if each.kind == "faction")
    return Atlas(
        sector.text,
        None
        if players_copy
        else field_of(
            Pick({"audience": audience}), "audience", caption("audience"), "segments", choices=seats
        ),
        Action("edit_sector", caption("edit"), toggle) if audience == "gm" else None,
        star_map.view(page.chart, selected, course.stops if course else ()),
        page.aboard(page.flight) if page.flight else None,
        Action("set_ship", caption("set_ship"), SetShip(), slot=("ship",)),
        page.place(selected),
        [replace(page.entry(each, each.called), tint=tints[each.id]) for each in factions],
        page.changes(selected) if editable else None,
    )


class _Page:
    def __init__(self, sector: Sector, rules: Rules, editable: bool = False, opened: object = None):
        self.sector, self.rules, self.chart = sector, rules, Chart(sector)
        self.flight = Flight(sector, sector.ship, ScriptedDice(()), rules) if sector.ship else None
        self.courses = self.chart.courses(sector.at)
        self.entry = Entries(self.chart, rules, editable, opened).entry

    def aboard(self, flight: Flight) -> Aboard:
        ship, size = flight.ship, ship_sheet.hold_size(flight.fitted, self.rules)
        hold = caption("hold_used", used=ship_sheet.hold_used(ship), size=size)
        return Aboard(
            ship.name or Phrase("sector.nameless"),
            [
                Gauge(
                    "supplies", caption("supplies"), ship.supplies, ship.supplies < flight.jump_cost
                ),
                Gauge("money", caption("money"), ship.money, not ship.money),
                Gauge("hold", caption("hold"), hold, False),
            ],
            helm.happening(flight),
            self._tray_roll(flight),
            helm.stranded(flight),
            [self.job(job) for job in self.sector.jobs if job.taken],
        )

    def _tray_roll(self, flight: Flight) -> EventRoll | None:
        event, best, rules = self.sector.event, helm.best_roll(flight), self.rules
        if not event or not best:
            return None
        expression = f"{best.die.notation(rules, best.modifier)} vs {event.difficulty}"
        return EventRoll(best.label, best.die.phrase(rules, best.modifier), expression)

    def job(self, job: Job) -> Entry:
        flight, steps = self.flight, []
        if flight and job.taken:
            steps = helm.job_steps(flight, job)
        elif flight and job.at == self.sector.at:
            steps = [Action("take", caption("take"), TakeJob(job.id), flight.why_not_take(job))]
        return self.entry(job, job.called, helm.terms(self.chart, job), steps)

    def fact(self, fact: Fact, system: System) -> Entry:
        about, name = self.chart.systems.get(fact.about), fact.called
        if fact.kind == "rumour" and not fact.name:
            name = caption("rumour_of", system=about.called) if about else caption("kind_rumour")
        tags: list[Wordable] = []
        if fact.kind == "market" and system.port:
            tags = [caption("rate", count=supplies_per_money(system, self.rules))]
        if fact.kind == "workplace":
            station = self.rules.upgrade.get(system.workstation)
            tags = [station.name if station else caption("plain_workshop")]
        return self.entry(fact, name, tags)

    def routes(self, system: System) -> Iterator[Entry]:
        for to, route in self.chart.routes[system.id].items():
            there, flight = self.chart.systems[to], self.flight
            tags = [
                helm.harbour(there),
                *([caption("job_jumps", jumps=route.jumps)] if route.jumps > 1 else []),
                *([caption("mark_hidden")] if there.hidden else []),
            ]
            steps = []
            if flight and system.id == self.sector.at:
                steps = [replace(helm.jump(flight, to), caption=caption("jump_there"))]
            yield self.entry(route, there.called, tags, steps)

    def place(self, system: System) -> Place:
        sector, flight, course = self.sector, self.flight, self.courses.get(system.id)
        steps, distance = [], caption("no_known_way")
        if system.id == sector.at:
            distance = caption("ship_is_here")
            steps = [helm.restock(flight)] if flight and system.port else []
        elif course:
            distance = caption("distance", jumps=course.jumps)
        toward = course.stops[0] if course and course.stops else system.id
        if flight and toward in self.chart.routes[sector.at]:
            steps = [helm.jump(flight, toward)]
        tags: list[Wordable] = [
            helm.harbour(system),
            *(each.called for each in sector.facts if each.id == system.faction),
        ]
        facts = [each for each in sector.facts if each.at == system.id]
        listed = {
            "jobs": [self.job(e) for e in sector.jobs if e.at == system.id and not e.taken],
            "routes": list(self.routes(system)),
            "ashore": [self.fact(e, system) for e in facts if e.kind not in ("person", "rumour")],
            "people": [self.fact(e, system) for e in facts if e.kind == "person"],
            "rumours": [self.fact(e, system) for e in facts if e.kind == "rumour"],
        }
        groups = [Group(id, caption(f"group_{id}"), each) for id, each in listed.items() if each]
        entry = self.entry(system, system.landmark or system.called, tags, steps)
        return Place(system.called, distance, system.id != sector.at, entry, groups)

    def changes(self, system: System) -> Changes:
        sector, joined = self.sector, {system.id, *self.chart.routes[system.id]}
        additions = [
            Action(f"add_{what}", caption(f"kind_{what}"), Add(what, system.id), why_not)
            for what in get_args(Addition)
            for why_not in [editing.why_not_add(sector, what)]
        ]
        others = [Choice(each.id, each.called) for each in sector.systems if each.id not in joined]
        prompt = Choice(0, caption("choose"), caption("a_system"))
        route = field_of(
            Add("route", system.id), "to", caption("new_route"), "select", choices=[prompt, *others]
        )
        put_ship = Action("put_ship", caption("put_ship"), PutShip(system.id))
        return Changes(
            [written(sector, "name"), written(sector, "text")],
            caption("made_from", seed=sector.seed),
            additions,
            route if others and not editing.why_not_add(sector, "route") else None,
            None if system.id == sector.at else put_ship,
        )


def post(sector: Sector, rules: Rules) -> Post:
    """Where the ship is, and all that there is to do there."""
    if not sector.systems:
        return [Row(caption("not_made"))]
    page = _Page(sector, rules)
    place = page.place(page.chart.here)
    blocks: list[Block] = [Row(Bold(place.name)), *_posted(place.system)]
    groups = list(place.groups)
    if page.flight:
        aboard = page.aboard(page.flight)
        stores = [caption("gauge", name=each.name, value=each.value) for each in aboard.gauges]
        blocks += [Row(), Row(Bold(aboard.name), "—", stores)]
        if event := aboard.event:
            blocks += [Row(Bold(event.name), "—", event.text), Row(event.check)]
        groups.insert(0, Group("in_hand", caption("in_hand"), aboard.jobs))
    for group in (each for each in groups if each.entries):
        blocks += [
            Row(),
            Row(Bold(group.name)),
            *(row for e in group.entries for row in _posted(e)),
        ]
    return blocks


def _posted(entry: Entry) -> Iterator[Row]:
    name = caption("tagged", name=entry.name, tags=entry.tags) if entry.tags else entry.name
    yield Row(name, "—", entry.text) if entry.text else Row(name)
    if entry.secret:
        yield Row(caption("gauge", name=entry.secret_name, value=entry.secret))
