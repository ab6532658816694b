"""Independent repeats of one chance: how many hits they come to, and their longest run."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from math import fsum
from typing import NamedTuple

from .figures import quantiles

# The share of series whose hits lie within the usual range, at the least.
USUAL_SHARE = 0.95

# A count that is this much rarer than the likeliest is left out.
_NEGLIGIBLE = 1e-30


def further_counts(
    chance: Fraction | float, trials: int, hits: int, direction: int, least: float
) -> Iterator[tuple[int, float]]:
    """The counts from `hits` up (1) or down (-1), each with its chance as a share of that one's.

    Each follows from its neighbour's. So a hundred million trials need neither a huge number nor
    a logarithm. They end with the first share under `least`.
    """
    if chance in (0, 1):
        return
    share, odds = 1.0, float(chance / (1 - chance))
    while share > least and 0 <= hits + direction <= trials:
        if direction > 0:
            share = share * odds * (trials - hits) / (hits + 1)
        else:
            share = share / odds * hits / (trials - hits + 1)
        hits += direction
        yield hits, share


def hit_chances(
    chance: Fraction | float, trials: int, least: float = _NEGLIGIBLE
) -> dict[int, float]:
    """The chance of each number of hits, by the binomial distribution; fewest first."""
    likeliest = min(trials, int((trials + 1) * chance))
    weights = {likeliest: 1.0}
    for direction in (-1, 1):
        weights.update(further_counts(chance, trials, likeliest, direction, least))
    total = fsum(weights.values())
    return {count: weights[count] / total for count in sorted(weights)}


def usual_hits(chance: float, trials: int) -> tuple[int, int]:
    """The fewest and the most hits that are usual: the middle of the binomial distribution."""
    tail = (1 - USUAL_SHARE) / 2
    fewest, most = quantiles(hit_chances(chance, trials), (tail, 1 - tail))
    return fewest, most


class LongestRun(NamedTuple):
    start: int
    length: int


def longest_run(hits: Iterable[bool], *, either: bool = False) -> LongestRun:
    """The first of the longest runs of hits; with `either`, of hits or of misses."""
    longest, start = LongestRun(0, 0), 0
    for is_hit, trials in groupby(hits):
        length = len(list(trials))
        if (is_hit or either) and length > longest.length:
            longest = LongestRun(start, length)
        start += length
    return longest
