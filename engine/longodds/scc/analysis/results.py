"""What the analysis of the dice gives back. The attributes are the commands' JSON keys."""

from typing import NamedTuple

from ...probability.distribution import Distribution
from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from .coaching import Aim, RankedHold


class DiceOdds(Result):
    """What a turn comes to under one strategy."""

    strategy: str
    method: Method
    # For an estimate: why it is not exact (if that was asked for), and the turns behind it.
    reason: str | None = None
    seed: int | None = None
    trials: int | None = None
    # The chance of ending with ship, captain and crew.
    qualify: Probability
    mean: Figure
    scores: Distribution
    # Likely slips in a strategy of the user's own.
    notes: tuple[str, ...] = ()


class CostlyPosition(NamedTuple):
    """A mistake that comes up with this `chance`, and takes `cost` off the mean score each time."""

    throws_left: int
    roles: int
    faces: tuple[int, ...]
    kept: tuple[int, ...]
    best: tuple[int, ...]
    chance: float
    cost: float
    # The chance times the cost: this position's part of the shortfall.
    loss: float


class Shortfall(DiceOdds):
    """A strategy's odds beside best play's mean score, with its worst mistakes first."""

    best_mean: Figure
    shortfall: Figure
    positions: tuple[CostlyPosition, ...]


class Advice(Result):
    """The holds open in a position, best first. `roles` names those that are filled."""

    method: Method
    aim: Aim
    roles: tuple[str, ...]
    holds: tuple[RankedHold, ...]
    assumes: str


class SeatShares(Result):
    """Each seat's share of the win, in the order of throwing."""

    method: Method
    shares: tuple[Probability, ...]
    assumes: str


class CardRow(NamedTuple):
    """The cargo to keep, by the last role filled, and the aim's worth before the first throw."""

    aim: str
    throws_left: int
    no_ship: str
    ship: str
    captain: str
    crew: str
    from_start: Figure


class CardInstruction(NamedTuple):
    """What to `do` for an aim, and `when`: with which roles and throws left."""

    aim: str
    when: str
    do: str
    from_start: Figure


class StrategyCard(Result):
    """`rows` has every case. `instructions` has those that depart from the `usual` move."""

    method: Method
    usual: str
    instructions: tuple[CardInstruction, ...]
    rows: tuple[CardRow, ...]
