"""How lucky a run of draws was, by the number of prizes that it won.

Every line has the same chance in every round, so that number is binomial, however often the line
is changed. It is known even where the amounts are not.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import fsum
from typing import NamedTuple

from ...probability.figures import Method, Probability
from ...probability.repeats import hit_chances
from .odds import chance_ever

# The count that came up is possible, so no rounding may make the others certain.
_ALMOST_CERTAIN = 1 - 1e-15


class BestWin(NamedTuple):
    """The best tier won, and the chance of winning it or a better one in as many rounds."""

    tier: str
    chance: Probability


class PrizeLuck(NamedTuple):
    """The chances of fewer prizes than were won, of just as many, and of more."""

    method: Method
    prizes: int
    mean_prizes: float
    worse: Probability
    equal: Probability
    better: Probability
    best: BestWin | None = None


def prize_luck(chances: Mapping[str, Fraction], wins: Mapping[str, int], rounds: int) -> PrizeLuck:
    """`chances` has each tier that counts as a prize, best first, with its chance in one round."""
    any_prize = sum(chances.values(), Fraction(0))
    prizes = sum(wins.get(tier, 0) for tier in chances)
    by_count = hit_chances(any_prize, rounds)
    fewer = fsum(chance for count, chance in by_count.items() if count < prizes)
    more = fsum(chance for count, chance in by_count.items() if count > prizes)
    return PrizeLuck(
        method="exact",
        prizes=prizes,
        mean_prizes=float(any_prize * rounds),
        worse=Probability(min(fewer, _ALMOST_CERTAIN)),
        equal=Probability(by_count.get(prizes, 0.0)),
        better=Probability(min(more, _ALMOST_CERTAIN)),
        best=_best_win(chances, wins, rounds),
    )


def _best_win(
    chances: Mapping[str, Fraction], wins: Mapping[str, int], rounds: int
) -> BestWin | None:
    as_good = Fraction(0)
    for tier, chance in chances.items():
        as_good += chance
        if wins.get(tier):
            # A chance within a rounding of 1 has no logarithm of its opposite.
            ever = 1.0 if float(as_good) == 1 else chance_ever(as_good, rounds)
            return BestWin(tier, Probability(ever if as_good == 1 else min(ever, _ALMOST_CERTAIN)))
    return None
