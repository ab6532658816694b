"""Numbers that say how well they are known, and the distributions that they come from."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import fsum, sqrt
from typing import Literal, NamedTuple

Method = Literal["exact", "bounded", "estimated"]

# How much of each outcome there is, as counts or as probabilities.
Weights = Mapping[int, float]

Z_95 = 1.959963984540054


class Figure(NamedTuple):
    """A value; its range unless it is exact; and, for a mean, the standard deviation."""

    value: float | Fraction
    low: float | None = None
    high: float | None = None
    sd: float | None = None

    def times(self, factor: float) -> "Figure":
        low, high, sd = (None if part is None else part * factor for part in self[1:])
        return Figure(self.value * factor, low, high, sd)


def between(low: float, high: float, sd: float | None = None) -> Figure:
    return Figure((low + high) / 2, low, high, sd)


def estimated_chance(hits: float, trials: int) -> Figure:
    """The share of hits with Wilson's 95% interval, which stays honest at 0 and at 1."""
    share, pull = hits / trials, Z_95 * Z_95 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    low = 0.0 if hits == 0 else centre - reach
    return Figure(share, low, 1.0 if hits == trials else centre + reach)


def estimated_mean(mean: float, sd: float, trials: int) -> Figure:
    """A sample's mean with its 95% interval; `sd` is the sample's own, uncorrected."""
    reach = Z_95 * sd / sqrt(max(1, trials - 1))
    return Figure(mean, mean - reach, mean + reach, sd)


def mean_and_sd(weights: Weights) -> tuple[float, float]:
    total = fsum(weights.values())
    mean = fsum(value * weight for value, weight in weights.items()) / total
    squares = fsum((value - mean) * (value - mean) * weight for value, weight in weights.items())
    return mean, sqrt(squares / total)


def exact_mean(weights: Mapping[int, int]) -> Figure:
    total = sum(weights.values())
    mean = Fraction(sum(value * weight for value, weight in weights.items()), total)
    square = Fraction(sum(value * value * weight for value, weight in weights.items()), total)
    return Figure(mean, sd=sqrt(square - mean * mean))


def quantiles(weights: Weights, shares: Sequence[float]) -> list[int]:
    """For each share, the least value that has so much of the weight at or below it."""
    values = sorted(weights)
    running = list(accumulate(weights[value] for value in values))
    return [values[bisect_left(running, share * running[-1])] for share in shares]
