"""The questions that best play answers."""

from collections.abc import Sequence

from ....errors import BadInput
from ....probability.distribution import Amount
from ....probability.figures import Figure, Method, Probability, between
from ....probability.work import Job, converted, progress_of, shares_of, stepwise
from ...bets import Bet
from ...purse import Purse, from_halves
from ...settings import MOST_SPINS, BestSettings
from ...wheel import WHEELS
from ..expectation import returns
from .ceiling import ceiling
from .policy import GoalPolicy, policy_for
from .question import Question
from .results import BestPlay, CardLine, ChipAdvice, Handicap, Handicaps, NextBet

_MOST_CARD_LINES = 2_000
_TOO_LARGE = (
    "There are too many bankrolls and bets to try them all. The lower figure is what a real way of "
    "playing achieves, and nothing can pass the higher."
)


@stepwise
def best(**settings: object) -> Job[BestPlay]:
    """The highest chance of reaching `goal` from `stake`, the first bet, and the ceiling.

    The keywords are the options of `longodds roulette best`. With no goal, it aims to double.

    >>> best(stake=100, goal=200).first.words
    '20 on any line of six'
    """
    asked = BestSettings(**settings)
    halves = 2 * asked.stake
    return converted(policy_for(question_of(asked), halves), lambda policy: _play(policy, halves))


@stepwise
def handicaps(**settings: object) -> Job[Handicaps]:
    """What the table limit costs best play, and what the lack of time does."""
    asked = BestSettings(**settings)
    question, halves = question_of(asked), 2 * asked.stake
    policy = yield from progress_of(shares_of(policy_for(question, halves)), 0, 0.3)
    no_limit = with_time = policy
    needed = question.goal - (question.floor or 0)
    if any(kind.limit * kind.outcome.odds < needed for kind in policy.grid.kinds):
        unlimited = question._replace(limit=question.goal + question.limit, limit_on="total")
        no_limit = yield from progress_of(shares_of(policy_for(unlimited, halves)), 0.3, 0.6)
    if policy.spins_counted == question.spins:
        leisurely = question._replace(spins=MOST_SPINS)
        with_time = yield from progress_of(shares_of(policy_for(leisurely, halves)), 0.6, 1)
    return Handicaps(
        limit=_handicap(policy, no_limit, halves), time=_handicap(policy, with_time, halves)
    )


def chip_advice(question: Question, stake: Amount, chips: Sequence[Bet]) -> Job[ChipAdvice]:
    """`stake` includes the chips."""
    halves, placed = int(2 * stake), 2 * sum(chip.amount for chip in chips)
    policy = yield from progress_of(shares_of(policy_for(question, halves)))
    chance, first = _chance(policy, halves), _next_bet(policy, halves)
    if not chips:
        return ChipAdvice(method=_method(policy), chance=chance, first=first)
    returned = returns(question.table().wheel, question.zero_rule, chips).items()
    after = [(halves - placed + back, float(share)) for back, share in returned]
    low = sum(share * policy.chance(then, after_a_spin=True) for then, share in after)
    with_chips = Probability(low)
    if not policy.is_exact:
        high = sum(share * _highest(policy, then) for then, share in after)
        with_chips = Probability(low, low, high)
    return ChipAdvice(
        method=_method(policy),
        chance=chance,
        first=first,
        with_chips=with_chips,
        given_up=_difference(chance, with_chips),
    )


def question_of(asked: BestSettings) -> Question:
    goal = 2 * asked.stake if asked.goal is None else asked.goal
    Purse(asked.stake, asked.spins, goal, asked.floor)  # It refuses a goal or floor already met.
    rules = asked.zero_rule, asked.minimum, asked.limit, asked.limit_on
    question = Question(asked.wheel, *rules, asked.unit, goal, asked.floor, asked.spins, asked.bets)
    if asked.unit > question.table().limit:
        raise BadInput("unit", f"must be at most the table limit of {asked.limit}")
    return question


def _method(policy: GoalPolicy) -> Method:
    return "exact" if policy.is_exact else "bounded"


def _ceiling(question: Question, halves: int) -> float | None:
    if question.zero_rule != "none":
        return None
    return ceiling(halves / (2 * question.goal), len(WHEELS[question.wheel].pockets))


def _highest(policy: GoalPolicy, halves: int) -> float:
    """What best play is proved not to pass. Even a fair game gives only the stake over the goal."""
    bounds = [1.0, halves / (2 * policy.question.goal), _ceiling(policy.question, halves)]
    if policy.grid.is_whole:
        bounds.append(policy.chance(halves) + policy.doubt)
    return max(policy.chance(halves), min(bound for bound in bounds if bound is not None))


def _chance(policy: GoalPolicy, halves: int) -> Probability:
    low = policy.chance(halves)
    if policy.is_exact:
        return Probability(low)
    # The value is the lower end, since that is what following the advice achieves.
    return Probability(low, low, _highest(policy, halves))


def _next_bet(policy: GoalPolicy, halves: int) -> NextBet | None:
    choice = policy.choice(halves, policy.question.spins)
    if not (choice and policy.chance(halves)):
        return None
    kind, amount = choice
    return NextBet(kind.key, amount, f"{amount:,} on {kind.words}")


def _play(policy: GoalPolicy, halves: int) -> BestPlay:
    question, grid = policy.question, policy.grid
    every = 1 + grid.size // (_MOST_CARD_LINES + 1)
    stakes = map(grid.halves_at, range(max(0, grid.cell_of(halves)) % every, grid.size, every))
    limit = _ceiling(question, halves)
    return BestPlay(
        method=_method(policy),
        reason=None if policy.is_exact else _TOO_LARGE,
        start=from_halves(halves),
        goal=question.goal,
        chance=_chance(policy, halves),
        ceiling=None if limit is None else Probability(limit),
        first=_next_bet(policy, halves),
        card=tuple(
            CardLine(from_halves(at), policy.chance(at), _next_bet(policy, at)) for at in stakes
        ),
    )


def _difference(larger: Figure, smaller: Figure) -> Figure:
    if larger.low is None and smaller.low is None:
        return Figure(round(float(larger) - float(smaller), 12) + 0.0)
    (least, most), (low, high) = _range(larger), _range(smaller)
    return between(least - high, most - low)


def _range(figure: Figure) -> tuple[float, float]:
    if figure.low is None or figure.high is None:
        return float(figure), float(figure)
    return figure.low, figure.high


def _handicap(policy: GoalPolicy, freer: GoalPolicy, halves: int) -> Handicap:
    chance = _chance(freer, halves)
    cost = _difference(chance, _chance(policy, halves))
    if cost.low is not None and cost.high is not None:
        cost = between(max(0.0, cost.low), max(0.0, cost.high))
    is_exact = policy.is_exact and freer.is_exact
    return Handicap("exact" if is_exact else "bounded", chance, cost)
