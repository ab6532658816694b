"""A dice strategy's odds, solved or simulated."""

from functools import partial

from ...errors import Unsolvable, sentence
from ...probability.chance import stream
from ...probability.work import Answer, Job, Progress, Work, progress_of, stepwise
from ...probing.own_random import with_own_random
from ..settings import DiceOddsSettings, DiceSimulationSettings
from ..strategies import AnyStrategy, named_strategy
from ..turn import TurnSetup
from .results import DiceOdds
from .simulation import simulate_graph, simulate_objects
from .solver import Graph, solve
from .summary import estimated_odds, exact_odds


@stepwise
def odds(
    strategy: AnyStrategy = "basic",
    *,
    turns: int | None = None,
    seed: int | None = None,
    **settings: object,
) -> Job[DiceOdds]:
    """A strategy's chance to qualify, its mean score and the chance of each score.

    `strategy` is "basic", "simple", "best" or a subclass of `ShipCaptainCrew`, and the settings
    are `dice`, `throws` and `cargo`. The odds are exact where they can be. Otherwise they come
    from `turns` simulated turns, and the result gives the `reason`.
    """
    asked = DiceOddsSettings(turns=turns, seed=seed, **settings)
    label, kind = named_strategy(strategy)
    setup = asked.setup(kind)
    return repeatable(_exact_if_possible(label, setup, asked), setup, asked.seed)


@stepwise
def simulate(
    strategy: AnyStrategy = "basic",
    *,
    turns: int | None = None,
    seed: int | None = None,
    **settings: object,
) -> Job[DiceOdds]:
    """The same figures as `odds` gives, from simulated turns and with 95% intervals."""
    asked = DiceSimulationSettings(turns=turns, seed=seed, **settings)
    label, kind = named_strategy(strategy)
    setup = asked.setup(kind)
    return repeatable(_always_simulated(label, setup, asked), setup, asked.seed)


def repeatable(job: Job[Answer], setup: TurnSetup, seed: int) -> Job[Answer]:
    """The same job, made to repeat with its seed even if the strategy uses `random`."""
    return job if setup.is_built_in else with_own_random(job, seed)


def graph_or_reason(setup: TurnSetup, *, with_decisions: bool = False) -> Work[Graph | str]:
    """The strategy's graph, or a sentence that says why it has none."""
    try:
        return (yield from solve(setup, with_decisions=with_decisions))
    except Unsolvable as obstacle:
        return sentence(str(obstacle))


def _exact_if_possible(label: str, setup: TurnSetup, asked: DiceOddsSettings) -> Job[DiceOdds]:
    solved = yield from progress_of(graph_or_reason(setup))
    if isinstance(solved, Graph):
        return exact_odds(label, solved.endings)
    return (yield from _estimate(label, setup, asked, reason=solved))


def _always_simulated(label: str, setup: TurnSetup, asked: DiceOddsSettings) -> Job[DiceOdds]:
    # Dice run through a graph far faster than through the strategy's own methods.
    solved = yield from progress_of(graph_or_reason(setup))
    graph = solved if isinstance(solved, Graph) else None
    return (yield from _estimate(label, setup, asked, graph=graph))


def _estimate(
    label: str,
    setup: TurnSetup,
    asked: DiceOddsSettings,
    *,
    graph: Graph | None = None,
    reason: str | None = None,
) -> Job[DiceOdds]:
    if graph:
        batches = simulate_graph(graph, asked.turns, stream(asked.seed))
    else:
        batches = simulate_objects(setup, asked.turns, stream(asked.seed))
    for counts in batches:
        so_far = partial(estimated_odds, label, counts, asked.seed, reason)
        yield Progress(counts.total() / asked.turns, so_far)
    return so_far()
