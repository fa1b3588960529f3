"""The count of successes and failures that decides whether the dying live."""

from typing import Literal, TypeAlias

from rules_core.kosmos.checks import Verdict
from rules_core.kosmos.people.character import CLEAN_TRACK as CLEAN_TRACK
from rules_core.kosmos.people.character import Track as Track
from rules_core.kosmos.rules import Rules

Roller: TypeAlias = Literal["patient", "medic", "token"]
Fate: TypeAlias = Literal["dying", "stable", "dead"]


def successes(verdict: Verdict) -> int:
    """A success counts once, and each raise once more."""
    return 1 + verdict.raises if verdict.success else 0


def marked(track: Track, gained: int, roller: Roller, rules: Rules) -> Track:
    """The track after a roll with `gained` successes; none is a failure."""
    reading, c = rules.house_rules.medic, rules.constants
    forgiven = roller == "token" or (roller == "medic" and reading == "successes_only")
    counts = [track.successes, track.failures, track.medic_successes, track.medic_failures]
    place = 2 if roller == "medic" and reading == "own_track" else 0
    counts[place] = min(counts[place] + gained, c.successes_to_stabilise)
    if not gained and not forgiven:
        counts[place + 1] = min(counts[place + 1] + 1, c.failures_to_die)
    return Track(*counts)


def fate(track: Track, rules: Rules) -> Fate:
    """Successes are looked at first: tokens can still buy them after the last failure."""
    if max(track.successes, track.medic_successes) >= rules.constants.successes_to_stabilise:
        return "stable"
    if max(track.failures, track.medic_failures) >= rules.constants.failures_to_die:
        return "dead"
    return "dying"
