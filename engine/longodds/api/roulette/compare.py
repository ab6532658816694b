"""Several systems side by side."""

from functools import partial
from typing import NamedTuple

from ...errors import BadInput, Unsolvable, sentence
from ...probability.figures import Figure, Method, Probability
from ...probability.work import Job, Progress, progress_of, shares_of
from ...roulette.analysis.bankroll import stake_needed
from ...roulette.analysis.compare import USUAL_COMPARISON, Race, best_for_goal, contender
from ...roulette.analysis.results import SessionSummary
from ...roulette.session import SessionSetup
from ...roulette.settings import SessionSettings
from ...settings.kinds import Seeded, money
from ..operation import Operation
from ..replies import Inline
from .settings import SeveralSystems


class ComparisonRequest(SeveralSystems, SessionSettings, Seeded):
    def setups(self) -> list[tuple[str, SessionSetup, tuple[float, float]]]:
        """Each system's key and set-up, and the stretch of the whole job that it takes."""
        systems, settings = self.all_chosen(USUAL_COMPARISON), self.keywords(SessionSettings)
        count = len(systems)
        return [
            (key, SessionSetup(system, **settings), (place / count, (place + 1) / count))
            for place, (key, system) in enumerate(systems.items())
        ]


class BankrollRequest(ComparisonRequest):
    risk = money("Risk of going broke (%)", 100, default=5)


class ComparedSystem(NamedTuple):
    key: str
    summary: Inline[SessionSummary]
    race: Race
    goal: Probability | None = None


class Comparison(NamedTuple):
    seed: int
    systems: list[ComparedSystem]
    best_for_goal: str | None = None


class StakeNeeded(NamedTuple):
    key: str
    system: str
    method: Method | None = None
    stake_needed: Figure | None = None
    reason: str | None = None


class Bankrolls(NamedTuple):
    seed: int
    systems: list[StakeNeeded]


def _compare(request: ComparisonRequest) -> Job[Comparison]:
    """Several systems' odds in one table, and a race between them over the same spins."""
    contenders, rows = [], []
    for key, setup, (start, end) in request.setups():
        rival = yield from progress_of(shares_of(contender(setup, request.seed)), start, end)
        contenders.append(rival)
        rows.append(ComparedSystem(key, rival.odds, rival.race, rival.goal))
        yield Progress(end, partial(Comparison, request.seed, rows))
    return Comparison(request.seed, rows, best_for_goal(contenders))


def _bankroll(request: BankrollRequest) -> Job[Bankrolls]:
    """The stake that each system needs to play every spin with a given risk of going broke."""
    if not 0.1 <= request.risk <= 99:
        raise BadInput("risk", "must be from 0.1 to 99 per cent")
    rows = []
    for key, setup, (start, end) in request.setups():
        try:
            search = stake_needed(setup, float(request.risk / 100), request.seed)
            needed = yield from progress_of(search, start, end)
        except Unsolvable as obstacle:
            rows.append(StakeNeeded(key, setup.label, reason=sentence(str(obstacle))))
        else:
            method: Method = "exact" if needed.low is None else "estimated"
            rows.append(StakeNeeded(key, setup.label, method, needed))
        yield Progress(end, partial(Bankrolls, request.seed, rows))
    return Bankrolls(request.seed, rows)


COMPARE = Operation(
    _compare, "systems:system,method,ahead,broke,goal,mean_final,mean_wagered,edge best_for_goal"
)
BANKROLL = Operation(_bankroll, "systems:system,method,stake_needed,reason")
