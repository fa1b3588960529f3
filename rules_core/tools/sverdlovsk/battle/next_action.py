"""What the acting ship can do, a phase to a tab."""

from collections.abc import Callable

from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands, engineering, stats
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.entries import Tactic
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import CHANNELS
from rules_core.tools.sverdlovsk.battle.board import Board, Source, choice, listed, word
from rules_core.tools.sverdlovsk.battle.offers import Group, Offer, field, group, offer
from rules_core.tools.sverdlovsk.battle.panel import role_name, weapon_facts

_SOURCES: tuple[Source, ...] = (*CHANNELS, "spare")
_HELM: tuple[grid.Step, ...] = ("left", "forward", "right")


def view(board: Board) -> dict[str, object] | None:
    if not board.in_hand:
        return None
    vessel, fields = board.battle.acting, []
    enemies = board.battle.enemies(vessel)
    if board.target and len(enemies) > 1:
        targets = [
            choice(each.number, word("away", ship=each.name, cells=board.distance_to(each)))
            for each in enemies
        ]
        fields.append(field("target", board.target.number, targets))
    return {
        "tab": board.tab,
        "plan": {**vars(board.plan), "moment": board.moment},
        "fields": fields,
        "member": field("member", board.plan.member, _members(board)),
        "groups": _TABS[board.tab](board),
    }


def _members(board: Board) -> list[object]:
    vessel = board.battle.acting
    members: list[object] = [choice(None, word("fittest"))]
    for member in range(len(vessel.crew)):
        role = role_name(vessel, member, board.rules)
        members.append(choice(member, word("member", name=vessel.member_name(member), role=role)))
    return members


def _effects(board: Board, tactic: Tactic) -> Wordable:
    effects = [*map(board.rules.describe_effect, tactic.effects)]
    if not effects:
        return board.rules.describe(tactic)
    return Phrase("battle.next_round", effects=effects) if tactic.next_round else listed(effects)


def _engineering(board: Board) -> list[Group]:
    rules, who, target = board.rules, board.plan.member, board.target
    boosts = [
        offer(board, commands.Boost(each.id, who), each.name, _effects(board, each))
        for each in rules.boost.values()
    ]
    scans, hacks = [], []
    if target:
        scan = commands.Scan(target.number, who)
        scans = [offer(board, scan, word("scan", ship=target.name), word("scan_note"))]
        hacks = [
            offer(board, commands.Hack(h.id, target.number, who), h.name, _effects(board, h))
            for h in rules.hack.values()
        ]
    return [
        *_shedding(board),
        *_repairs(board),
        *group(board, "scanning", "scan", scans),
        *_rerouting(board),
        *group(board, "boosts", "boosting", boosts),
        *group(board, "hacks", "hacking", hacks),
    ]


def _channel(channel: str) -> Phrase:
    return Phrase(f"battle.channel_{channel}")


def _shedding(board: Board) -> list[Group]:
    vessel = board.battle.acting
    swaps = [
        offer(board, commands.Shed(on, off), word("shed", on=_channel(on), off=_channel(off)))
        for on in CHANNELS
        for off in CHANNELS
        if vessel.may_shed and on != off and vessel.cut.to(on) and vessel.energy.to(off)
    ]
    return group(board, "shedding", "threat_effects", swaps)


def _repairs(board: Board) -> list[Group]:
    vessel, who, jobs = board.battle.acting, board.plan.member, []
    for damage in vessel.damage:
        room = damage.compartment
        place = compartment_name(vessel, room, board.rules)
        note = Phrase("battle.threat_level", place=place, level=damage.threat)
        jobs.append(offer(board, commands.Repair(room, who), word("repair"), note))
        if jobs[-1].why_not:
            jobs.append(offer(board, commands.Walk(room, who), word("run"), place))
    return group(board, "repairs", "repair", jobs)


def _rerouting(board: Board) -> list[Group]:
    vessel, plan = board.battle.acting, board.plan
    stock = {c: engineering.energy_in(vessel, c, board.rules) for c in _SOURCES}
    fullest = max((each for each in _SOURCES if each != plan.to), key=stock.__getitem__)
    source = plan.source or ("spare" if stock["spare"] else fullest)
    points = max(1, min(plan.points, stock[source]))
    named = [choice(c, word("stock", channel=_channel(c), n=stock[c])) for c in _SOURCES]
    command = commands.Reroute(source, plan.to, points, plan.member)
    return group(
        board,
        "rerouting",
        "reroute",
        [offer(board, command, word("reroute"))],
        field("source", source, named),
        field("to", plan.to, named[: len(CHANNELS)]),
        field("points", points, [choice(n, str(n)) for n in range(1, max(1, stock[source]) + 1)]),
    )


