"""Bets, and what a spin does to them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ..errors import RuleBroken
from .wheel import Bin, Outcome

ZERO_RULES = {"none": "None", "partage": "La partage", "prison": "En prison"}

BetResult = Literal["won", "lost", "halved", "imprisoned", "freed"]


class InvalidBet(RuleBroken):
    """A bet that the table does not accept; the message states the rule."""


@dataclass(frozen=True, slots=True, init=False)
class Bet:
    """A whole `amount` on an `outcome`."""

    amount: int
    outcome: Outcome

    def __init__(self, amount: int | Fraction, outcome: Outcome) -> None:
        if type(amount) is not int:
            if not isinstance(amount, Fraction) or amount.denominator != 1:
                raise InvalidBet(f"a bet is a whole number (an int), not {amount!r}")
            amount = amount.numerator
        if amount < 1:
            raise InvalidBet(f"a bet is at least 1, not {amount}")
        if not isinstance(outcome, Outcome):
            raise InvalidBet(f"a bet is on an Outcome from the wheel, not on {outcome!r}")
        object.__setattr__(self, "amount", amount)
        object.__setattr__(self, "outcome", outcome)

    def win_amount(self) -> int:
        """What a win returns: the bet and its winnings."""
        return self.amount + self.outcome.win_amount(self.amount)

    def lose_amount(self) -> int:
        return self.amount

    def __str__(self) -> str:
        return f"{self.amount} on {self.outcome}"


class Settlement(NamedTuple):
    results: list[tuple[Bet, BetResult]]
    # What goes back to the stake, the bets themselves included.
    halves_returned: int
    # The bets that stay on the table for one more spin.
    imprisoned: list[Bet]


def settle(
    bets: Iterable[Bet], pocket: Bin, zero_rule: str = "none", in_prison: bool = False
) -> Settlement:
    """What becomes of these bets when the ball lands in this pocket. It changes nothing itself.

    Play, the solvers and the edge of every bet all get their payouts from here.
    """
    results: list[tuple[Bet, BetResult]] = []
    halves, imprisoned = 0, []
    for bet in bets:
        result: BetResult = "lost"
        if bet.outcome in pocket:
            result = "freed" if in_prison else "won"
            halves += 2 * (bet.amount if in_prison else bet.win_amount())
        elif pocket.is_zero and bet.outcome.odds == 1:
            if zero_rule == "partage":
                result = "halved"
                halves += bet.amount
            elif zero_rule == "prison" and not in_prison:
                result = "imprisoned"
                imprisoned.append(bet)
        results.append((bet, result))
    return Settlement(results, halves, imprisoned)
