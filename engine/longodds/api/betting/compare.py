"""Several systems side by side."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ...betting.bankroll import stake_needed
from ...betting.compare import USUAL_COMPARISON, Contender, Race, contender, leaders
from ...betting.hints import hints
from ...betting.question import Question
from ...betting.results import SessionSummary
from ...errors import BadInput, Unsolvable, sentence
from ...probability.figures import Figure, Method
from ...probability.work import Job, Progress, Steps, answer_so_far, converted, part_of
from ...settings.declared import idle
from ...settings.kinds import Seeded, money
from ..replies import Inline
from .settings import SeveralSystems


class ComparisonRequest(SeveralSystems, Seeded):
    def stretches(self) -> list[tuple[str, Question, float, float]]:
        """Each system's key and question, and where its part of the whole job starts and ends."""
        questions = self.all_questions(USUAL_COMPARISON)
        return [
            (key, question, place / len(questions), (place + 1) / len(questions))
            for place, (key, question) in enumerate(questions.items())
        ]


@idle("stake goal floor trailing short", "on the bankroll needed to last a whole session")
class BankrollRequest(ComparisonRequest):
    risk = money("Risk of running out (%)", 100, default=5)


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


class StakeNeeded(NamedTuple):
    key: str
    system: str
    method: Method | None = None
    stake_needed: Figure | None = None
    reason: str | None = None
    notes: tuple[str, ...] = ()


class Bankrolls(NamedTuple):
    seed: int
    systems: list[StakeNeeded]


def compare(request: ComparisonRequest) -> Job[Comparison]:
    """Several systems' odds in one table, and a race between them over the same rounds."""
    rows: list[ComparedSystem] = []
    for key, question, start, end in request.stretches():
        so_far = yield from _with_one_more(
            Comparison(request.seed, rows), key, question, start, end
        )
        rows = so_far.systems
    summaries = {row.key: row.summary for row in rows}
    for_goal = leaders({key: (it.goal, it.method) for key, it in summaries.items() if it.goal})
    names = [row.summary.system for row in rows if row.key in for_goal]
    return Comparison(
        request.seed,
        rows,
        goal_leaders=for_goal or None,
        ahead_leaders=leaders({key: (it.ahead, it.method) for key, it in summaries.items()}),
        best_for_goal=names[0] if len(names) == 1 else None,
        level_for_goal=names if len(names) > 1 else None,
    )


def _with_one_more(
    before: Comparison, key: str, question: Question, start: float, end: float
) -> Job[Comparison]:
    """Add a system's row, which shows in the partial answers from its first estimate on."""

    def with_row(rival: Contender) -> Comparison:
        row = ComparedSystem(key, rival.odds, rival.race)
        return before._replace(systems=[*before.systems, row])

    steps = Steps(converted(contender(question, before.seed), with_row, start, end))
    meanwhile = (lambda: before) if before.systems else None
    for share in steps:
        if so_far := answer_so_far(share):
            meanwhile = None
        yield Progress(share, so_far or meanwhile)
    yield Progress(end, lambda: steps.answer)
    return steps.answer


def bankroll(request: BankrollRequest) -> Job[Bankrolls]:
    """The bankroll that each system needs, for a given risk of ending broke or short."""
    if not Fraction(1, 10) <= request.risk <= 99:
        raise BadInput("risk", "must be from 0.1 to 99 per cent")
    rows = []
    for key, question, start, end in request.stretches():
        try:
            search = stake_needed(question, float(request.risk / 100), request.seed)
            needed = yield from part_of(search, start, end)
        except Unsolvable as obstacle:
            row = StakeNeeded(key, question.label, reason=sentence(str(obstacle)))
        else:
            method: Method = "exact" if needed.low is None else "estimated"
            row = StakeNeeded(key, question.label, method, needed)
        rows.append(row._replace(notes=hints(question)))
        yield Progress(end, partial(Bankrolls, request.seed, rows))
    return Bankrolls(request.seed, rows)
