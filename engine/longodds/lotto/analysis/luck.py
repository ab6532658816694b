"""How lucky a run of draws was, by the number of prizes that it won.

Every line has the same chance in every round, so that number is binomial, however often the line
is changed. It is known even where the amounts are not.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import fsum
from typing import NamedTuple

from ...probability.figures import Method, Probability
from .odds import chance_ever

# A count that is this much rarer than the likeliest is left out.
_NEGLIGIBLE = 1e-30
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
    by_count = count_chances(rounds, any_prize)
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


def count_chances(rounds: int, chance: Fraction) -> dict[int, float]:
    """The chance of each number of wins in so many rounds, fewest first.

    Each count's weight follows from its neighbour's, outwards from the likeliest. So a hundred
    million rounds need neither a huge number nor a logarithm.
    """
    if chance in (0, 1):
        return {int(chance * rounds): 1.0}
    odds = float(chance / (1 - chance))
    likeliest = int((rounds + 1) * chance)
    weights = {likeliest: 1.0}
    count = likeliest
    while count < rounds and weights[count] > _NEGLIGIBLE:
        weights[count + 1] = weights[count] * odds * (rounds - count) / (count + 1)
        count += 1
    count = likeliest
    while count > 0 and weights[count] > _NEGLIGIBLE:
        weights[count - 1] = weights[count] / odds * count / (rounds - count + 1)
        count -= 1
    total = fsum(weights.values())
    return {count: weights[count] / total for count in sorted(weights)}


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
