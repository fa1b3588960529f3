"""What a battle has left to see to: its report, the repairs, and a ship that cannot fly."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.port import aftermath, commands, prices, repairs
from rules_core.sverdlovsk.port.visit import Visit
from rules_core.sverdlovsk.ships import condition
from rules_core.sverdlovsk.ships.ship import Spoil
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.controls.notes import RuleNote, rule_note
from rules_core.tools.sverdlovsk.port.quay import Quay

caption = Area("port_page")


@dataclass
class Sum:
    what: Wordable
    amount: Wordable


@dataclass
class Aftermath:
    title: Wordable
    result: str
    verdict: Wordable
    choices: Sequence[Field]
    sums: Sequence[Sum]
    claim: Action
    rule: RuleNote


@dataclass
class Repairs:
    each: Sequence[Action]
    everything: Action | None
    discount: Wordable


@dataclass
class Grounded:
    why: Wordable
    ways: Sequence[Action]
    rule: RuleNote


def report(quay: Quay) -> Aftermath | None:
    if not quay.ship.reports:
        return None
    oldest = quay.ship.reports[0]
    chosen = [_choice(quay, n, spoil) for n, spoil in enumerate(oldest.spoils)]
    settle = commands.Settle(quay.place, tuple(take for take, _ in chosen))
    quote = quay.quote(settle)
    return Aftermath(
        oldest.title,
        oldest.result,
        caption(f"result_{oldest.result}"),
        [field for _, field in chosen if field],
        _sums(quote.visit) if quote.visit else (),
        Action("settle", caption("settle"), settle, quote.why_not, cost=quote.price),
        rule_note("spoils" if oldest.spoils else "pay", quay.rules),
    )


def _sums(visit: Visit) -> list[Sum]:
    paid = (
        Sum(what, caption("gain", n=amount) if amount else "—") for what, amount in visit.entries
    )
    return [*paid, *(Sum(what, "") for what in visit.notes)]


def _choice(quay: Quay, number: int, spoil: Spoil) -> tuple[commands.Take, Field | None]:
    """A choice lapses with the report that it was made for."""
    rules, key = (
        quay.rules,
        f"{quay.place}-{len(quay.ship.reports)}-{quay.port.last_number}-{number}",
    )
    name = condition.called(spoil.ship, rules)
    choices = [
        Choice(
            p.compartment,
            caption("valued", name=p.module.name, n=prices.of_module(p.module.id, rules)),
        )
        for p in aftermath.salvageable(spoil, rules)
    ]
    if spoil.prize and not spoil.recorded:
        choices = [
            Choice(0, caption("hand_in", n=prices.prize_money(spoil.ship, rules))),
            Choice(1, caption("buy_prize", n=prices.of_prize(spoil.ship, rules))),
        ]
    elif choices:
        choices.append(Choice(0, caption("take_nothing")))
    else:
        return commands.Take(), None
    picked = quay.picked.takes.get(key)
    value = picked if any(picked == each.id for each in choices) else choices[0].id
    assert isinstance(value, int)
    take = commands.Take(buy=bool(value)) if spoil.prize else commands.Take(value or None)
    label = caption("prize" if spoil.prize else "wreck", ship=name)
    pick = Pick({"takes": {key: value}})
    return take, field_of(
        pick, f"takes.{key}", label, "select", id=f"take-{number}", choices=choices
    )


def needs(quay: Quay) -> Repairs | None:
    found = list(repairs.needs(quay.ship, quay.place, quay.rules))
    each = [action for need in found if (action := _need(quay, need))]
    if not each:
        return None
    everything = quay.offer("put-right", caption("put_right"), commands.PutRight(quay.place))
    discount = prices.repair_discount(quay.ship, quay.rules)
    note = caption("discount", n=discount) if discount else ""
    return Repairs(each, everything if len(each) > 1 else None, note)


def _need(quay: Quay, need: repairs.Need) -> Action | None:
    """A crew that cannot pay for the whole hull is offered as much of it as it can."""
    if isinstance(need, commands.RepairHull) and (
        point := prices.hull_repair(quay.ship, 1, quay.rules)
    ):
        need = commands.RepairHull(
            need.ship, min(need.points, quay.crew.money // point) or need.points
        )
    quote = quay.quote(need)
    if quote.visit is None:
        return None
    return Action(need.do, quote.visit.entries[0][0], need, quote.why_not, cost=quote.price)


def grounded(quay: Quay) -> Grounded | None:
    ship = quay.ship
    if not condition.why_grounded(ship, quay.rules):
        return None
    ways = [quay.offer("start-over", caption("start_over"), commands.StartOver(quay.place))]
    if ship.lost == "captured":
        ways.insert(
            0, quay.offer("ransom-ship", caption("ransom"), commands.RansomShip(quay.place))
        )
    why = caption(f"is_{ship.lost or 'disabled'}")
    return Grounded(why, ways, rule_note("starting_over", quay.rules))
