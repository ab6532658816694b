"""A bet, read back."""

from fractions import Fraction
from typing import NamedTuple

from ..bets.listed import break_even
from ..bets.settings import BetChoice
from ..probability.figures import Figure, Probability


class BetResult(NamedTuple):
    name: str
    net: float
    chance: Probability


class DescribedBet(NamedTuple):
    about: str
    # Below 0 if it favours the player.
    edge: Figure
    results: list[BetResult]
    break_even: Probability | None = None


def describe_bet(request: BetChoice) -> DescribedBet:
    """What a bet pays and how often, its edge, and the chance at which it would break even."""
    rules, spot = request.rules(), request.spot()
    paytable = rules.paytable(spot)
    results = [
        BetResult(result.name, float(pays or 0), Probability(Fraction(weight, rules.total_weight)))
        for result, pays, weight in zip(
            rules.results, paytable.by_result, rules.weights, strict=True
        )
    ]
    needed = break_even(paytable)
    chance = None if needed is None else Probability(needed)
    return DescribedBet(rules.in_words(spot), Figure(paytable.edge), results, chance)
