"""A dice strategy's odds: solved, simulated, and held against best play."""

from collections.abc import Mapping
from typing import NamedTuple

from ...probability.work import Job, converted
from ...scc.analysis.luck import ScoreLuck, luck_by_score
from ...scc.analysis.odds import always_simulated, analysed, exact_if_possible
from ...scc.analysis.results import DiceOdds, Shortfall
from ...scc.analysis.shortfall import against_best_play
from ...scc.settings import DiceOddsSettings, DiceSimulationSettings, TurnSettings
from ..replies import Inline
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
    luck: Mapping[int, ScoreLuck]


def odds(request: DiceOddsRequest) -> Job[DiceOddsReply]:
    """A strategy's chance to qualify, its average score and the chance of each score."""
    strategy = request.chosen()
    dice = request.setup(strategy.kind).dice
    return converted(
        analysed(exact_if_possible, strategy, request),
        lambda found: DiceOddsReply(found, luck_by_score(found.scores, dice)),
    )


def simulate(request: DiceSimulationRequest) -> Job[DiceOdds]:
    """The same figures from simulated turns, with 95% intervals."""
    return analysed(always_simulated, request.chosen(), request)


def shortfall(request: ShortfallRequest) -> Job[Shortfall]:
    """How far a strategy's average falls short of best play, and the costliest positions."""
    return analysed(against_best_play, request.chosen(), request)
