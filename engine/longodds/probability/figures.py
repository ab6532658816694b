"""Numbers that say how well they are known, and the statistics that give them."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import fsum, sqrt
from typing import Literal

Method = Literal["exact", "bounded", "estimated"]

# How much of each outcome there is, as counts or as probabilities.
Weights = Mapping[int, float]

Z_95 = 1.959963984540054
# The Poisson means at which 0, 1, 2 or 3 hits or more have a chance of 2.5%.
_LEAST_MEAN_FOR_HITS = (0.0, 0.0253, 0.2422, 0.6186)

# Below the first, a percentage is mostly zeros. Below the second, so is "1 in N".
LEAST_PERCENTAGE, ALMOST_NEVER = 0.001, 1e-15

_MOST_DIGITS = 18
_LONGEST_FRACTION_SHOWN = 24


@dataclass(frozen=True, repr=False)
class Figure:
    """A number that says how well it is known. `float(figure)` is its value."""

    # A `Fraction` where the answer is one.
    value: float | Fraction
    # The range that holds the truth, or its 95% interval; `None` if the value is exact.
    low: float | None = None
    high: float | None = None
    # For a mean: the standard deviation of one trial.
    sd: float | None = None
    # For a value too small or too large for a float, which then holds the nearest that it can.
    log10: float | None = None

    @property
    def fraction(self) -> str | None:
        """The value as text such as "11/81", if it is a fraction and that is short."""
        if not isinstance(self.value, Fraction):
            return None
        numerator, denominator = self.value.as_integer_ratio()
        is_short = max(abs(numerator), denominator) < 10**_MOST_DIGITS
        return f"{numerator}/{denominator}" if is_short else None

    def times(self, factor: float) -> "Figure":
        spread = (self.low, self.high, self.sd)
        low, high, sd = (None if part is None else part * factor for part in spread)
        if factor < 0:
            low, high, sd = high, low, sd and -sd
        return Figure(self.value * factor, low, high, sd)

    def taken_from(self, amount: float | Fraction) -> "Figure":
        low, high = (None if end is None else amount - end for end in (self.high, self.low))
        return Figure(amount - self.value, low, high, self.sd)

    def __float__(self) -> float:
        return float(self.value)

    def __format__(self, specification: str) -> str:
        return format(float(self), specification) if specification else repr(self)

    def __repr__(self) -> str:
        if self.log10 is not None:
            return scientific(self.log10)
        details = self._details()
        return self._text(float(self)) + (f" ({'; '.join(details)})" if details else "")

    def _text(self, number: float) -> str:
        return f"{number:,.0f}" if abs(number) >= 100_000 else f"{number:,.6g}"

    def _details(self) -> list[str]:
        details, fraction = [], self.fraction
        if fraction and len(fraction) <= _LONGEST_FRACTION_SHOWN and not fraction.endswith("/1"):
            details.append(fraction)
        if self.low is not None and self.high is not None:
            details.append(f"{self._text(self.low)} to {self._text(self.high)}")
        if self.sd is not None:
            details.append(f"sd {self._text(self.sd)}")
        return details


class Probability(Figure):
    """A figure from 0 to 1. It is shown in per cent, or as "1 in N" where it is small."""

    def _text(self, number: float) -> str:
        if 0 < number < LEAST_PERCENTAGE:
            return f"1 in {1 / number:,.0f}" if number > ALMOST_NEVER else f"{number:.3g}"
        return f"{100 * number:.6g}%"


def scientific(log10: float) -> str:
    """A number, given by its logarithm, as in "5.8e-37"."""
    return f"{10 ** (log10 % 1):.3g}e{log10 // 1:+.0f}"


def between(low: float, high: float, sd: float | None = None) -> Figure:
    return Figure((low + high) / 2, low, high, sd)


def estimated_chance(hits: float, trials: int) -> Probability:
    """The share of hits, with a 95% interval that holds for rare things too."""
    low, high = _least_chance(hits, trials), 1 - _least_chance(trials - hits, trials)
    return Probability(hits / trials, low, high)


def _least_chance(hits: float, trials: int) -> float:
    """Wilson's lower end. For a few hits that is too high, and Poisson's serves."""
    if hits < len(_LEAST_MEAN_FOR_HITS):
        return _LEAST_MEAN_FOR_HITS[int(hits)] / trials
    share, pull = hits / trials, Z_95 * Z_95 / trials
    reach = Z_95 * sqrt((share * (1 - share) + pull / 4) / trials)
    return (share + pull / 2 - reach) / (1 + pull)


def estimated_mean(mean: float, sd: float, trials: int) -> Figure:
    """A sample's mean with its 95% interval; `sd` is the sample's own, uncorrected."""
    reach = Z_95 * sd / sqrt(max(1, trials - 1))
    return Figure(mean, mean - reach, mean + reach, sd)


def wary_mean(mean: float, sd: float, trials: int, least: float, most: float) -> Figure:
    """A sample's mean, with an interval that allows for rare values that the sample never met.

    Each end is found as if one more trial had given the `least` or the `most` possible. Where
    the sample shows no spread, that is the rule of three: the unseen may have a chance of 3 in n.
    """

    def with_one_more(value: float) -> tuple[float, float]:
        shift = (value - mean) / (trials + 1)
        variance = trials * (sd * sd / (trials + 1) + shift * shift)
        return mean + shift, Z_95 * sqrt(variance / trials)

    (lower, reach_down), (upper, reach_up) = with_one_more(least), with_one_more(most)
    usual = Z_95 * sd / sqrt(max(1, trials - 1))
    low, high = min(lower - reach_down, mean - usual), max(upper + reach_up, mean + usual)
    return Figure(mean, low, high, sd)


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
    running = list(accumulate([weights[value] for value in values]))
    return [values[bisect_left(running, share * running[-1])] for share in shares]
