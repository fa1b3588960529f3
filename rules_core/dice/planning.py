"""Plans the working out of an expression's odds, so that slow ones are refused before any work.

Cost is counted in steps of about one multiplication and addition of floats.
"""

from collections.abc import Callable
from functools import reduce
from math import log2, sqrt
from typing import NamedTuple

from rules_core.common.wording import Refusal
from rules_core.dice import distributions as of
from rules_core.dice.distributions import Distribution
from rules_core.dice.expression import Group, Pool, Sum, Term, reach
from rules_core.dice.keeping import kept_of_group, kept_of_pool

MOST_STEPS = 50_000_000
"""About a second on a desktop, and two or three in the browser."""
MOST_TOTALS = 100_000


class Found(NamedTuple):
    chances: Distribution
    mean: float
    """Carried along from the parts, which is more exact than reading it off the whole."""


class Plan(NamedTuple):
    totals: float
    """About how many different totals there are."""
    span: float
    """About how far apart the lowest and the highest are."""
    steps: float
    work: Callable[[], Found]


def carry_out(plan: Plan) -> Found:
    if plan.steps > MOST_STEPS:
        raise Refusal("odds.too_slow")
    if plan.totals > MOST_TOTALS:
        raise Refusal("odds.too_wide", limit=MOST_TOTALS)
    return plan.work()


def ready(chances: Distribution) -> Plan:
    span = max(chances) - min(chances) + 1
    return Plan(len(chances), span, 0, lambda: Found(chances, of.mean(chances)))


def plan_sum(node: Sum) -> Plan:
    plans = [_term(term) if sign > 0 else negated(_term(term)) for sign, term in node.terms]
    if node.modifier or not plans:
        plans.append(ready({node.modifier: 1.0}))
    return reduce(added, sorted(plans, key=lambda plan: plan.span))


def negated(plan: Plan) -> Plan:
    def work() -> Found:
        chances, mean = plan.work()
        return Found(of.negate(chances), -mean)

    return Plan(plan.totals, plan.span, plan.steps + 4 * plan.totals, work)


def added(first: Plan, second: Plan) -> Plan:
    def work() -> Found:
        a, b = first.work(), second.work()
        return Found(of.add(a.chances, b.chances), a.mean + b.mean)

    pairs, span = first.totals * second.totals, first.span + second.span - 1
    totals = min(pairs, span)
    steps = (1.5 if span < 1.5 * (first.totals + second.totals) else 6) * pairs + 20 * totals
    return Plan(totals, span, first.steps + second.steps + steps, work)


def _multiplied(first: Plan, second: Plan) -> Plan:
    def work() -> Found:
        a, b = first.work(), second.work()
        return Found(of.multiply(a.chances, b.chances), a.mean * b.mean)

    pairs = first.totals * second.totals
    return Plan(pairs, first.span * second.span, first.steps + second.steps + 25 * pairs, work)


def _term(term: Term) -> Plan:
    if isinstance(term, Pool):
        return _pool(term) if term.keep == term.count else _kept_pool(term)
    if isinstance(term, Group):
        return _group(term)
    factors = [plan_sum(factor) for factor in term.factors]
    product = reduce(_multiplied, [*factors, ready({term.scale: 1.0})])
    # Products lie further apart the further their factors are from zero.
    distance = reach(term) if len(factors) > 1 else 0
    return product._replace(span=product.span * max(1, abs(term.scale)) + distance)


def _counting(count: int, sides: int) -> float:
    """The steps of `plain_pool`, whose whole numbers grow with the dice."""
    return 80 + count * sides * (12 + count * log2(sides) / 50)


def _explosions(count: int, sides: int) -> float:
    """How many different numbers of explosions are worth counting."""
    return 1.2 * of.explosion_depth(sides) + 15 * sqrt(count * sides) / (sides - 1)


def _pool(pool: Pool) -> Plan:
    count, sides = pool.count, pool.sides
    if not pool.explodes:
        totals, mean = count * (sides - 1) + 1, count * (sides + 1) / 2
        steps = _counting(count, sides)
        return Plan(totals, totals, steps, lambda: Found(of.plain_pool(count, sides), mean))
    last_faces, explosions = min(count, 6 * sqrt(count)) * sides, _explosions(count, sides)
    span = last_faces + explosions * sides
    steps = _counting(count, sides) + 2.5 * last_faces * explosions + 10 * span
    mean = count * sides * (sides + 1) / (2 * (sides - 1))
    return Plan(span, span, steps, lambda: Found(of.exploding_pool(count, sides), mean))


def _kept_pool(pool: Pool) -> Plan:
    count, sides, keep = pool.count, pool.sides, pool.keep
    faces = sides * of.explosion_depth(sides) if pool.explodes else sides
    steps: float = 12 * faces * (count + 10) * (keep + 1)
    if not pool.explodes:
        span: float = keep * sides
        steps += sides * (keep - 1) * 1.5 * _counting(keep // 2, sides // 2 + 1)
    elif pool.highest:
        span = sides * (keep + _explosions(keep, sides))
        steps += faces * (keep - 1) * span * 5 + sides * max(0, keep - 2) * span * faces * 0.7
    else:
        # The threshold is seldom high: all the dropped dice would have to be higher still.
        reached = min(faces, sides * 2 + 1.5 * faces / (count - keep + 1))
        span = keep * reached
        steps += reached * (keep - 1) * span * (4 + max(0, keep - 2) / keep * reached / 8)
    return Plan(span, span, steps, lambda: _with_mean(kept_of_pool(pool)))


def _group(group: Group) -> Plan:
    members, keep = [plan_sum(member) for member in group.members], group.keep
    if keep == group.count:
        return reduce(added, members)

    def work() -> Found:
        found = [member.work().chances for member in members]
        return _with_mean(kept_of_group(found, keep, group.highest))

    thresholds = sum(member.totals for member in members)
    largest = max(member.totals for member in members)
    widest = max(member.span for member in members)
    # Members may lie far apart, so each choice of them can bring totals of its own.
    choices = min(keep * group.count, 2 ** (group.count - keep + 1))
    totals = thresholds if keep == 1 else choices * min(keep * widest, largest ** min(keep, 9))
    steps = sum(member.steps for member in members) + 15 * thresholds * group.count
    if keep > 1:
        states = group.count * keep * (keep + 1) / 2
        growth = (keep - 2) / keep * largest * totals / choices / 50
        steps += thresholds * states * (100 + 3 * largest + growth)
    return Plan(totals, max(totals, keep * widest), steps, work)


def _with_mean(chances: Distribution) -> Found:
    return Found(chances, of.mean(chances))
