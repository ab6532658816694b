"""A dice strategy's odds, solved or simulated."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeVar

from ...errors import Unsolvable, sentence
from ...probability.rng import stream
from ...probability.work import Job, Progress, Steps, converted, part_of, stepwise
from ...strategy.surroundings import with_own_random
from ..settings import DiceOddsSettings, DiceSimulationSettings, TurnSettings
from ..slips import slips_of
from ..strategies import AnyStrategy, BestStrategySCC, named_strategy
from ..turn import TurnSetup
from .planner import prepare_board
from .rehearsal import rehearse
from .results import DiceOdds
from .simulation import simulate_graph, simulate_objects
from .solver import Graph, solve
from .summary import estimated_odds, exact_odds

Odds = TypeVar("Odds", bound=DiceOdds)
Asked = TypeVar("Asked", bound=TurnSettings)

# A solver that takes longer than this has a few simulated turns shown in the meantime.
_SECONDS_BEFORE_A_PREVIEW = 0.15
TURNS_FOR_A_PREVIEW = 300
STILL_SOLVING = "The exact odds are still being worked out."


@stepwise
def odds(strategy: AnyStrategy = "basic", **settings: object) -> Job[DiceOdds]:
    """A strategy's chance to qualify, its mean score and the chance of each score.

    `strategy` is "basic", "simple", "best" or a subclass of `ShipCaptainCrew`, and the settings
    are `dice`, `throws` and `cargo`. The odds are exact where they can be. Otherwise they come
    from so many simulated `turns` with a `seed`, and the result gives the `reason`.
    """
    return analysed(exact_if_possible, strategy, DiceOddsSettings(**settings))


@stepwise
def simulate(strategy: AnyStrategy = "basic", **settings: object) -> Job[DiceOdds]:
    """The same figures as `odds` gives, from simulated turns and with 95% intervals."""
    return analysed(always_simulated, strategy, DiceSimulationSettings(**settings))


def analysed(
    analysis: Callable[[str, TurnSetup, Asked], Job[Odds]], strategy: AnyStrategy, asked: Asked
) -> Job[Odds]:
    """For a user's strategy, the job repeats with its seed, leaves no trace, and notes slips."""
    label, kind = named_strategy(strategy)
    setup = asked.setup(kind)
    job = analysis(label, setup, asked)
    return job if setup.is_built_in else with_own_random(_with_slips(job, setup), asked.seed)


def graph_or_reason(
    setup: TurnSetup, preview: Callable[[], Odds], *, with_decisions: bool = False
) -> Job[Graph | str]:
    """The strategy's graph, or a sentence that says why it has none."""
    # Decisions are there to be held against best play.
    if with_decisions or issubclass(setup.strategy, BestStrategySCC):
        yield from part_of(prepare_board(setup.dice, setup.cargo_rule), 0.0, 0.0)
    solving, began, so_far = Steps(_checked_graph(setup, with_decisions)), monotonic(), None
    try:
        for share in solving:
            is_slow = not setup.is_built_in and monotonic() - began > _SECONDS_BEFORE_A_PREVIEW
            if is_slow and not so_far:
                so_far = partial(replace, preview())
            yield Progress(share, so_far)
    except Unsolvable as obstacle:
        return sentence(str(obstacle))
    return solving.answer


def notes_on(graph: Graph) -> tuple[str, ...]:
    if not graph.why_ordered:
        return ()
    return (f"{sentence(graph.why_ordered)} So every order of the dice is tried, which is slower.",)


def _checked_graph(setup: TurnSetup, with_decisions: bool) -> Job[Graph]:
    graph = yield from solve(setup, with_decisions=with_decisions)
    if not setup.is_built_in:
        yield from rehearse(setup, graph)
    return graph


def _with_slips(job: Job[Odds], setup: TurnSetup) -> Job[Odds]:
    slips = slips_of(setup)
    return (yield from converted(job, lambda odds: replace(odds, notes=slips + odds.notes)))


def exact_if_possible(label: str, setup: TurnSetup, asked: DiceOddsSettings) -> Job[DiceOdds]:
    solved = yield from graph_or_reason(
        setup, partial(_preview, label, setup, asked, STILL_SOLVING)
    )
    if isinstance(solved, Graph):
        return replace(exact_odds(label, solved.endings), notes=notes_on(solved))
    return (yield from _estimate(label, setup, asked, reason=solved))


def always_simulated(label: str, setup: TurnSetup, asked: DiceOddsSettings) -> Job[DiceOdds]:
    # Dice run through a graph far faster than through the strategy's own methods.
    solved = yield from graph_or_reason(setup, partial(_preview, label, setup, asked, None))
    if isinstance(solved, Graph):
        job, notes = _estimate(label, setup, asked, graph=solved), notes_on(solved)
    else:
        job = _estimate(label, setup, asked)
        notes = (f"{solved} So its own methods play every turn, which is slower.",)
    return (yield from converted(job, lambda odds: replace(odds, notes=notes)))


def _preview(label: str, setup: TurnSetup, asked: DiceOddsSettings, reason: str | None) -> DiceOdds:
    *_, counts = simulate_objects(setup, min(asked.turns, TURNS_FOR_A_PREVIEW), stream(asked.seed))
    return estimated_odds(label, setup.dice, counts, asked.seed, reason)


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
        so_far = partial(estimated_odds, label, setup.dice, counts, asked.seed, reason)
        yield Progress(counts.total() / asked.turns, so_far if counts else None)
    return so_far()
