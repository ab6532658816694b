"""A dice strategy's odds, solved or simulated."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from math import lcm
from time import monotonic
from typing import Literal, NamedTuple

from ...errors import Unsolvable, sentence
from ...probability.distribution import Distribution
from ...probability.figures import Probability, estimated_chance, exact_mean, mean_and_sd, wary_mean
from ...probability.rng import stream
from ...probability.work import Job, Progress, Steps, converted, part_of, stepwise
from ...strategy.surroundings import on_its_own
from ..rules import highest_score
from ..settings import TURNS_FOR_AN_ESTIMATE, DiceOddsSettings, DiceSimulationSettings, TurnSettings
from ..slips import slips_of
from ..strategies import AnyStrategy, BestStrategySCC, named_strategy
from ..turn import Decision, TurnSetup
from .planner import prepare_board
from .rehearsal import rehearse
from .results import DiceOdds
from .simulation import TurnCounts, simulate_graph, simulate_objects
from .solver import Graph, solve

# A solver that takes longer than this has a few simulated turns shown in the meantime.
_SECONDS_BEFORE_A_PREVIEW = 0.15
_TURNS_FOR_A_PREVIEW = 300
_STILL_SOLVING = "The exact odds are still being worked out."
# "decisions" is for exact odds with the decisions behind them, to be held against best play.
Wanted = Literal["odds", "decisions", "simulation"]


class Followed(NamedTuple):
    """What came of following a strategy's turns: every possible one, or else a sample."""

    setup: TurnSetup
    odds: DiceOdds
    # The chance of each; in a sample, its count.
    decisions: Mapping[Decision, Fraction | int]


class _Found(NamedTuple):
    turns: Graph | TurnCounts
    reason: str | None = None
    notes: tuple[str, ...] = ()


@stepwise
def odds(strategy: AnyStrategy = "basic", **settings: object) -> Job[DiceOdds]:
    """A strategy's chance to qualify, its mean score and the chance of each score.

    `strategy` is "basic", "simple", "best" or a subclass of `ShipCaptainCrew`, and the settings
    are `dice`, `throws` and `cargo`. The odds are exact where they can be. Otherwise they come
    from so many simulated `turns` with a `seed`, and the result gives the `reason`.
    """
    return converted(follow(strategy, DiceOddsSettings(**settings), "odds"), lambda it: it.odds)


@stepwise
def simulate(strategy: AnyStrategy = "basic", **settings: object) -> Job[DiceOdds]:
    """The same figures as `odds` gives, from simulated turns and with 95% intervals."""
    asked = DiceSimulationSettings(**settings)
    return converted(follow(strategy, asked, "simulation"), lambda it: it.odds)


def follow(strategy: AnyStrategy, asked: TurnSettings, wanted: Wanted) -> Job[Followed]:
    """For a user's strategy, the job repeats with its seed, leaves no trace, and notes slips."""
    label, kind = named_strategy(strategy)
    setup = asked.setup(kind)
    turns = asked.turns if isinstance(asked, DiceOddsSettings) else TURNS_FOR_AN_ESTIMATE

    def job() -> Job[Followed]:
        slips = slips_of(setup)

        def followed(found: _Found) -> Followed:
            summary = _summary(label, setup.dice, asked.seed, found, slips)
            return Followed(setup, summary, found.turns.decisions)

        return (yield from converted(_find(setup, turns, asked.seed, wanted), followed))

    return on_its_own(job(), kind, asked.seed)


def _find(setup: TurnSetup, turns: int, seed: int, wanted: Wanted) -> Job[_Found]:
    if wanted == "decisions" or issubclass(setup.strategy, BestStrategySCC):
        yield from part_of(prepare_board(setup.dice, setup.cargo_rule), 0.0, 0.0)
    solving = Steps(_checked_graph(setup, wanted == "decisions"))
    is_simulation, began = wanted == "simulation", monotonic()
    so_far, reason = None, None
    notes: tuple[str, ...] = ()
    try:
        for share in solving:
            is_slow = not setup.is_built_in and monotonic() - began > _SECONDS_BEFORE_A_PREVIEW
            if is_slow and not so_far:
                *_, counts = simulate_objects(setup, min(turns, _TURNS_FOR_A_PREVIEW), stream(seed))
                so_far = partial(_Found, counts, None if is_simulation else _STILL_SOLVING)
            yield Progress(share, so_far)
    except Unsolvable as obstacle:
        samples, cause = simulate_objects(setup, turns, stream(seed)), sentence(str(obstacle))
        if is_simulation:
            notes = (f"{cause} So its own methods play every turn, which is slower.",)
        else:
            reason = cause
    else:
        if why := solving.answer.why_ordered:
            notes = (f"{sentence(why)} So every order of the dice is tried, which is slower.",)
        if not is_simulation:
            return _Found(solving.answer, None, notes)
        # Dice run through a graph far faster than through the strategy's own methods.
        samples = simulate_graph(solving.answer, turns, stream(seed))
    for counts in samples:
        so_far = partial(_Found, counts, reason, notes)
        yield Progress(counts.endings.total() / turns, so_far if counts.endings else None)
    return _Found(counts, reason, notes)


def _checked_graph(setup: TurnSetup, with_decisions: bool) -> Job[Graph]:
    graph = yield from solve(setup, with_decisions=with_decisions)
    if not setup.is_built_in:
        yield from rehearse(setup, graph)
    return graph


def _summary(label: str, dice: int, seed: int, found: _Found, slips: tuple[str, ...]) -> DiceOdds:
    endings, scores, qualified = found.turns.endings, Counter[int](), 0
    scale = lcm(*(weight.denominator for weight in endings.values()))
    for ending, weight in endings.items():
        ways = int(weight * scale)
        scores[ending.score] += ways
        qualified += ways if ending.qualified else 0
    total, named = scores.total(), partial(DiceOdds, strategy=label, notes=slips + found.notes)
    if isinstance(found.turns, Graph):
        return named(
            method="exact",
            qualify=Probability(Fraction(qualified, total)),
            mean=exact_mean(scores),
            scores=Distribution((score, Fraction(it, total)) for score, it in scores.items()),
        )
    return named(
        method="estimated",
        reason=found.reason,
        seed=seed,
        trials=total,
        qualify=estimated_chance(qualified, total),
        mean=wary_mean(*mean_and_sd(scores), total, 0, highest_score(dice)),
        scores=Distribution(scores.items(), trials=total),
    )
