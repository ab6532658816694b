"""A ticket's chances, counted and simulated."""

from collections import Counter
from fractions import Fraction
from functools import partial
from math import sqrt

from ...lotto.analysis.odds import tier_chances
from ...lotto.analysis.simulation import simulate
from ...lotto.formats import Draw, Format
from ...probability.chance import stream
from ...probability.figures import Figure, estimated_chance, estimated_mean, mean_and_sd
from ..operation import Job, Operation, Progress, Reply, Request, figure
from ..options import SEED, whole
from .settings import FORMAT, about, format_of

_NO_MATCH = "0"


def _odds(request: Request) -> Reply:
    """The exact chance of each prize tier; in plain lotto, of each number of matches."""
    game, notices = format_of(request)
    chances = tier_chances(game)
    reply = about(game, notices) | {
        "method": "exact",
        "tiers": [{"name": tier, "chance": figure(chance)} for tier, chance in chances.items()],
        "any_prize": figure(sum(chances.values(), Fraction(0)) - chances.get(_NO_MATCH, 0)),
    }
    if _NO_MATCH in chances:
        mean, square = (sum(int(it) ** n * chances[it] for it in chances) for n in (1, 2))
        reply["mean_matches"] = figure(Figure(mean, sd=sqrt(square - mean * mean)))
    return reply


def _estimated(
    game: Format, ticket: Draw, seed: int, draws: int, wins: Counter[str], times: Counter[int]
) -> Reply:
    reply = {
        "method": "estimated",
        "seed": seed,
        "trials": draws,
        "ticket": ticket._asdict(),
        "tiers": [
            {
                "name": tier,
                "wins": wins[tier],
                "chance": figure(estimated_chance(wins[tier], draws)),
            }
            for tier in game.tiers
        ],
        "any_prize": figure(estimated_chance(wins.total() - wins[_NO_MATCH], draws)),
        "counts": {str(ball): times[ball] for ball in game.numbers},
        "expected_count": draws * game.drawn / game.balls,
    }
    if _NO_MATCH in game.tiers:
        matches = {int(tier): count for tier, count in wins.items()}
        reply["mean_matches"] = figure(estimated_mean(*mean_and_sd(matches), draws))
    return reply


def _simulate(request: Request) -> Job:
    """One quick pick against many simulated draws, and how often each ball came up."""
    game, notices = format_of(request)
    ticket = game.quick_pick(stream(request.seed, 1))
    for tally in simulate(game, ticket, request.draws, stream(request.seed)):
        so_far = partial(_estimated, game, ticket, request.seed, *tally)
        yield Progress(tally[0] / request.draws, so_far)
    return about(game, notices) | so_far()


_OPTIONS = (*FORMAT, whole("draws", "Draws", 2, 10_000_000_000, 1_000_000), SEED)
_SHOWN = "game notices method seed trials tiers any_prize mean_matches"
ODDS = Operation(_odds, _OPTIONS, _SHOWN)
SIMULATE = Operation(_simulate, _OPTIONS, _SHOWN)
