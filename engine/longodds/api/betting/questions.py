"""The requests of every betting game, each handed on as a question."""

from fractions import Fraction
from typing import NamedTuple

from ...betting.bankroll import Bankrolls, bankrolls
from ...betting.compare import USUAL_COMPARISON, Comparison, compare
from ...betting.diagram import Diagram, diagram
from ...betting.followed import PlayedSession, follow_session
from ...betting.money import to_amount
from ...betting.odds import EstimateSettings, best_answer
from ...betting.results import SessionOdds
from ...betting.stops import LONGEST_SESSION
from ...errors import BadInput
from ...probability.distribution import Amount, Luck
from ...probability.figures import Method
from ...probability.results import Inline
from ...probability.work import Job, converted
from ...settings.declared import idle
from ...settings.kinds import Seeded, money, whole
from ...strategy.surroundings import on_its_own
from .settings import OneSystem, SeveralSystems

# Luck is told in whole per cent and wanted at once, so its sample is smaller than that of the odds.
_MOST_SESSIONS = 4_000
_ROUNDS_FOR_AN_ESTIMATE = 1_000_000


@idle("thorough", "on a session that is played")
class PlayRequest(OneSystem, Seeded):
    played = whole("Rounds played", 0, LONGEST_SESSION, default=None)


def play(request: PlayRequest) -> Job[PlayedSession]:
    """Play one session of a system, to its end or for the first `--played` rounds."""
    return follow_session(request.question(), request.seed, request.played)


class SessionLuckRequest(OneSystem, EstimateSettings):
    final = money("Final bankroll", 10**19, default=None)


class SessionLuck(NamedTuple):
    system: str
    final: Amount
    luck: Inline[Luck]
    method: Method
    trials: int | None
    seed: int | None
    notes: tuple[str, ...]


def session_luck(request: SessionLuckRequest) -> Job[SessionLuck]:
    """The chances that a session ends below, at and above `--final`, or else its first bankroll."""
    question = request.question()
    final = to_amount(question.stake) if request.final is None else request.final

    def reply(odds: SessionOdds) -> SessionLuck:
        luck = odds.finals.luck_of(final)
        return SessionLuck(
            odds.system, final, luck, odds.method, odds.trials, odds.seed, odds.notes
        )

    enough = min(_MOST_SESSIONS, _ROUNDS_FOR_AN_ESTIMATE // (question.stops.clock or 1))
    job = best_answer(question, request.seed, request.sessions or enough)
    return converted(on_its_own(job, question.system, request.seed), reply)


class ComparisonRequest(SeveralSystems, Seeded):
    pass


@idle("stake goal floor trailing short", "on the bankroll needed to last a whole session")
class BankrollRequest(ComparisonRequest):
    risk = money("Risk of running out (%)", 100, default=5)


def comparison(request: ComparisonRequest) -> Job[Comparison]:
    """Several systems' odds in one table, and a race between them over the same rounds."""
    return compare(request.all_questions(USUAL_COMPARISON), request.seed)


def bankroll(request: BankrollRequest) -> Job[Bankrolls]:
    """The bankroll that each system needs, for a given risk of ending broke or short."""
    if not Fraction(1, 10) <= request.risk <= 99:
        raise BadInput("risk", "must be from 0.1 to 99 per cent")
    questions = request.all_questions(USUAL_COMPARISON)
    return bankrolls(questions, float(request.risk / 100), request.seed)


@idle("floor trailing short thorough", "on a system's states")
# A system of one's own may read these when it sits down.
@idle("stake spins goal", "on a system's states", lambda it: not it.strategy_file)
class DiagramRequest(OneSystem):
    pass


def states(request: DiagramRequest) -> Diagram:
    """The states of a system that has few, and the moves between them."""
    return diagram(request.question())
