"""Whether a history's balls came up as evenly as a fair drum's would."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from ...errors import BadInput
from ...probability.chi_square import p_value
from ...probability.figures import Z_95

# Below this many expected appearances of each ball, the chi-square curve is a rough guide only.
ENOUGH_EXPECTED = 5


class Fairness(NamedTuple):
    """`band` holds about 95% of the counts of a fair drum."""

    counts: dict[int, int]
    expected: float
    band: tuple[float, float]
    chi_square: float
    degrees: int
    p_value: float


def fairness(draws: Sequence[Sequence[int]], balls: int, drawn: int) -> Fairness:
    if drawn >= balls:
        raise BadInput("drawn", "every ball comes up in every draw, so there is nothing to test")
    seen = Counter(ball for draw in draws for ball in draw)
    counts = {ball: seen[ball] for ball in range(1, balls + 1)}
    expected = Fraction(len(draws) * drawn, balls)
    pearson = sum((count - expected) ** 2 for count in counts.values()) / expected
    # A ball cannot come twice in a draw, so counts vary less than Pearson's test assumes.
    statistic = float(pearson * (balls - 1) / (balls - drawn))
    reach = Z_95 * sqrt(expected * (1 - Fraction(drawn, balls)))
    band = max(0.0, expected - reach), expected + reach
    # Rounded, because the last digit of an exponential differs between CPython and Pyodide.
    tail = float(f"{p_value(statistic, balls - 1):.11g}")
    return Fairness(counts, float(expected), band, statistic, balls - 1, tail)
