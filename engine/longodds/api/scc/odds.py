"""A dice strategy's odds: solved, simulated, and held against best play."""

from collections.abc import Mapping
from typing import NamedTuple

from ...probability.distribution import Luck
from ...probability.results import Inline
from ...probability.work import Job, converted
from ...scc.analysis.odds import Followed, follow
from ...scc.analysis.results import DiceOdds, Shortfall
from ...scc.analysis.shortfall import against_best_play
from ...scc.rules import highest_score
from ...scc.settings import DiceOddsSettings, DiceSimulationSettings, TurnSettings
from .settings import StrategyRequest


class DiceOddsRequest(StrategyRequest, DiceOddsSettings):
    pass


class DiceSimulationRequest(StrategyRequest, DiceSimulationSettings):
    pass


class ShortfallRequest(StrategyRequest, TurnSettings):
    pass


class DiceOddsReply(NamedTuple):
    odds: Inline[DiceOdds]
    # How lucky each score is.
    luck: Mapping[int, Luck]


def odds(request: DiceOddsRequest) -> Job[DiceOddsReply]:
    """A strategy's chance to qualify, its average score and the chance of each score."""

    def reply(found: Followed) -> DiceOddsReply:
        # Every score has its place, even one that this strategy never makes.
        scores = range(highest_score(found.setup.dice) + 1)
        return DiceOddsReply(found.odds, {it: found.odds.scores.luck_of(it) for it in scores})

    return converted(follow(request.chosen(), request, "odds"), reply)


def simulate(request: DiceSimulationRequest) -> Job[DiceOdds]:
    """The same figures from simulated turns, with 95% intervals."""
    return converted(follow(request.chosen(), request, "simulation"), lambda it: it.odds)


def shortfall(request: ShortfallRequest) -> Job[Shortfall]:
    """How far a strategy's average falls short of best play, and the costliest positions."""
    return against_best_play(request.chosen(), request)
