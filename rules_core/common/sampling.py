"""How far a share counted in simulated play can be trusted."""

from math import sqrt

Z_95 = 1.96
"""Standard deviations for 95% confidence."""


def margin_of_error(count: int, runs: int) -> float:
    """To the far end of Wilson's interval, so that "never seen" is not taken for "never"."""
    share, weight = count / runs, Z_95**2 / runs
    centre = (share + weight / 2) / (1 + weight)
    spread = Z_95 * sqrt(share * (1 - share) / runs + weight / (4 * runs)) / (1 + weight)
    return abs(centre - share) + spread
