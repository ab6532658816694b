"""What the analysis of best play gives back, in real money."""

from dataclasses import field
from typing import NamedTuple

from ...probability.distribution import Amount
from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result


class NextBet(NamedTuple):
    # The key of its kind, such as "dozen".
    bet: str
    amount: Amount
    words: str

    def __str__(self) -> str:
        return self.words


class CardLine(NamedTuple):
    """Best play from one stake, with all the rounds still to come."""

    stake: Amount
    chance: float
    next_bet: NextBet | None


class BestPlay(Result):
    """The highest chance of a goal with one bet a round."""

    about: str | None = None
    method: Method
    reason: str | None = None
    start: Amount
    goal: Amount
    # The most rounds; `None` if there is no clock.
    clock: int | None = field(default=None, repr=False)
    chance: Probability
    # What no system at all can pass. Not every game has one.
    ceiling: Probability | None = None
    # The lowest among the bets that it may place. Below 0, it favours the player.
    edge: float = field(repr=False)
    # None if the goal is out of reach.
    first: NextBet | None = None
    card: tuple[CardLine, ...] = field(repr=False)


class Handicap(NamedTuple):
    """The best chance if one rule were lifted, and so what that rule costs."""

    method: Method
    chance: Probability
    cost: Figure


class Handicaps(Result):
    limit: Handicap
    time: Handicap


class ChipAdvice(Result):
    """The best bet now, beside the chips as they lie followed by best play."""

    method: Method
    chance: Probability
    first: NextBet | None = None
    # The key of a spot on which that bet can be placed.
    spot: str | None = None
    with_chips: Probability | None = None
    # Below 0 if the chips do better, as several bets at once can.
    given_up: Figure | None = None
