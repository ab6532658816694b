"""A ticket's chances, counted and simulated."""

from ...lotto import odds
from ...lotto.analysis.estimates import estimate_odds
from ...lotto.analysis.results import LottoOdds, LottoSample
from ...lotto.settings import LottoOddsSettings
from ...probability.work import Job
from ..operation import Operation


def _odds(request: LottoOddsSettings) -> LottoOdds:
    """The exact chance of each prize tier; in plain lotto, of each number of matches."""
    return odds(**request.keywords(LottoOddsSettings))


def _simulate(request: LottoOddsSettings) -> Job[LottoSample]:
    """One quick pick against many simulated draws, and how often each ball came up."""
    return estimate_odds(request)


ODDS = Operation(_odds, "game notices method tiers any_prize mean_matches")
SIMULATE = Operation(_simulate, "game notices method seed trials tiers any_prize mean_matches")
