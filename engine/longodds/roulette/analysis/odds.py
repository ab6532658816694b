"""The best answer that the budgets allow: exact, else bounded, else estimated."""

from ...errors import Unsolvable
from ...probability.work import Work
from ..session import SessionSetup
from .chain import Chain
from .exact.packed_solver import MOST_MEMORIES, solve_packed
from .exact.state_solver import TOO_LARGE, solve_by_state
from .sampled.simulation import choose_path, simulate
from .totals import Totals, band_spins

# How many spins an estimate may play on each path: a second or two of work on each.
_SPINS_FOR_AN_ESTIMATE = {"lanes": 20_000_000, "moves": 1_000_000, "objects": 400_000}
_FEWEST_SESSIONS, _MOST_SESSIONS = 100, 100_000


def solve(setup: SessionSetup) -> Work[Totals]:
    """An exact or bounded totals. Raises `Unsolvable`, with the reason, if there is none."""
    chain = Chain(setup)
    if totals := (yield from solve_packed(chain)):
        return totals
    if len(chain) <= MOST_MEMORIES and not chain.looks_at_seat:
        raise Unsolvable(TOO_LARGE)  # What is too wide when packed is hopeless state by state.
    return (yield from solve_by_state(chain))


def _affordable_sessions(setup: SessionSetup, path: str) -> int:
    sessions = _SPINS_FOR_AN_ESTIMATE[path] // setup.spins
    return max(_FEWEST_SESSIONS, min(_MOST_SESSIONS, sessions))


def odds(
    setup: SessionSetup, seed: int, sessions: int | None = None
) -> Work[tuple[Totals, str | None]]:
    """A totals, and the reason if it is not exact. `seed` and `sessions` are for an estimate."""
    try:
        totals = yield from solve(setup)
    except Unsolvable as obstacle:
        reason = str(obstacle)
    else:
        return totals, None if totals.method == "exact" else TOO_LARGE
    path = yield from choose_path(setup)
    sessions = sessions or _affordable_sessions(setup, path)
    for share, totals in simulate(setup, path, sessions, seed, band_spins(setup)):  # noqa: B007
        yield share
    return totals, reason
