"""What stands between an advertised prize and the winner: the cash value, tax and sharing."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ..settings.declared import Settings
from ..settings.kinds import money, whole
from .formats import Format
from .prizes import MOST_PRIZE

MOST_SOLD = 10**11
_MILLION = 1_000_000


class Deductions(NamedTuple):
    """The defaults take nothing off. `cash` and `tax` are shares of 1."""

    cash: Fraction = Fraction(1)
    tax: Fraction = Fraction(0)
    tax_over: Fraction = Fraction(0)
    # The other lines in the draw, each picked at random. `None` for those usual at the jackpot.
    sold: int | None = 0

    def after_tax(self, prize: Fraction) -> Fraction:
        """A prize above the threshold is taxed in full, and not just on the excess."""
        return prize * (1 - self.tax) if prize > self.tax_over else prize


class DeductionSettings(Settings):
    cash = money("Cash value (%)", 100, default=100)
    tax = money("Tax (%)", 100, default=0)
    tax_over = money("Tax prizes over", MOST_PRIZE, default=0)
    sold = whole("Other lines sold", 0, MOST_SOLD, default=None)

    def deductions(self, game: Format) -> Deductions:
        cash, tax = Fraction(self.cash, 100), Fraction(self.tax, 100)
        is_alone = not game.shares_jackpot or (self.sold is None and not game.sales)
        sold = 0 if is_alone else self.sold
        return Deductions(cash, tax, Fraction(self.tax_over), sold)


def usual_sales(known: Sequence[tuple[float, float]], jackpot: Fraction) -> int:
    """On a straight line between the known points. Past the last, in proportion to the jackpot.

    A point is a jackpot and the lines sold, in millions. docs/lotto.md says how far to trust them.
    """
    millions = max(float(jackpot) / _MILLION, known[0][0])
    for (lower, fewer), (higher, more) in pairwise(known):
        if millions <= higher:
            sold = fewer + (more - fewer) * (millions - lower) / (higher - lower)
            return round(sold * _MILLION)
    highest, most = known[-1]
    return round(most * millions / highest * _MILLION)


def highest_known_jackpot(known: Sequence[tuple[float, float]]) -> int:
    return round(known[-1][0] * _MILLION)
