"""A sample of trials, to look at."""

from typing import NamedTuple

from ..probability.repeats import LongestRun, longest_run
from ..probability.rng import below, stream
from ..settings.kinds import Seeded
from .settings import CoverSettings, RunSettings

_MOST_DEALT = 1_000


class SampleSettings(RunSettings, CoverSettings, Seeded):
    """With `faces`, those are dealt. Without, hits are."""


class DealtTrials(NamedTuple):
    # The first trials: each a face from 1 up, or else 1 for a hit and 0 for a miss.
    results: list[int]
    hits: int
    longest: LongestRun
    distinct: int


def deal(request: SampleSettings) -> DealtTrials:
    """Some trials, dealt at random."""
    rng, chance = stream(request.seed), request.chance
    trials = range(min(request.trials, _MOST_DEALT))
    if request.is_set("faces"):
        results = [1 + below(rng, request.faces) for _ in trials]
    else:
        results = [int(below(rng, chance.denominator) < chance.numerator) for _ in trials]
    longest = longest_run((result == 1 for result in results), either=request.either)
    return DealtTrials(results, results.count(1), longest, len(set(results)))