def _abilities(board: Board) -> list[Group]:
    rules, vessel, who = board.rules, board.battle.acting, board.plan.member
    known = [rules.ability[a] for a in dict.fromkeys(vessel.ship.abilities) if a in rules.ability]
    abilities = [
        offer(
            board,
            commands.UseAbility(each.id, who),
            each.name,
            word("costs", effects=_effects(board, each), cost=each.cost),
        )
        for each in known
    ]
    orders = [
        offer(board, commands.Order(each.id, who), each.name, _effects(board, each))
        for each in rules.order.values()
    ]
    demands = []
    if target := board.target:
        demands = [offer(board, commands.Demand(target.number, who), word("demand"), target.name)]
    return [
        *group(board, "abilities", "abilities", abilities),
        *group(board, "orders", "orders", orders),
        *group(board, "talks", "negotiation", demands),
    ]


def _manoeuvre(board: Board) -> list[Group]:
    turn, who = board.battle.current, board.plan.member
    if turn.flown and turn.phase == "manoeuvre":
        helm = [offer(board, commands.Move((step,)), word(f"step_{step}")) for step in _HELM]
        return group(board, "helm", "movement", helm)
    plain = offer(board, commands.Manoeuvre("", who), word("plain"), word("plain_note"))
    stunts = [
        offer(board, commands.Manoeuvre(each.id, who), each.name, _effects(board, each))
        for each in board.rules.stunt.values()
    ]
    return [
        *group(board, "manoeuvre", "manoeuvre", [plain]),
        *group(board, "stunts", "stunts", stunts),
    ]


def _attack(board: Board) -> list[Group]:
    rules, vessel, target = board.rules, board.battle.acting, board.target
    if target is None:
        return []
    unseen = None if target.known_to(vessel.team) else Phrase("battle.not_scanned")
    modules = stats.profile(target, rules).parts
    aim = board.plan.aim if board.plan.aim in modules and not unseen else None
    aims = [choice(n, compartment_name(target, n, rules), unseen) for n in modules]
    shots = [
        offer(
            board,
            commands.Fire(number, target.number, aim, board.plan.member),
            part.module.name,
            listed(weapon_facts(vessel, part, rules)),
        )
        for number, part in stats.profile(vessel, rules).parts.items()
        if part.module.weapon
    ]
    shots.sort(key=lambda shot: shot.why_not is not None)
    if not shots:
        return [Group("fire", word("unarmed"), rules.link("attack"), ())]
    title = word("fire_on", ship=target.name, cells=board.distance_to(target))
    aiming = field("aim", aim, [choice(None, word("anywhere")), *aims])
    return [Group("fire", title, rules.link("attack"), shots, [aiming])]


def _crew(board: Board) -> list[Group]:
    rules, vessel, who = board.rules, board.battle.acting, board.plan.member
    rooms = range(1, len(systems.plan(vessel.ship, rules)) + 1)
    room = board.plan.room if board.plan.room and board.plan.room in rooms else 1
    places = [choice(n, compartment_name(vessel, n, rules)) for n in rooms]
    walk = offer(board, commands.Walk(room, who), word("walk"))
    leaving = [
        offer(board, commands.Withdraw(), word("withdraw")),
        offer(board, commands.Surrender(), word("surrender")),
    ]
    return [
        *group(board, "walking", "crew_move", [walk] if rooms else [], field("room", room, places)),
        *_repairs(board),
        *group(board, "boarding", "boarding", _boarding(board)),
        *group(board, "leaving", "end", leaving),
    ]


def _boarding(board: Board) -> list[Offer]:
    battle, who = board.battle, board.plan.member
    vessel = battle.acting
    jobs = [offer(board, commands.Prepare(who), word("prepare"))]
    for other in battle.vessels:
        near = grid.distance(vessel.cell, other.cell) <= board.rules.constants.boarding_range
        if other is board.target or (near and other.on_map and other.team != vessel.team):
            jobs.append(offer(board, commands.Board(other.number, who), word("board"), other.name))
    for member, hand in enumerate(vessel.crew):
        if hand.aboard and not hand.captive:
            host = battle.vessel(hand.aboard)
            jobs.append(offer(board, commands.Board(vessel.number, member), word("come_back")))
            jobs += [
                offer(board, commands.Sabotage(n, member), word("sabotage"), part.module.name)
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
