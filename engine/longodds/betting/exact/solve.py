"""Choosing among the solvers, and saying why none could answer."""

from math import inf

from ...errors import Unsolvable
from ...probability.work import Job
from ..chain import Chain, Overworked
from ..cross_check import require_agreement
from ..totals import Totals
from .absorbing_solver import solve_to_the_end
from .effort import THOROUGH_EFFORT, USUAL_EFFORT, Effort
from .packed_solver import solve_packed
from .state_solver import solve_by_state

TOO_LARGE = "the session has more states than the exact solver's budget covers"

_STATES_EXAMINED = 300
_MANY_VALUES = 8
_MOST_NAMED = 3


def solve(chain: Chain) -> Job[Totals]:
    """Exact or bounded totals. Raises `Unsolvable`, with the reason, if there are none."""
    totals = yield from _within(USUAL_EFFORT, chain)
    if chain.question.settings.thorough and not (totals and totals.method == "exact"):
        totals = (yield from _within(THOROUGH_EFFORT, chain)) or totals
    if not totals:
        raise Unsolvable(_why_too_large(chain))
    yield from require_agreement(chain)
    return totals


def _by_any_solver(chain: Chain, effort: Effort) -> Job[Totals | None]:
    if chain.stops.clock is None:
        return (yield from solve_to_the_end(chain, effort))
    totals = yield from solve_packed(chain, effort)
    # What is too wide when packed is hopeless position by position.
    if totals or (len(chain) <= effort.packed_states and not chain.looks_at_purse):
        return totals
    return (yield from solve_by_state(chain, effort))


def _within(effort: Effort, chain: Chain) -> Job[Totals | None]:
    """Stop at the budget. What others probe between the steps does not count."""
    job, probing = _by_any_solver(chain, effort), effort.probing
    while True:
        before, chain.most_work = chain.work, chain.work + probing
        try:
            share = next(job)
        except StopIteration as done:
            totals: Totals | None = done.value
            return totals
        except Overworked:
            return None
        finally:
            probing, chain.most_work = probing - (chain.work - before), inf
        yield share


def _why_too_large(chain: Chain) -> str:
    """The reason, with what in a user's own class multiplies the states."""
    if chain.question.is_built_in:
        return TOO_LARGE
    values = chain.values_by_attribute(every=1 + len(chain) // _STATES_EXAMINED)
    varying = [name for name, count in values.most_common() if count > 1]
    crowded = [name for name in varying if values[name] >= _MANY_VALUES]
    if len(chain) >= _STATES_EXAMINED:
        crowded = crowded or varying
    causes = [f"self.{name}" for name in crowded[:_MOST_NAMED]]
    if chain.looks_at_purse:
        causes.append(
            "the bankroll" if chain.looked_at_stake else f"the {chain.rules.round_name}s left"
        )
    if not causes:
        return TOO_LARGE
    return f"{TOO_LARGE}: they multiply with every value of {' and of '.join(causes)}"
