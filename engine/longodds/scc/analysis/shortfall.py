"""How far a strategy falls short of best play, and where."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from heapq import nlargest

from ...probability.figures import Figure
from ...probability.work import Job, Progress, Steps, answer_so_far, finish
from ..settings import TurnSettings
from ..strategies import AnyStrategy
from .coaching import best_hold_and_cost
from .odds import Followed, follow
from .planner import NOTHING, policy_for_mean
from .results import CostlyPosition, Shortfall

_POSITIONS_LISTED = 8
# A partial answer must be quick, so it weighs only the commonest decisions.
_DECISIONS_WEIGHED_SO_FAR = 200


def against_best_play(strategy: AnyStrategy, asked: TurnSettings) -> Job[Shortfall]:
    """The gap between a strategy's mean score and best play's, and the positions behind it."""

    def quickly(so_far: Callable[[], Followed]) -> Shortfall:
        return finish(_compared(so_far(), _DECISIONS_WEIGHED_SO_FAR))

    for share in (following := Steps(follow(strategy, asked, "decisions"))):
        so_far = answer_so_far(share)
        yield Progress(share, partial(quickly, so_far) if so_far else None)
    whole = following.answer
    return (yield from _compared(whole, len(whole.decisions)))


def _compared(followed: Followed, most_decisions: int) -> Job[Shortfall]:
    setup, odds, decisions = followed
    policy, positions = policy_for_mean(setup.dice, setup.throws, setup.cargo_rule), []
    for decision in nlargest(most_decisions, decisions, key=decisions.__getitem__):
        hand, kept, throws_left = decision
        chance = Fraction(decisions[decision], odds.trials or 1)
        best, cost = best_hold_and_cost(policy, decision)
        if cost:
            position = CostlyPosition(
                throws_left=throws_left,
                roles=hand.roles,
                faces=hand.faces,
                kept=kept.faces,
                best=best.faces,
                chance=float(chance),
                cost=float(cost),
                loss=float(chance * cost),
            )
            positions.append(position)
        yield 1.0
    best_mean = policy.worth(NOTHING, setup.throws)
    return Shortfall(
        **vars(odds),
        best_mean=Figure(best_mean),
        shortfall=replace(odds.mean.taken_from(best_mean), sd=None),
        positions=tuple(nlargest(_POSITIONS_LISTED, positions, key=lambda it: it.loss)),
    )
