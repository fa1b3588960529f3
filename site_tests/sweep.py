"""Splits many like cases between `make test` and `make sweep`."""

from random import Random

import pytest


def sampled(cases, count):
    """For `parametrize` with one name: a fixed sample runs always, and the rest in the sweep."""
    cases = list(cases)
    usual = Random(7).sample(range(len(cases)), count)
    return [
        pytest.param(case, marks=() if place in usual else pytest.mark.sweep)
        for place, case in enumerate(cases)
    ]
