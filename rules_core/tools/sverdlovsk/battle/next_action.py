"""What the acting ship can do, a phase to a tab."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands, engineering, stats
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.entries import Tactic
from rules_core.sverdlovsk.ships.ship import CHANNELS
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.sverdlovsk.battle.board import Board, Source
from rules_core.tools.sverdlovsk.battle.offers import CrewAction, offer
from rules_core.tools.sverdlovsk.battle.panel import role_name, weapon_facts

caption = Area("battle_page")
_SOURCES: tuple[Source, ...] = (*CHANNELS, "spare")
_HELM: tuple[grid.Step, ...] = ("left", "forward", "right")


@dataclass
class Group:
    id: str
    title: Phrase
    link: str
    actions: Sequence[CrewAction]
    fields: Sequence[Field] = ()


@dataclass
class NextAction:
    tab: str
    target: Field | None
    member: Field
    groups: Sequence[Group]
    hand_over: Sequence[Action]
    fly: Action
    """For the steps of a key or of an arrival on the map."""
    afterwards: Pick | None
    """Whoever was named for an action is not named for the next."""


def view(board: Board) -> NextAction | None:
    if not board.awaits_reader:
        return None
    vessel, who, target = board.battle.acting, board.particulars.member, None
    if board.target and len(enemies := board.battle.enemies(vessel)) > 1:
        targets = [
            Choice(each.number, caption("away", ship=each.name, cells=board.distance_to(each)))
            for each in enemies
        ]
        target = _field(board, "target", board.target.number, targets)
    members = [Choice(None, caption("fittest"))]
    for n in range(len(vessel.crew)):
        role = role_name(vessel, n, board.rules)
        members.append(Choice(n, caption("member", name=vessel.member_name(n), role=role)))
    step = Action("auto-command", caption("auto_step"), commands.Auto("command"))
    return NextAction(
        board.tab,
        target,
        _field(board, "member", who, members),
        [group for group in _TABS[board.tab](board) if group.actions or group.id == "fire"],
        [step, Action("auto-turn", caption("auto_turn"), commands.Auto("turn"))],
        Action("fly", "", commands.Move(()), slot=("steps",)),
        None if who is None else board.pick(member=None),
    )


def _field(board: Board, name: str, value: object, choices: Sequence[Choice]) -> Field:
    pick = board.pick(**{name: value})
    return field_of(pick, f"plan.{name}", caption(f"field_{name}"), "select", choices=choices)


def _effects(board: Board, tactic: Tactic) -> Wordable:
    effects = [*map(board.rules.describe_effect, tactic.effects)]
    if not effects:
        return board.rules.describe(tactic)
    if tactic.next_round:
        return Phrase("battle.next_round", effects=effects)
    return caption("listed", items=effects)


def _tactics(
    board: Board, tactics: Iterable[Tactic], command: Callable[..., commands.Action], *target: int
) -> list[CrewAction]:
    who = board.particulars.member
    return [offer(board, command(t.id, *target, who), t.name, _effects(board, t)) for t in tactics]


def _engineering(board: Board) -> list[Group]:
    rules, scans, hacks = board.rules, [], []
    boosts = _tactics(board, rules.boost.values(), commands.Boost)
    if target := board.target:
        scan = commands.Scan(target.number, board.particulars.member)
        scans = [offer(board, scan, caption("scan", ship=target.name), caption("scan_note"))]
        hacks = _tactics(board, rules.hack.values(), commands.Hack, target.number)
    for ship in (each for each in engineering.wanted_scans(board.battle) if each is not target):
        scan = commands.Scan(ship.number, board.particulars.member)
        scans.insert(0, offer(board, scan, caption("scan", ship=ship.name), caption("scan_note")))
    return [
        _shedding(board),
        _repairs(board),
        Group("scanning", caption("scanning"), board.rules.link("scan"), scans),
        _rerouting(board),
        Group("boosts", caption("boosts"), board.rules.link("boosting"), boosts),
        Group("hacks", caption("hacks"), board.rules.link("hacking"), hacks),
    ]


def _channel(channel: str) -> Phrase:
    return Phrase(f"battle.channel_{channel}")


def _shedding(board: Board) -> Group:
    vessel = board.battle.acting
    swaps = [
        offer(board, commands.Shed(on, off), caption("shed", on=_channel(on), off=_channel(off)))
        for on in CHANNELS
        for off in CHANNELS
        if vessel.may_shed and on != off and vessel.cut.to(on) and vessel.energy.to(off)
    ]
    return Group("shedding", caption("shedding"), board.rules.link("threat_effects"), swaps)


def _repairs(board: Board) -> Group:
    vessel, who, jobs = board.battle.acting, board.particulars.member, []
    for damage in vessel.damage:
        room = damage.compartment
        place = compartment_name(vessel, room, board.rules)
        note = Phrase("battle.threat_level", place=place, level=damage.threat)
        jobs.append(offer(board, commands.Repair(room, who), caption("repair"), note))
        if jobs[-1].why_not:
            jobs.append(offer(board, commands.Walk(room, who), caption("run"), place))
    return Group("repairs", caption("repairs"), board.rules.link("repair"), jobs)


def _rerouting(board: Board) -> Group:
    vessel, wanted = board.battle.acting, board.particulars
    stock = {c: engineering.energy_in(vessel, c, board.rules) for c in _SOURCES}
    fullest = max((each for each in _SOURCES if each != wanted.to), key=stock.__getitem__)
    source = wanted.source or ("spare" if stock["spare"] else fullest)
    points = max(1, min(wanted.points, stock[source]))
    named = [Choice(c, caption("stock", channel=_channel(c), n=stock[c])) for c in _SOURCES]
    command = commands.Reroute(source, wanted.to, points, wanted.member)
    amounts = [Choice(n, str(n)) for n in range(1, max(1, stock[source]) + 1)]
    fields = [
        _field(board, "source", source, named),
        _field(board, "to", wanted.to, named[: len(CHANNELS)]),
        _field(board, "points", points, amounts),
    ]
    reroute = offer(board, command, caption("reroute"))
    return Group("rerouting", caption("rerouting"), board.rules.link("reroute"), [reroute], fields)


def _abilities(board: Board) -> list[Group]:
    rules, vessel, who = board.rules, board.battle.acting, board.particulars.member
    known = [rules.ability[a] for a in dict.fromkeys(vessel.ship.abilities) if a in rules.ability]
    abilities, demands = _tactics(board, known, commands.UseAbility), []
    for ability, action in zip(known, abilities, strict=True):
        action.note = caption("costs", effects=action.note, cost=ability.cost)
    orders = _tactics(board, rules.order.values(), commands.Order)
    if target := board.target:
        demand = commands.Demand(target.number, who)
        demands = [offer(board, demand, caption("demand"), target.name)]
    return [
        Group("abilities", caption("abilities"), board.rules.link("abilities"), abilities),
        Group("orders", caption("orders"), board.rules.link("orders"), orders),
        Group("talks", caption("talks"), board.rules.link("negotiation"), demands),
    ]


def _manoeuvre(board: Board) -> list[Group]:
    turn, who = board.battle.current, board.particulars.member
    if turn.flown and turn.phase == "manoeuvre":
        helm = [offer(board, commands.Move((step,)), caption(f"step_{step}")) for step in _HELM]
        return [Group("helm", caption("helm"), board.rules.link("movement"), helm)]
    plain = offer(board, commands.Manoeuvre("", who), caption("plain"), caption("plain_note"))
    stunts = _tactics(board, board.rules.stunt.values(), commands.Manoeuvre)
    return [
        Group("manoeuvre", caption("manoeuvre"), board.rules.link("manoeuvre"), [plain]),
        Group("stunts", caption("stunts"), board.rules.link("stunts"), stunts),
    ]


def _attack(board: Board) -> list[Group]:
    """A retreat or a crossing that the manoeuvre has just made possible is not left to be found."""
    last = [*_boarding(board)[1:], offer(board, commands.Withdraw(), caption("withdraw"))]
    possible = [each for each in last if not each.why_not]
    return [*_gunnery(board), Group("parting", caption("also"), board.rules.link("end"), possible)]


def _gunnery(board: Board) -> list[Group]:
    rules, vessel, target = board.rules, board.battle.acting, board.target
    if target is None:
        return []
    unseen = None if target.known_to(vessel.team) else Phrase("battle.not_scanned")
    modules = stats.profile(target, rules).parts
    aim = board.particulars.aim if board.particulars.aim in modules and not unseen else None
    aims = [Choice(n, board.room_name(target, n), unseen) for n in modules]
    shots = []
    for number, part in stats.profile(vessel, rules).parts.items():
        if part.module.weapon:
            fire = commands.Fire(number, target.number, aim, board.particulars.member)
            facts = caption("listed", items=weapon_facts(vessel, part, rules))
            shots.append(offer(board, fire, part.module.name, facts))
    shots.sort(key=lambda shot: shot.why_not is not None)
    if not shots:
        return [Group("fire", caption("unarmed"), rules.link("attack"), ())]
    title = caption("fire_on", ship=target.name, cells=board.distance_to(target))
    aiming = _field(board, "aim", aim, [Choice(None, caption("anywhere")), *aims])
    return [Group("fire", title, rules.link("attack"), shots, [aiming])]


def _crew(board: Board) -> list[Group]:
    vessel, who = board.battle.acting, board.particulars.member
    places, room = board.rooms(vessel), board.particulars.room or 1
    room = room if room <= len(places) else 1
    walk = [offer(board, commands.Walk(room, who), caption("walk"))] if places else []
    where = _field(board, "room", room, places)
    leaving = [
        offer(board, commands.Withdraw(), caption("withdraw")),
        offer(board, commands.Surrender(), caption("surrender")),
    ]
    return [
        Group("walking", caption("walking"), board.rules.link("crew_move"), walk, [where]),
        _repairs(board),
        Group("boarding", caption("boarding"), board.rules.link("boarding"), _boarding(board)),
        Group("leaving", caption("leaving"), board.rules.link("end"), leaving),
    ]


def _boarding(board: Board) -> list[CrewAction]:
    battle, who = board.battle, board.particulars.member
    vessel = battle.acting
    jobs = [offer(board, commands.Prepare(who), caption("prepare"))]
    for other in battle.vessels:
        near = grid.distance(vessel.cell, other.cell) <= board.rules.constants.boarding_range
        if other is board.target or (near and other.on_map and other.team != vessel.team):
            cross = commands.Board(other.number, who)
            jobs.append(offer(board, cross, caption("board"), other.name))
    for member, hand in enumerate(vessel.crew):
        if hand.aboard and not hand.captive:
            host = battle.vessel(hand.aboard)
            jobs.append(offer(board, commands.Board(vessel.number, member), caption("come_back")))
            jobs += [
                offer(board, commands.Sabotage(n, member), caption("sabotage"), part.module.name)
                for n, part in stats.profile(host, board.rules).parts.items()
            ]
    return jobs


_TABS: dict[str, Callable[[Board], list[Group]]] = {
    "engineering": _engineering,
    "abilities": _abilities,
    "manoeuvre": _manoeuvre,
    "attack": _attack,
    "crew": _crew,
}
