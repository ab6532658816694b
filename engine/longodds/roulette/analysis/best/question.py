"""What best play depends on, and the kinds of bet that it chooses among."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...bets import Bet, settle
from ...table import Table
from ...wheel import Outcome, Wheel

BET_CHOICES = {"all": "Any bet", "outside": "Outside bets", "even": "Even-money bets"}
_FEWEST_NUMBERS = {"all": 1, "outside": 12, "even": 18}

# Each kind's key and its words, by how many numbers it covers.
_KINDS = {
    18: ("even", "any even-money bet"),
    12: ("dozen", "any dozen or column"),
    6: ("line", "any line of six"),
    5: ("five", "the five-number bet"),
    4: ("corner", "any corner"),
    3: ("street", "any street"),
    2: ("split", "any split"),
    1: ("straight", "any single number"),
}


class Question(NamedTuple):
    """All that matters besides the stake."""

    wheel: str
    zero_rule: str
    minimum: int
    limit: int
    limit_on: str
    unit: int
    goal: int
    floor: int | None
    spins: int
    bets: str

    def table(self) -> Table:
        return Table(
            Wheel(self.wheel),
            minimum=self.minimum,
            limit=self.limit,
            limit_on=self.limit_on,
            zero_rule=self.zero_rule,
        )


def question_at(
    table: Table, *, unit: int, goal: int, floor: int | None, spins: int, bets: str
) -> Question:
    rules = table.zero_rule, table.minimum, table.limit, table.limit_on
    return Question(table.wheel.kind, *rules, unit, goal, floor, spins, bets)


class BetKind(NamedTuple):
    """Bets that cover equally many numbers are alike, so one `outcome` stands for them all."""

    key: str
    words: str
    outcome: Outcome
    limit: int
    # By what each chip wins, in halves: its chance of that in one spin, and in two through prison.
    results: dict[int, list[float]]


def kinds_of_bet(question: Question) -> Iterator[BetKind]:
    """The simplest to follow come first."""
    table = question.table()
    wheel = table.wheel
    for numbers, (key, words) in _KINDS.items():
        alike = [bet for bet in wheel.outcomes if len(wheel.pockets_of(bet)) == numbers]
        if alike and numbers >= _FEWEST_NUMBERS[question.bets]:
            # The bets that cover a zero are listed first, and are the less familiar.
            outcome = next(
                (bet for bet in alike if bet not in wheel.bins[0] | wheel.bins[-1]), alike[0]
            )
            yield BetKind(key, words, outcome, table.limit_of(outcome), _results(table, outcome))


def _results(table: Table, outcome: Outcome) -> dict[int, list[float]]:
    pockets, rule = table.wheel.bins, table.zero_rule
    counts: dict[int, list[int]] = defaultdict(lambda: [0, 0])
    for pocket in pockets:
        _, halves, imprisoned = settle([Bet(1, outcome)], pocket, rule)
        if not imprisoned:
            counts[halves - 2][0] += 1
        for second in pockets if imprisoned else ():
            counts[settle(imprisoned, second, rule, in_prison=True).halves_returned - 2][1] += 1
    size = len(pockets)
    return {change: [now / size, later / size**2] for change, (now, later) in counts.items()}
