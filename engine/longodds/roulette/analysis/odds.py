"""A betting system's odds: exact where the budgets allow, else bounded, else estimated."""

from dataclasses import replace
from itertools import count

from ...errors import Unsolvable, sentence
from ...probability.chance import stream
from ...probability.work import Job, Progress, Work, converted, progress_of, stepwise
from ...probing.own_random import with_own_random
from ...settings.kinds import Seeded, whole
from ..hints import hints
from ..session import AnySystem, SessionSetup
from ..systems import USUAL_SYSTEM
from .chain import Chain
from .cross_check import require_agreement
from .crowding import TOO_LARGE, why_too_large
from .cycles import cycle_of
from .exact.packed_solver import MOST_MEMORIES, solve_packed
from .exact.state_solver import solve_by_state
from .results import SessionOdds, course, session_odds
from .sampled.one_session import play_objects
from .sampled.simulation import Sample, estimate, simulation
from .totals import Totals

# In steps of the solver, each a hundredth of a second or two in a browser.
_HEAD_START = 10
_SOLVER_STEPS_TO_ONE = 4
_STILL_SOLVING = "the exact odds are still being worked out"
_NEVER_BETS = "The system never places a bet in this session. Check the conditions in place_bets."
_SAMPLE_SESSIONS = 4


class EstimateSettings(Seeded):
    sessions = whole("Sessions", 2, 1_000_000_000, default=None)


class SimulationSettings(Seeded):
    sessions = whole("Sessions", 2, 1_000_000_000, default=100_000)


@stepwise
def odds(
    system: AnySystem = USUAL_SYSTEM,
    *,
    sessions: int | None = None,
    seed: int | None = None,
    **settings: object,
) -> Job[SessionOdds]:
    """What one session of a system comes to: exact if it can be, and `method` says whether it is.

    `system` is the name of a built-in system or known plan, a `Plan`, or a subclass of `Player`.
    The keywords are the options of `longodds roulette odds`, such as `stake`, `spins`, `goal` and
    `wheel`, or arguments of your own class. `sessions` and `seed` matter only to an estimate.

    >>> odds("martingale", stake=63, goal=64).endings["goal"]
    97.8744%
    """
    sample = EstimateSettings(sessions=sessions, seed=seed)
    setup = SessionSetup(system, **settings)
    return with_own_random(_with_pictures(setup, sample.seed, sample.sessions), sample.seed)


@stepwise
def simulate(
    system: AnySystem = USUAL_SYSTEM,
    *,
    sessions: int | None = None,
    seed: int | None = None,
    **settings: object,
) -> Job[SessionOdds]:
    """The same figures as `odds`, with 95% intervals, from 100,000 or so many `sessions`."""
    sample = SimulationSettings(sessions=sessions, seed=seed)
    setup = SessionSetup(system, **settings)
    return with_own_random(_simulated(setup, sample.seed, sample.sessions), sample.seed)


def solve(setup: SessionSetup) -> Work[Totals]:
    """Exact or bounded totals. Raises `Unsolvable`, with the reason, if there are none."""
    chain = Chain(setup)
    totals = yield from solve_packed(chain)
    if not totals:
        if len(chain) <= MOST_MEMORIES and not chain.looks_at_purse:
            # What is too wide when packed is hopeless state by state.
            raise Unsolvable(why_too_large(chain))
        totals = yield from solve_by_state(chain)
    yield from require_agreement(chain)
    return totals


def best_answer(setup: SessionSetup, seed: int, sessions: int | None = None) -> Job[SessionOdds]:
    """The odds by the best method that the budgets allow.

    Once the solver has had a head start, an estimate takes a step between every few of its own.
    So there are figures to show early, and the work is not lost if the solver gives up.
    """
    yield from progress_of(setup.prepare())
    notes, reason = hints(setup), _STILL_SOLVING
    estimating = converted(
        estimate(setup, sessions, seed),
        lambda sample: session_odds(sample.totals, seed, reason, notes=notes),
    )
    solving, estimated = solve(setup), None
    try:
        for step in count(-_HEAD_START):
            share, so_far = next(solving), None
            if step >= 0 and not step % _SOLVER_STEPS_TO_ONE and not estimated:
                try:
                    so_far = next(estimating).so_far
                except StopIteration as done:
                    estimated = done.value
            yield Progress(share, so_far)
    except StopIteration as done:
        totals: Totals = done.value
        is_exact = totals.method == "exact"
        if is_exact and not (totals.wagered or notes or setup.is_built_in):
            notes = (_NEVER_BETS,)
        return session_odds(totals, seed, None if is_exact else TOO_LARGE, notes=notes)
    except Unsolvable as obstacle:
        reason = str(obstacle)
    return replace(estimated, reason=sentence(reason)) if estimated else (yield from estimating)


def _with_pictures(setup: SessionSetup, seed: int, sessions: int | None) -> Job[SessionOdds]:
    """The odds, with a few sample sessions and the system's cycle to show beside them."""
    answer = yield from best_answer(setup, seed, sessions)
    wheel, choices = stream(seed, 3), stream(seed, 4)
    samples = [play_objects(setup, wheel, choices) for _ in range(_SAMPLE_SESSIONS)]
    courses = tuple(course(sample.stakes) for sample in samples)
    cycle = cycle_of(setup) if answer.method != "estimated" or setup.is_built_in else ()
    return replace(answer, samples=courses, cycle=cycle)


def _simulated(setup: SessionSetup, seed: int, sessions: int) -> Job[SessionOdds]:
    yield from progress_of(setup.prepare())
    notes = hints(setup)

    def result(sample: Sample) -> SessionOdds:
        reason = sample.obstacle and f"it was played the slow way, because {sample.obstacle}"
        return session_odds(sample.totals, seed, reason, path=sample.path, notes=notes)

    return (yield from converted(simulation(setup, sessions, seed), result))
