"""The chi-square distribution's upper tail."""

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
