import itertools
import math

import pytest

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.grid import Pose, Prices, Route

NEARBY = [(x, y) for x in range(-6, 7) for y in range(-6, 7) if (x, y) != (0, 0)]
METRICS = ("one", "alternating", "two")


def degrees_off(cell, bearing):
    return abs((math.degrees(math.atan2(cell[0], -cell[1])) - bearing + 180) % 360 - 180)


@pytest.mark.parametrize("heading", range(8))
def test_arcs_are_quarter_circles_that_turn_with_the_ship_and_share_their_boundaries(heading):
    middles = {"bow": 0, "starboard": 90, "stern": 180, "port": 270}
    for x, y in NEARBY:
        expected = {
            side for side, at in middles.items() if degrees_off((x, y), heading * 45 + at) < 45.001
        }
        assert set(grid.sides_facing(Pose(3, -2, heading), (x + 3, y - 2))) == expected


@pytest.mark.parametrize("heading", range(8))
def test_twelve_of_the_forty_eight_nearest_cells_lie_in_two_arcs(heading):
    arcs = [grid.arc_cells(Pose(0, 0, heading), side, 3) for side in grid.SIDES]
    assert (len(set().union(*arcs)), sum(map(len, arcs))) == (48, 60)


def test_a_ship_s_own_cell_is_on_no_side():
    assert grid.sides_facing(Pose(1, 1, 3), (1, 1)) == ()


def test_distance_follows_the_price_of_diagonals():
    assert [grid.distance((0, 0), (-3, 4), metric) for metric in METRICS] == [4, 5, 7]


def test_a_cell_has_eight_neighbours():
    assert sum(grid.adjacent((0, 0), cell) for cell in [*NEARBY, (0, 0)]) == 8


@pytest.mark.parametrize(("metric", "cost"), [("one", 4), ("alternating", 5), ("two", 7)])
def test_a_turn_costs_a_point_and_diagonals_cost_what_the_house_rule_says(metric, cost):
    route = grid.follow(Route(Pose(0, 0, 0)), ["right", *["forward"] * 3], Prices(metric))[-1]
    assert (route.end, route.cost) == (Pose(3, -3, 1), cost)


def test_alternating_diagonals_are_counted_over_the_whole_turn():
    start = Route(Pose(0, 0, 1), diagonals=1)
    assert grid.follow(start, ["forward"], Prices("alternating"))[-1].cost == 2


@pytest.mark.parametrize("prices", [*map(Prices, METRICS), Prices(turn=2)])
@pytest.mark.parametrize("free_turns", [0, 2])
def test_reachable_agrees_with_trying_every_sequence_of_steps(prices, free_turns):
    start, points = Route(Pose(0, 0, 1), free_turns=free_turns), 6 - free_turns
    blocked, cheapest = {(2, -2), (0, -1)}, {}
    for steps in itertools.product(grid.STEPS, repeat=6):
        for route in grid.follow(start, steps, prices):
            if route.cost > points or route.end.cell in blocked:
                break
            cheapest[route.end] = min(route.cost, cheapest.get(route.end, 99))
    found = grid.reachable(start, points, prices, blocked)
    assert {pose: route.cost for pose, route in found.items()} == cheapest
    assert all(grid.follow(start, r.steps, prices)[-1] == r for r in found.values())
