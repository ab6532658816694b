"""The chi-square distribution's upper tail, and the power of a test that uses it."""

from collections.abc import Callable
from functools import cache
from math import erfc, exp, fsum, lgamma, log, sqrt


def p_value(statistic: float, degrees: int) -> float:
    """The chance of a statistic at least this large.

    For whole degrees of freedom the incomplete gamma function is a finite sum.
    """
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    odd = degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    terms = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + (erfc(sqrt(half)) if odd else 0.0))


@cache
def noncentrality_needed(degrees: int, level: float, power: float) -> float:
    """How far a bias must raise the statistic's mean to be found with the chance `power`.

    A biased statistic is a Poisson mixture of plain ones, with 0, 2, 4… more degrees of freedom.
    """
    most = 2 * degrees + 50
    critical = _least(lambda statistic: p_value(statistic, degrees) <= level, most)
    tails = [p_value(critical, degrees + 2 * extra) for extra in range(most)]

    def is_found(noncentrality: float) -> bool:
        mean = noncentrality / 2
        weights = (exp(extra * log(mean) - mean - lgamma(extra + 1)) for extra in range(most))
        return fsum(weight * tail for weight, tail in zip(weights, tails, strict=True)) >= power

    return _least(is_found, most)


def _least(is_enough: Callable[[float], bool], most: float) -> float:
    """By halving the range from 0 to `most`."""
    low, high = 0.0, most
    for _ in range(36):
        middle = (low + high) / 2
        low, high = (low, middle) if is_enough(middle) else (middle, high)
    return high
