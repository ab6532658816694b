"""How lucky a finished session was."""

from typing import NamedTuple

from ...betting.luck import ResultLuck, luck_among
from ...betting.money import to_amount
from ...betting.odds import EstimateSettings, best_answer
from ...betting.results import SessionOdds
from ...probability.distribution import Amount
from ...probability.work import Job, converted
from ...settings.kinds import money
from ...strategy.surroundings import with_own_random
from ..replies import Inline
from .settings import OneSystem

# Luck is told in whole per cent and wanted at once, so its sample is smaller than that of the odds.
_MOST_SESSIONS = 4_000
_ROUNDS_FOR_AN_ESTIMATE = 1_000_000


class SessionLuckRequest(OneSystem, EstimateSettings):
    final = money("Final bankroll", 10**19, default=None)


class SessionLuck(NamedTuple):
    system: str
    final: Amount
    luck: Inline[ResultLuck]
    seed: int | None
    notes: tuple[str, ...]


def session_luck(request: SessionLuckRequest) -> Job[SessionLuck]:
    """The chances that a session ends below, at and above `--final`, or else its first bankroll."""
    question = request.question()
    final = to_amount(question.stake) if request.final is None else request.final

    def reply(odds: SessionOdds) -> SessionLuck:
        luck = luck_among(odds.finals, final, odds.method, odds.trials)
        return SessionLuck(odds.system, final, luck, odds.seed, odds.notes)

    enough = min(_MOST_SESSIONS, _ROUNDS_FOR_AN_ESTIMATE // (question.stops.clock or 1))
    job = best_answer(question, request.seed, request.sessions or enough)
    return converted(with_own_random(job, request.seed), reply)
