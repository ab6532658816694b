"""The lessons' wheel."""

from ...probability.work import Job, progress_of
from ...roulette.analysis.streaks import SPINS, Streaks, streaks
from ...settings.kinds import Seeded, whole
from ..operation import Operation


class StreaksRequest(Seeded):
    trials = whole("Spins", 0, SPINS.most, default=0)


def _streaks(request: StreaksRequest) -> Job[Streaks]:
    """What followed each run of reds, and the exact chance of such runs."""
    return progress_of(streaks(request.trials, request.seed))


STREAKS = Operation(_streaks, "")
