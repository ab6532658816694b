"""A ticket's chances, estimated from simulated draws."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from ...probability.figures import (
    Figure,
    Probability,
    estimated_chance,
    estimated_mean,
    mean_and_sd,
)
from ...probability.rng import stream
from ...probability.work import Job, Progress
from ..formats import Draw
from ..prizes import paying_tiers
from ..settings import LottoOddsSettings
from .odds import LottoOdds, about_rounds
from .simulation import DrawTotals, simulate

_ABOUT_RANGES = "Each range is a 95% interval, so about one in twenty misses the exact figure."


class SampledTier(NamedTuple):
    name: str
    wins: int
    chance: Probability


class LottoSample(LottoOdds):
    """How one `ticket` fared in `trials` simulated draws."""

    seed: int
    trials: int
    ticket: Draw
    tiers: tuple[SampledTier, ...]  # type: ignore[assignment]
    # How often each main ball came up, and how often it would on average.
    counts: Mapping[int, int]
    expected_count: float


def estimate_odds(settings: LottoOddsSettings) -> Job[LottoSample]:
    """One quick pick against many simulated draws, and how often each ball came up."""
    game, notices = settings.chosen()
    ticket = game.quick_pick(stream(settings.seed, 1))
    paying = paying_tiers(game, settings.prizes_of(game))

    def sample(totals: DrawTotals) -> LottoSample:
        wins, rounds_drawn = totals.wins, totals.draws * game.rounds
        return LottoSample(
            game=game.label,
            notices=(*notices, *about_rounds(game), _ABOUT_RANGES),
            method="estimated",
            seed=settings.seed,
            trials=totals.draws,
            ticket=ticket,
            tiers=tuple(
                SampledTier(tier, wins[tier], estimated_chance(wins[tier], rounds_drawn))
                for tier in game.tiers
            ),
            any_prize=estimated_chance(totals.winning_draws, totals.draws) if paying else None,
            any_match=estimated_chance(totals.matching_draws, totals.draws),
            counts=MappingProxyType({ball: totals.times[ball] for ball in game.numbers}),
            expected_count=rounds_drawn * game.drawn / game.balls,
            rounds=game.rounds if game.rounds > 1 else None,
            mean_matches=_mean_matches(wins, rounds_drawn) if game.lists_every_match else None,
        )

    for totals in simulate(game, ticket, paying, settings.draws, stream(settings.seed)):
        yield Progress(totals.draws / settings.draws, partial(sample, totals))
    return sample(totals)


def _mean_matches(wins: Counter[str], draws: int) -> Figure:
    """Where each tier's name is its number of matches."""
    mean, sd = mean_and_sd({int(tier): count for tier, count in wins.items()})
    return estimated_mean(mean, sd, draws)
