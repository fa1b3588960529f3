"""Exact distributions of the best or worst few of several dice.

Both methods go through each value that the last kept die can have. Fewer than `keep` dice
beat that threshold; the total is the threshold `keep` times over, plus what those add to it.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import fsum

from rules_core.dice.distributions import (
    NEGLIGIBLE,
    Distribution,
    add,
    exploding_die,
    highest,
    negate,
    plain_pool,
    trimmed,
)
from rules_core.dice.expression import Pool

Excess = Callable[[int, int], Distribution]
"""Given a threshold and a number of dice that beat it: their sum, measured from the threshold."""


def kept_of_pool(pool: Pool) -> Distribution:
    count, keep = pool.count, pool.keep
    die = exploding_die(pool.sides) if pool.explodes else plain_pool(1, pool.sides)
    excess = _exploding_excess(pool, die) if pool.explodes else _plain_excess(pool)
    least = NEGLIGIBLE / 1e6 if pool.explodes else 0.0
    values = sorted(die, reverse=pool.highest)
    better = [0.0, *accumulate(die[value] for value in values)]
    no_better = [0.0, *accumulate(die[value] for value in reversed(values))][::-1]
    chances: Distribution = {}
    for place, threshold in enumerate(values):
        beating = _binomial(count, better[place], no_better[place])
        for many, weight in enumerate(beating[:keep]):
            if weight > least:
                level = _binomial(count - many, die[threshold], no_better[place + 1])
                weight *= sum(level[keep - many :])
            if weight > least:
                above = excess(threshold, many) if many else {0: 1.0}
                _pour(chances, above, weight, keep * threshold)
    return dict(sorted(chances.items()))


def _plain_excess(pool: Pool) -> Excess:
    if pool.highest:
        return lambda threshold, many: plain_pool(many, pool.sides - threshold)
    return lambda threshold, many: negate(plain_pool(many, threshold - 1))


def _exploding_excess(pool: Pool, die: Distribution) -> Excess:
    known: dict[int, list[Distribution]] = {}

    def excess(threshold: int, many: int) -> Distribution:
        if pool.highest:  # After an explosion a die starts afresh, so the sums repeat.
            threshold %= pool.sides
        if threshold not in known:
            beyond = [v for v in die if v != threshold and (v > threshold) == pool.highest]
            whole = fsum([die[value] for value in beyond])
            known[threshold] = [{value - threshold: die[value] / whole for value in beyond}]
        sums = known[threshold]
        while len(sums) < many:
            sums.append(trimmed(add(sums[-1], sums[0])))
        return sums[many - 1]

    return excess


def _binomial(count: int, yes: float, no: float) -> list[float]:
    """The chances of 0 to `count` yeses, built outwards from the likeliest so none overflows."""
    likeliest = min(count, int((count + 1) * yes / (yes + no)))
    weights = [1.0] * (count + 1)
    for k in range(likeliest, count):
        weights[k + 1] = weights[k] * (count - k) * yes / ((k + 1) * no)
    for k in range(likeliest, 0, -1):
        weights[k - 1] = weights[k] * k * no / ((count - k + 1) * yes)
    whole = fsum(weights)
    return [weight / whole for weight in weights]


def kept_of_group(members: Sequence[Distribution], keep: int, best: bool) -> Distribution:
    if not best:
        return negate(kept_of_group([negate(member) for member in members], keep, True))
    if keep == 1:
        return highest(members)
    chances: Distribution = {}
    for threshold in set().union(*members):
        for (_, reaching), excess in _around(threshold, members, keep).items():
            if reaching == keep:
                _pour(chances, excess, 1.0, keep * threshold)
    return dict(sorted(chances.items()))


def _around(
    threshold: int, members: Sequence[Distribution], keep: int
) -> dict[tuple[int, int], Distribution]:
    """By how many members beat the threshold and how many reach it: what they add to it."""
    states = {(0, 0): {0: 1.0}}
    for member in members:
        above = {value - threshold: chance for value, chance in member.items() if value > threshold}
        below = fsum([chance for value, chance in member.items() if value < threshold])
        following: dict[tuple[int, int], Distribution] = {}
        for (beating, reaching), excess in states.items():
            more = min(keep, reaching + 1)
            if below:
                _pour(following.setdefault((beating, reaching), {}), excess, below)
            if threshold in member:
                _pour(following.setdefault((beating, more), {}), excess, member[threshold])
            if above and excess and beating + 1 < keep:
                grown = add(dict(sorted(excess.items())), above)
                _pour(following.setdefault((beating + 1, more), {}), grown, 1.0)
        states = following
    return states


def _pour(into: Distribution, chances: Distribution, weight: float, offset: int = 0) -> None:
    for total, chance in chances.items():
        into[total + offset] = into.get(total + offset, 0.0) + chance * weight
