"""A dice strategy's odds: solved, simulated, and held against best play."""

from collections import Counter
from collections.abc import Generator, Mapping
from fractions import Fraction
from functools import partial
from math import lcm

from ...errors import Unsolvable
from ...probability.chance import stream
from ...probability.figures import Figure, estimated_chance, estimated_mean, exact_mean, mean_and_sd
from ...scc.analysis.advice import judge
from ...scc.analysis.planner import NOTHING, plan_for_mean
from ...scc.analysis.simulation import played_turns, simulate_graph, simulate_objects
from ...scc.analysis.solver import Graph, TurnEnd, solve
from ...scc.turn import Decision, TurnSetup
from ..operation import Job, Operation, Progress, Reply, Request, figure, progress_of, sentence
from ..options import SEED, Option, whole
from .settings import TURN, chosen

TURNS_FOR_AN_ESTIMATE = 20_000
_WORST_POSITIONS = 8


def _solved(
    setup: TurnSetup, *, with_decisions: bool = False
) -> Generator[Progress, None, Graph | str]:
    """The strategy's graph, or the reason why it has none."""
    try:
        return (yield from progress_of(solve(setup, with_decisions=with_decisions)))
    except Unsolvable as obstacle:
        return sentence(str(obstacle))


def _by_score(endings: Mapping[TurnEnd, int]) -> dict[int, int]:
    scores = Counter[int]()
    for ending, weight in endings.items():
        scores[ending.score] += weight
    return dict(sorted(scores.items()))


def _exact(graph: Graph) -> Reply:
    total = lcm(*(chance.denominator for chance in graph.endings.values()))
    weights = {ending: int(chance * total) for ending, chance in graph.endings.items()}
    scores = _by_score(weights)
    return {
        "method": "exact",
        "qualify": figure(Fraction(sum(n for it, n in weights.items() if it.qualified), total)),
        "mean": figure(exact_mean(scores)),
        "scores": {str(score): figure(Fraction(weight, total)) for score, weight in scores.items()},
    }


def _estimated(endings: Counter[TurnEnd], seed: int) -> Reply:
    turns, scores = endings.total(), _by_score(endings)
    return {
        "method": "estimated",
        "seed": seed,
        "trials": turns,
        "qualify": figure(
            estimated_chance(sum(n for it, n in endings.items() if it.qualified), turns)
        ),
        "mean": figure(estimated_mean(*mean_and_sd(scores), turns)),
        "scores": {str(score): figure(estimated_chance(n, turns)) for score, n in scores.items()},
    }


def _simulated(setup: TurnSetup, graph: Graph | str, turns: int, seed: int) -> Job:
    if isinstance(graph, Graph):
        batches = simulate_graph(graph, turns, stream(seed))
    else:
        batches = simulate_objects(setup, turns, stream(seed))
    for endings in batches:
        yield Progress(endings.total() / turns, partial(_estimated, endings, seed))
    return _estimated(endings, seed)


def _odds(request: Request) -> Job:
    """A strategy's chance to qualify, its mean score and the chance of each score."""
    label, setup = chosen(request)
    graph = yield from _solved(setup)
    if isinstance(graph, Graph):
        return {"strategy": label} | _exact(graph)
    estimate = yield from _simulated(setup, graph, request.turns, request.seed)
    return {"strategy": label, "reason": graph} | estimate


def _simulate(request: Request) -> Job:
    """The same figures from simulated turns, with 95% intervals."""
    label, setup = chosen(request)
    graph = yield from _solved(setup)
    return {"strategy": label} | (yield from _simulated(setup, graph, request.turns, request.seed))


def _shortfall(request: Request) -> Job:
    """How far a strategy's mean falls short of best play, and the positions that cost it most."""
    label, setup = chosen(request)
    graph = yield from _solved(setup, with_decisions=True)
    plan = plan_for_mean(setup.dice, setup.throws, setup.cargo_rule)
    best = plan.worth(NOTHING, setup.throws)
    if isinstance(graph, Graph):
        reply, decisions = _exact(graph), graph.decisions
        gap = Figure(best - sum(it.score * chance for it, chance in graph.endings.items()))
    else:
        endings, decisions = yield from _sampled_decisions(setup, request.seed)
        reply = _estimated(endings, request.seed) | {"reason": graph}
        mean, sd = mean_and_sd(_by_score(endings))
        gap = estimated_mean(best - mean, sd, endings.total())._replace(sd=None)
    positions: list[Reply] = []
    for done, (decision, chance) in enumerate(decisions.items()):
        _, better, cost = judge(plan, decision)
        if cost:
            hands = {
                "faces": decision.hand.faces,
                "kept": decision.kept.faces,
                "best": better.faces,
            }
            costs = {"chance": float(chance), "cost": float(cost), "loss": float(chance * cost)}
            positions.append(
                {"throws_left": decision.throws_left, "roles": decision.hand.roles} | hands | costs
            )
        yield Progress(done / len(decisions))
    positions.sort(key=lambda position: -position["loss"])
    worst = positions[:_WORST_POSITIONS]
    return reply | {
        "strategy": label,
        "best_mean": figure(best),
        "shortfall": figure(gap),
        "positions": worst,
    }


def _sampled_decisions(
    setup: TurnSetup, seed: int
) -> Generator[Progress, None, tuple[Counter[TurnEnd], dict[Decision, Fraction]]]:
    endings, decisions = Counter[TurnEnd](), Counter[Decision]()
    for done, turn in enumerate(played_turns(setup, TURNS_FOR_AN_ESTIMATE, stream(seed))):
        endings[TurnEnd(turn.score, turn.cup.hand().qualified)] += 1
        decisions.update(turn.decisions)
        if not done % 100:
            yield Progress(done / TURNS_FOR_AN_ESTIMATE)
    return endings, {it: Fraction(n, TURNS_FOR_AN_ESTIMATE) for it, n in decisions.items()}


def _turns(default: int) -> Option:
    return whole("turns", "Turns", 2, 1_000_000_000, default)


_SHOWN = "strategy method reason seed trials qualify mean scores"
ODDS = Operation(_odds, (*TURN, _turns(TURNS_FOR_AN_ESTIMATE), SEED), _SHOWN)
SIMULATE = Operation(_simulate, (*TURN, _turns(1_000_000), SEED), _SHOWN)
SHORTFALL = Operation(
    _shortfall, (*TURN, SEED), "strategy method reason mean best_mean shortfall positions"
)
