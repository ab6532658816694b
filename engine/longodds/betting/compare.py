"""Several systems side by side."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ..probability.distribution import Amount
from ..probability.figures import Figure, Method
from ..probability.results import Inline
from ..probability.rng import stream
from ..probability.work import Job, Progress, Steps, answer_so_far, converted, stretches
from .money import to_amount
from .odds import best_answer, shown_session
from .question import Question
from .results import Course, SessionSummary, course
from .session import Session
from .stops import Ending

USUAL_COMPARISON = ("1326", "flat", "martingale", "paroli", "dalembert")

# A 95% interval misses on one seed in twenty, and would then name a winner among equals. Twice as
# wide, it misses on one in ten thousand.
_CAUTION = 2
# Exact chances are floats, so equal ones may differ in their last digits.
_ROUNDING = 1e-9


class Race(NamedTuple):
    """One session, on rounds that every system gets alike."""

    stakes: Course
    final: Amount
    ending: Ending


class ComparedSystem(NamedTuple):
    key: str
    summary: Inline[SessionSummary]
    race: Race


class Comparison(NamedTuple):
    """A partial comparison has no leaders, and names no one."""

    seed: int
    systems: list[ComparedSystem]
    # The keys of the systems that no other is clearly above. One alone is a winner.
    goal_leaders: list[str] | None = None
    ahead_leaders: list[str] | None = None
    # The name of the winner for the goal, or else the names of those that are level.
    best_for_goal: str | None = None
    level_for_goal: list[str] | None = None


def compare(questions: Mapping[str, Question], seed: int) -> Job[Comparison]:
    rows: list[ComparedSystem] = []

    def with_row(row: ComparedSystem) -> Comparison:
        return Comparison(seed, [*rows, row])

    for key, start, end in stretches(questions):
        # A system's row shows in the partial answers from its first estimate on.
        meanwhile = partial(Comparison, seed, rows) if rows else None
        adding = Steps(converted(contender(key, questions[key], seed), with_row, start, end))
        for share in adding:
            if so_far := answer_so_far(share):
                meanwhile = None
            yield Progress(share, so_far or meanwhile)
        yield Progress(end, adding.answer._replace)
        rows = adding.answer.systems
    summaries = {row.key: row.summary for row in rows}
    for_goal = leaders({key: (it.goal, it.method) for key, it in summaries.items() if it.goal})
    names = [row.summary.system for row in rows if row.key in for_goal]
    return Comparison(
        seed,
        rows,
        goal_leaders=for_goal or None,
        ahead_leaders=leaders({key: (it.ahead, it.method) for key, it in summaries.items()}),
        best_for_goal=names[0] if len(names) == 1 else None,
        level_for_goal=names if len(names) > 1 else None,
    )


def contender(key: str, question: Question, seed: int) -> Job[ComparedSystem]:
    yield from question.prepare()
    stakes, ending = shown_session(Session(question, stream(seed), stream(seed, 1)))
    race = Race(course(stakes), to_amount(stakes[-1]), ending)
    solving = best_answer(question, seed)
    return (yield from converted(solving, lambda odds: ComparedSystem(key, odds, race)))


def leaders(chances: Mapping[str, tuple[Figure, Method]]) -> list[str]:
    """The keys of all that no other is clearly above. One alone is a winner; several are level."""
    ranges = {key: _plausible(*chance) for key, chance in chances.items()}
    to_reach = max((low for low, _ in ranges.values()), default=0)
    return [key for key, (_, high) in ranges.items() if high >= to_reach]


def _plausible(chance: Figure, method: Method) -> tuple[float, float]:
    """The least and the most that a chance may really be."""
    value = float(chance)
    if chance.low is None or chance.high is None:
        return value * (1 - _ROUNDING), value * (1 + _ROUNDING)
    stretch = _CAUTION if method == "estimated" else 1
    return value - stretch * (value - chance.low), value + stretch * (chance.high - value)
