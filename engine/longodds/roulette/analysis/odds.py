"""A betting system's odds: exact where the budgets allow, else bounded, else estimated."""

from dataclasses import replace
from functools import partial

from ...errors import Unsolvable
from ...probability.chance import stream
from ...probability.work import Job, Progress, Work, progress_of, stepwise
from ...probing.own_random import with_own_random
from ...settings.kinds import Seeded, whole
from ..session import AnySystem, SessionSetup
from ..systems import USUAL_SYSTEM
from .chain import Chain
from .cycles import cycle_of
from .exact.packed_solver import MOST_MEMORIES, solve_packed
from .exact.state_solver import TOO_LARGE, solve_by_state
from .results import SessionOdds, course, session_odds
from .sampled.simulation import choose_path, play_objects, play_sessions
from .totals import Totals, band_spins

# How many spins an estimate may play on each path: a second or two of work on each.
_SPINS_FOR_AN_ESTIMATE = {"lanes": 20_000_000, "moves": 1_000_000, "objects": 400_000}
_FEWEST_SESSIONS, _MOST_SESSIONS = 100, 100_000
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

    `system` is a built-in system's name or a subclass of `Player`. The keywords are the options of
    `longodds roulette odds`, such as `stake`, `spins`, `goal` and `wheel`, or arguments of your own
    class. `sessions` and `seed` matter only if the answer has to be estimated.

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
    if totals := (yield from solve_packed(chain)):
        return totals
    if len(chain) <= MOST_MEMORIES and not chain.looks_at_purse:
        raise Unsolvable(TOO_LARGE)  # What is too wide when packed is hopeless state by state.
    return (yield from solve_by_state(chain))


def best_answer(setup: SessionSetup, seed: int, sessions: int | None = None) -> Job[SessionOdds]:
    """The odds by the best method that the budgets allow."""
    try:
        totals = yield from progress_of(solve(setup))
    except Unsolvable as obstacle:
        reason = str(obstacle)
    else:
        return session_odds(totals, seed, None if totals.method == "exact" else TOO_LARGE)
    path = yield from progress_of(choose_path(setup))
    sessions = sessions or _affordable_sessions(setup, path)
    for share, totals in play_sessions(setup, path, sessions, seed, band_spins(setup)):  # noqa: B007
        yield Progress(share)
    return session_odds(totals, seed, reason)


def _affordable_sessions(setup: SessionSetup, path: str) -> int:
    sessions = _SPINS_FOR_AN_ESTIMATE[path] // setup.spins
    return max(_FEWEST_SESSIONS, min(_MOST_SESSIONS, sessions))


def _with_pictures(setup: SessionSetup, seed: int, sessions: int | None) -> Job[SessionOdds]:
    """The odds, with a few sample sessions and the system's cycle to show beside them."""
    answer = yield from best_answer(setup, seed, sessions)
    wheel, choices = stream(seed, 3), stream(seed, 4)
    samples = [play_objects(setup, wheel, choices) for _ in range(_SAMPLE_SESSIONS)]
    courses = tuple(course(sample.stakes) for sample in samples)
    return replace(answer, samples=courses, cycle=cycle_of(setup))


def _simulated(setup: SessionSetup, seed: int, sessions: int) -> Job[SessionOdds]:
    path = yield from progress_of(choose_path(setup), 0, 0)
    reported = 0
    for share, totals in play_sessions(setup, path, sessions, seed):
        is_whole, reported = totals.sessions not in (0, reported), totals.sessions
        yield Progress(share, partial(session_odds, totals, seed) if is_whole else None)
    return session_odds(totals, seed, path=path)
