"""Exact distributions: each total with its probability, in ascending order of totals.

An exploding die has no highest total. Its distribution ends where all that is left out
is below NEGLIGIBLE, which is finer than a float near 1 can tell.
"""

from collections.abc import Sequence
from math import ceil, fsum, log
from operator import mul
from typing import TypeAlias

Distribution: TypeAlias = dict[int, float]

NEGLIGIBLE = 1e-18


def explosion_depth(sides: int) -> int:
    """How many throws of one exploding die can matter."""
    return ceil(log(NEGLIGIBLE) / -log(sides))


def exploding_die(sides: int) -> Distribution:
    chances: Distribution = {}
    for depth in range(explosion_depth(sides)):
        totals = range(depth * sides + 1, (depth + 1) * sides)
        chances.update(dict.fromkeys(totals, 1 / sides ** (depth + 1)))
    return chances


def plain_pool(count: int, sides: int) -> Distribution:
    """The sum of `count` dice, counted in whole numbers in one pass.

    The ways are the coefficients of P = ((1 - x^s) / (1 - x))^n. Comparing P' with P gives
    each coefficient from three earlier ones, and the second half mirrors the first.
    """
    span = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(1, span // 2 + 1):
        ways.append(
            (
                (k - 1 + count) * ways[-1]
                + (k - sides - count * sides) * ways[-sides]
                + (span + sides + 1 - k) * ways[-sides - 1]
            )
            // k
        )
    every = sides**count
    half = [way / every for way in ways[sides:]]
    return dict(enumerate(half + half[: (span + 1) // 2][::-1], count))


def exploding_pool(count: int, sides: int) -> Distribution:
    """Each die ends on a face below the top one, whatever number of top faces came first."""
    if count == 1:
        return exploding_die(sides)
    return add(trimmed(plain_pool(count, sides - 1)), _top_faces(count, sides))


def _top_faces(count: int, sides: int) -> Distribution:
    """What all the explosions add: `sides` times a negative binomial count."""
    likeliest = (count - 1) // (sides - 1)
    weights = [1.0]
    for k in range(likeliest, 0, -1):
        weights.append(weights[-1] * k * sides / (count + k - 1))
    weights.reverse()
    while weights[-1] > NEGLIGIBLE / 10:
        k = len(weights)
        weights.append(weights[-1] * (count + k - 1) / (k * sides))
    whole = fsum(weights)
    return trimmed({k * sides: weight / whole for k, weight in enumerate(weights)})


def trimmed(chances: Distribution) -> Distribution:
    """Without the totals that are too rare to change any answer."""
    least = NEGLIGIBLE / 1000
    return {total: chance for total, chance in chances.items() if chance > least}


def shift(chances: Distribution, by: int) -> Distribution:
    return {total + by: chance for total, chance in chances.items()} if by else chances


def negate(chances: Distribution) -> Distribution:
    return {-total: chance for total, chance in reversed(chances.items())}


def add(first: Distribution, second: Distribution) -> Distribution:
    """The sum of two independent totals."""
    if len(first) < len(second):
        first, second = second, first
    if len(second) == 1:
        ((by, weight),) = second.items()
        return {total + by: chance * weight for total, chance in first.items()}
    if _span(first) > 2 * len(first) or _span(second) > len(first) * len(second):
        return _pairwise(first, second, product=False)
    row, low = _row(first), min(first) + min(second)
    sums = (
        _slide(row, _row(second))
        if len(second) > 16 and _span(second) < 1.5 * len(second)
        else _stack(row, second)
    )
    return {total: chance for total, chance in enumerate(sums, low) if chance}


def multiply(first: Distribution, second: Distribution) -> Distribution:
    return _pairwise(first, second, product=True)


def _span(chances: Distribution) -> int:
    return next(reversed(chances)) - next(iter(chances)) + 1


def _row(chances: Distribution) -> list[float]:
    low = next(iter(chances))
    return [chances.get(total, 0.0) for total in range(low, low + _span(chances))]


def _slide(long: list[float], short: list[float]) -> list[float]:
    """Convolution as dot products, which run in C: the fastest way for two full rows."""
    if len(long) < len(short):
        long, short = short, long
    size, back = len(short), short[::-1]
    rising = [sum(map(mul, long, back[start:])) for start in range(size - 1, 0, -1)]
    return rising + [sum(map(mul, long[at : at + size], back)) for at in range(len(long))]


def _stack(row: list[float], weights: Distribution) -> list[float]:
    """Convolution as one shifted copy of the row for each total: best where those are few."""
    size, low = len(row), next(iter(weights))
    sums = [0.0] * (size + _span(weights) - 1)
    for total, weight in weights.items():
        place = slice(total - low, total - low + size)
        sums[place] = [old + weight * new for old, new in zip(sums[place], row, strict=True)]
    return sums


def _pairwise(first: Distribution, second: Distribution, *, product: bool) -> Distribution:
    chances: Distribution = {}
    for b, weight in second.items():
        for a, chance in first.items():
            total = a * b if product else a + b
            chances[total] = chances.get(total, 0.0) + chance * weight
    return dict(sorted(chances.items()))


def highest(members: Sequence[Distribution]) -> Distribution:
    """The best of several independent totals."""
    best = members[0]
    for other in members[1:]:
        merged: Distribution = {}
        best_below = other_below = 0.0
        for total in sorted(best.keys() | other.keys()):
            best_here, other_here = best.get(total, 0.0), other.get(total, 0.0)
            other_up_to = other_below + other_here
            if chance := best_here * other_up_to + best_below * other_here:
                merged[total] = chance
            best_below += best_here
            other_below = other_up_to
        best = merged
    return best


def at_least(chances: Distribution, target: int) -> float:
    return min(1.0, fsum([chance for total, chance in chances.items() if total >= target]))


def mean(chances: Distribution) -> float:
    """Measured from the likeliest total, so that a large mean loses no digits."""
    centre = max(chances, key=chances.__getitem__)
    return centre + fsum([(total - centre) * chance for total, chance in chances.items()])
