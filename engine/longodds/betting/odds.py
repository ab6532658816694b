"""A betting system's odds: exact where the budgets allow, else bounded, else estimated."""

from dataclasses import replace
from itertools import count, islice

from ..errors import Unsolvable, sentence
from ..probability.rng import stream
from ..probability.work import Job, Progress, answer_so_far, converted
from ..settings.kinds import Seeded, whole
from ..strategy.surroundings import on_its_own
from .chain import Chain
from .cycles import cycle_of
from .exact.solve import TOO_LARGE, solve
from .hints import hints
from .question import Question
from .results import SessionOdds, course, session_odds
from .session import Session
from .settings import MOST_ROUNDS
from .simulate.simulation import Sample, estimate, simulation
from .stops import Ending
from .totals import Totals

# In steps of the solver, each a hundredth of a second or two in a browser.
_HEAD_START = 10
# A solver that is on course to finish in so many needs no estimate beside it.
_SOON = 40
_SOLVER_STEPS_TO_ONE = 3
# From here on the estimate waits, so that a long solution is not held up by it.
_SOLVER_STEPS_SHARED = 130
_STILL_SOLVING = "the exact odds are still being worked out"
_NEVER_BETS = "The system never places a bet in this session. Check the conditions in place_bets."
_SAMPLE_SESSIONS = 4


class EstimateSettings(Seeded):
    sessions = whole("Sessions", 2, 1_000_000_000, default=None)


class SimulationSettings(Seeded):
    sessions = whole("Sessions", 2, 1_000_000_000, default=100_000)


def odds_of(question: Question, asked: EstimateSettings) -> Job[SessionOdds]:
    """The odds, with a few sample sessions and the system's cycle to show beside them."""

    def job() -> Job[SessionOdds]:
        answer = yield from best_answer(question, asked.seed, asked.sessions, with_cycle=True)
        draws, choices = stream(asked.seed, 3), stream(asked.seed, 4)
        courses = []
        for _ in range(_SAMPLE_SESSIONS):
            courses.append(course(shown_session(Session(question, draws, choices))[0]))
            yield 1.0
        return replace(answer, samples=tuple(courses))

    return on_its_own(job(), question.system, asked.seed)


def simulation_of(question: Question, asked: SimulationSettings) -> Job[SessionOdds]:
    def job() -> Job[SessionOdds]:
        yield from question.prepare()
        notes = hints(question)
        sampling = simulation(question, asked.sessions, asked.seed)
        return (yield from converted(sampling, lambda it: sampled_odds(it, asked.seed, notes)))

    return on_its_own(job(), question.system, asked.seed)


def sampled_odds(sample: Sample, seed: int, notes: tuple[str, ...]) -> SessionOdds:
    reason = sample.obstacle and f"it was played the slow way, because {sample.obstacle}"
    return session_odds(sample.totals, seed, reason, path=sample.path, notes=notes)


def shown_session(session: Session) -> tuple[list[int], Ending]:
    """Its bankrolls and its ending. A very long one is shown only in part."""
    stakes = [session.purse.cents]
    stakes += [played.cents for played in islice(session.rounds(), MOST_ROUNDS + 1)]
    return stakes, session.purse.ending or "undecided"


def best_answer(
    question: Question, seed: int, sessions: int | None = None, *, with_cycle: bool = False
) -> Job[SessionOdds]:
    """The odds by the best method that the budgets allow.

    Once the solver has had a head start, an estimate takes a step between every few of its own.
    So there are figures to show early, and the work is not lost if the solver gives up.
    """
    yield from question.prepare()
    notes, reason, chain = hints(question), _STILL_SOLVING, None

    def sampling() -> Job[Sample]:
        return (yield from estimate(question, chain, sessions, seed))

    estimating = converted(
        sampling(), lambda it: session_odds(it.totals, seed, reason, notes=notes)
    )
    estimated = latest = None
    try:
        solving = solve(chain := Chain(question))
        for step in count():
            share, so_far = next(solving), None
            is_slow = max(_HEAD_START, share * _SOON) <= step < _SOLVER_STEPS_SHARED
            if is_slow and not step % _SOLVER_STEPS_TO_ONE and not estimated:
                try:
                    so_far = answer_so_far(next(estimating))
                except StopIteration as done:
                    estimated = done.value
            # The latest estimate stays on offer, for Stop.
            latest = so_far or latest
            yield Progress(share, latest if so_far or not step % _SOLVER_STEPS_SHARED else None)
    except StopIteration as done:
        totals: Totals = done.value
        is_exact = totals.method == "exact"
        if is_exact and not (totals.wagered or notes or question.is_built_in):
            notes = (_NEVER_BETS,)
        odds = session_odds(totals, seed, None if is_exact else TOO_LARGE, notes=notes)
    except Unsolvable as obstacle:
        reason = str(obstacle)
        odds = replace(estimated, reason=sentence(reason)) if estimated else (yield from estimating)
    if with_cycle and chain is not None and (odds.method != "estimated" or question.is_built_in):
        return replace(odds, cycle=cycle_of(chain))
    return odds
