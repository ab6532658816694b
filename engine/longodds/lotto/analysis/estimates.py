"""A ticket's chances, estimated from simulated draws."""

from collections import Counter
from functools import partial
from types import MappingProxyType

from ...probability.chance import stream
from ...probability.figures import Figure, estimated_chance, estimated_mean, mean_and_sd
from ...probability.work import Job, Progress
from ..formats import NO_MATCH
from ..settings import LottoOddsSettings
from .results import LottoSample, SampledTier
from .simulation import simulate


def estimate_odds(settings: LottoOddsSettings) -> Job[LottoSample]:
    """Play one quick pick against many draws."""
    game, notices = settings.chosen()
    ticket = game.quick_pick(stream(settings.seed, 1))

    def sample(draws: int, wins: Counter[str], times: Counter[int]) -> LottoSample:
        return LottoSample(
            game=game.label,
            notices=notices,
            method="estimated",
            seed=settings.seed,
            trials=draws,
            ticket=ticket,
            tiers=tuple(
                SampledTier(tier, wins[tier], estimated_chance(wins[tier], draws))
                for tier in game.tiers
            ),
            any_prize=estimated_chance(wins.total() - wins[NO_MATCH], draws),
            counts=MappingProxyType({ball: times[ball] for ball in game.numbers}),
            expected_count=draws * game.drawn / game.balls,
            mean_matches=_mean_matches(wins, draws) if NO_MATCH in game.tiers else None,
        )

    for draws, wins, times in simulate(game, ticket, settings.draws, stream(settings.seed)):
        yield Progress(draws / settings.draws, partial(sample, draws, wins, times))
    return sample(draws, wins, times)


def _mean_matches(wins: Counter[str], draws: int) -> Figure:
    """For plain lotto, where each tier's name is its number of matches."""
    mean, sd = mean_and_sd({int(tier): count for tier, count in wins.items()})
    return estimated_mean(mean, sd, draws)
