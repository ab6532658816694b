"""How far a strategy falls short of best play, and where."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from ...probability.chance import stream
from ...probability.figures import Figure, estimated_mean
from ...probability.work import Job, Work, progress_of, stepwise
from ..settings import TURNS_FOR_AN_ESTIMATE, TurnSettings
from ..strategies import AnyStrategy, named_strategy
from ..turn import Decision, TurnSetup
from .coaching import best_hold_and_cost
from .odds import graph_or_reason, repeatable
from .planner import NOTHING, Policy, policy_for_mean
from .results import CostlyPosition, Shortfall
from .simulation import played_turns
from .solver import Graph, TurnEnd
from .summary import estimated_odds, exact_odds

_POSITIONS_LISTED = 8


@stepwise
def shortfall(strategy: AnyStrategy = "basic", **settings: object) -> Job[Shortfall]:
    """The gap between a strategy's mean score and best play's, and the positions behind it."""
    asked = TurnSettings(**settings)
    label, kind = named_strategy(strategy)
    setup = asked.setup(kind)
    return repeatable(_against_best_play(label, setup, asked.seed), setup, asked.seed)


def _against_best_play(label: str, setup: TurnSetup, seed: int) -> Job[Shortfall]:
    solved = yield from progress_of(graph_or_reason(setup, with_decisions=True))
    policy = policy_for_mean(setup.dice, setup.throws, setup.cargo_rule)
    best = policy.worth(NOTHING, setup.throws)
    if isinstance(solved, Graph):
        odds, decisions = exact_odds(label, solved.endings), solved.decisions
        gap = Figure(best - odds.mean.value)
    else:
        counts, decisions = yield from progress_of(_sample(setup, seed))
        odds = estimated_odds(label, counts, seed, reason=solved)
        estimate = estimated_mean(best - float(odds.mean), odds.mean.sd or 0.0, counts.total())
        gap = Figure(estimate.value, estimate.low, estimate.high)
    positions = yield from progress_of(_costliest(policy, decisions))
    return Shortfall(**vars(odds), best_mean=Figure(best), shortfall=gap, positions=positions)


def _sample(setup: TurnSetup, seed: int) -> Work[tuple[Counter[TurnEnd], dict[Decision, Fraction]]]:
    """How some simulated turns ended, and the share of them in which each decision was made."""
    turns, endings, decisions = TURNS_FOR_AN_ESTIMATE, Counter[TurnEnd](), Counter[Decision]()
    for done, turn in enumerate(played_turns(setup, turns, stream(seed))):
        endings[TurnEnd(turn.score, turn.cup.hand().qualified)] += 1
        decisions.update(turn.decisions)
        if not done % 100:
            yield done / turns
    return endings, {decision: Fraction(times, turns) for decision, times in decisions.items()}


def _costliest(
    policy: Policy, decisions: Mapping[Decision, Fraction]
) -> Work[tuple[CostlyPosition, ...]]:
    positions = []
    for done, (decision, chance) in enumerate(decisions.items()):
        best, cost = best_hold_and_cost(policy, decision)
        if cost:
            position = CostlyPosition(
                throws_left=decision.throws_left,
                roles=decision.hand.roles,
                faces=decision.hand.faces,
                kept=decision.kept.faces,
                best=best.faces,
                chance=float(chance),
                cost=float(cost),
                loss=float(chance * cost),
            )
            positions.append(position)
        yield done / len(decisions)
    positions.sort(key=lambda position: -position.loss)
    return tuple(positions[:_POSITIONS_LISTED])
