"""Whether a history's balls came up as evenly as a fair drum's would."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from types import MappingProxyType

from ...errors import BadInput
from ...probability.chi_square import p_value
from ...probability.figures import Z_95
from ...probability.results import Result

# Below this many expected appearances of each ball, the chi-square curve is a rough guide only.
_ENOUGH_EXPECTED = 5
# Counts that a fair drum gives at least this often are no sign of bias.
USUAL_CHANCE = 0.05


@dataclass(frozen=True, repr=False, kw_only=True)
class Fairness(Result):
    """A chi-square test of how often each ball came up."""

    chi_square: float
    degrees: int
    p_value: float
    verdict: str
    # How often a fair drum gives each ball on average, and the range of about 95% of its counts.
    expected: float
    band: tuple[float, float]
    outside_band: tuple[int, ...]
    counts: Mapping[int, int]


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
    low, high = max(0.0, expected - reach), expected + reach
    # Rounded, because the last digit of an exponential differs between CPython and Pyodide.
    tail = float(f"{p_value(statistic, balls - 1):.11g}")
    return Fairness(
        chi_square=statistic,
        degrees=balls - 1,
        p_value=tail,
        verdict=_verdict(tail, float(expected)),
        expected=float(expected),
        band=(low, high),
        outside_band=tuple(ball for ball, count in counts.items() if not low <= count <= high),
        counts=MappingProxyType(counts),
    )


def _verdict(tail: float, expected: float) -> str:
    if tail > 0.999:
        often = "in over 99.9% of"
    elif tail >= 0.001:
        often = f"in {tail:.1%} of"
    else:
        often = "in fewer than 1 in 1,000"
    odds = f"a fair drum gives counts at least this uneven {often} such histories."
    if tail >= USUAL_CHANCE:
        verdict = f"There is no sign of bias: {odds}"
    elif tail >= 0.001:
        verdict = f"This is unusual, but no proof of bias: {odds}"
    else:
        verdict = (
            f"This is too uneven for chance: {odds} Check the game and the columns before you "
            "suspect the drum."
        )
    if expected < _ENOUGH_EXPECTED:
        verdict += " With so few draws the test is only a rough guide."
    return verdict
