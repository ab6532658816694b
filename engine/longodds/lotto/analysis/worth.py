"""What one line returns on average, and the jackpot at which it is worth its price."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ..formats import Format
from .odds import tier_chances

LEAVES_OUT = (
    "This leaves out tax, the lower cash value of a jackpot paid as an annuity, and sharing a "
    "prize with other winners. Each of them makes a ticket worth less."
)

# Each tier's prize. A tier that is missing pays nothing.
Prizes = Mapping[str, Fraction]


class TierWorth(NamedTuple):
    """`adds` is the tier's part of the mean return. `prize` is `None` where it is unknown."""

    name: str
    chance: Probability
    prize: Fraction | None
    adds: float


@dataclass(frozen=True, repr=False, kw_only=True)
class LineWorth(Result):
    """The last three fields need a price. `break_even` is the jackpot that makes the loss 0."""

    method: Method
    tiers: tuple[TierWorth, ...]
    mean_return: Figure
    leaves_out: str
    price: Fraction | None = None
    mean_loss: Figure | None = None
    break_even: Figure | None = None


def line_worth(game: Format, prizes: Prizes, price: Fraction | None) -> LineWorth:
    adds, mean = _tier_returns(game, prizes), mean_return(game, prizes)
    return LineWorth(
        method="exact",
        tiers=tuple(
            TierWorth(tier, Probability(chance), prizes.get(tier), float(adds[tier]))
            for tier, chance in tier_chances(game).items()
        ),
        mean_return=mean,
        leaves_out=LEAVES_OUT,
        price=price,
        mean_loss=None if price is None else Figure(price - mean.value, sd=mean.sd),
        break_even=None if price is None else Figure(_break_even_jackpot(game, prizes, price)),
    )


def known_prizes(game: Format) -> dict[str, Fraction]:
    return dict(zip(game.tiers[1:], map(Fraction, game.prizes), strict=False))


def multipliers_of(game: Format, tier: str) -> Mapping[int, int]:
    """Each multiplier of a tier's prize, with its relative chance. A jackpot is not multiplied."""
    return {1: 1} if tier == game.tiers[0] else game.multipliers


def mean_return(game: Format, prizes: Prizes, lines: int = 1) -> Figure:
    """What so many independent lines win in all, on average."""
    mean = sum(_tier_returns(game, prizes).values(), Fraction(0))
    mean_square = sum(_tier_returns(game, prizes, power=2).values())
    return Figure(mean * lines, sd=sqrt(mean_square - mean * mean) * sqrt(lines))


def _tier_returns(game: Format, prizes: Prizes, power: int = 1) -> dict[str, Fraction]:
    """What each tier adds to the mean of a line's return; with `power=2`, of its square."""
    returns = {}
    for tier, chance in tier_chances(game).items():
        weights = multipliers_of(game, tier)
        weighted = sum(multiplier**power * weight for multiplier, weight in weights.items())
        mean_multiplier = Fraction(weighted, sum(weights.values()))
        returns[tier] = chance * mean_multiplier * prizes.get(tier, 0) ** power
    return returns


def _break_even_jackpot(game: Format, prizes: Prizes, price: Fraction) -> Fraction:
    jackpot = game.tiers[0]
    others = sum(adds for tier, adds in _tier_returns(game, prizes).items() if tier != jackpot)
    return max(Fraction(0), price - others) / tier_chances(game)[jackpot]
