"""The questions that best play answers, and their results in real money."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import NamedTuple

from ...errors import BadInput
from ...probability.distribution import Amount
from ...probability.figures import Figure, Method, Probability, between
from ...probability.results import Result
from ...probability.work import Job, converted, part_of
from ..bet import Bet, total_of
from ..money import to_amount, to_cents, written
from ..settings import GoalSettings
from .aim import Aim
from .policy import GoalPolicy, policy_for

_MOST_CARD_LINES = 2_000
_TOO_LARGE = (
    "There are too many bankrolls and bets to try them all. The lower figure is what a real way of "
    "playing achieves, and nothing can pass the higher."
)


class NextBet(NamedTuple):
    # The key of its kind, such as "dozen".
    bet: str
    amount: Amount
    words: str

    def __str__(self) -> str:
        return self.words


class CardLine(NamedTuple):
    """Best play from one stake, with all the rounds still to come."""

    stake: Amount
    chance: float
    next_bet: NextBet | None


class BestPlay(Result):
    """The highest chance of a goal with one bet a round."""

    about: str | None = None
    method: Method
    reason: str | None = None
    start: Amount
    goal: Amount
    # The most rounds; `None` if there is no clock.
    clock: int | None = field(default=None, repr=False)
    chance: Probability
    # What no system at all can pass. Not every game has one.
    ceiling: Probability | None = None
    # The lowest among the bets that it may place. Below 0, it favours the player.
    edge: float = field(repr=False)
    # None if the goal is out of reach.
    first: NextBet | None = None
    card: tuple[CardLine, ...] = field(repr=False)


class Handicap(NamedTuple):
    """The best chance if one rule were lifted, and so what that rule costs."""

    method: Method
    chance: Probability
    cost: Figure


class Handicaps(Result):
    limit: Handicap
    time: Handicap


class ChipAdvice(Result):
    """The best bet now, beside the chips as they lie followed by best play."""

    method: Method
    chance: Probability
    first: NextBet | None = None
    # The key of a spot on which that bet can be placed.
    spot: str | None = None
    with_chips: Probability | None = None
    # Below 0 if the chips do better, as several bets at once can.
    given_up: Figure | None = None


def best_play(asked: GoalSettings) -> Job[BestPlay]:
    """The highest chance of reaching a goal with one bet a round, and any ceiling on it."""
    cents = to_cents(asked.stake)
    return converted(policy_for(_aim_of(asked), cents), lambda policy: _play(policy, cents))


def handicaps(asked: GoalSettings) -> Job[Handicaps]:
    """What the table limit costs best play, and what the lack of time does."""
    aim, cents = _aim_of(asked), to_cents(asked.stake)
    no_limit = with_time = policy = yield from part_of(policy_for(aim, cents), 0, 0.3)
    if any(limit * kind.spot.odds < aim.span for kind, limit in aim.kinds):
        unlimited = aim._replace(kinds=tuple((kind, aim.goal) for kind, _ in aim.kinds))
        no_limit = yield from part_of(policy_for(unlimited, cents), 0.3, 0.6)
    if policy.rounds_counted == aim.stops.clock:
        leisurely = aim._replace(stops=replace(aim.stops, clock=None))
        with_time = yield from part_of(policy_for(leisurely, cents), 0.6, 1)
    return Handicaps(
        limit=_handicap(policy, no_limit, cents), time=_handicap(policy, with_time, cents)
    )


def chip_advice(asked: GoalSettings, cents: int, chips: Sequence[Bet]) -> Job[ChipAdvice]:
    """`cents` includes the chips."""
    aim, placed = _aim_of(asked), total_of(chips)
    if placed > cents:
        raise BadInput("chips", "the chips come to more than all the money")
    policy = yield from part_of(policy_for(aim, cents), 0, 1)
    first, spots = _next_bet(policy, cents), {kind.key: kind.spot for kind, _ in aim.kinds}
    spot = aim.rules.key_of(spots[first.bet]) if first else None
    advice = ChipAdvice(
        method=_method(policy), chance=_chance(policy, cents), first=first, spot=spot
    )
    if not chips:
        return advice
    returned = aim.rules.returns(chips, aim.rules.cover(cents, placed)).items()
    after = [(cents - placed + back, float(share)) for back, share in returned]
    low = sum(share * policy.chance(then, after_a_round=True) for then, share in after)
    with_chips = Probability(low)
    if not policy.is_exact:
        high = sum(share * _highest(policy, then) for then, share in after)
        with_chips = Probability(low, low, high)
    return replace(advice, with_chips=with_chips, given_up=_difference(advice.chance, with_chips))


def _aim_of(asked: GoalSettings) -> Aim:
    stake, stops, table = to_cents(asked.stake), asked.stops(), asked.table()
    stops = replace(stops, goal=stops.goal or 2 * stake)
    stops.require_open_at(stake)
    if asked.unit > table.limit:
        raise BadInput("unit", f"must be at most the table limit of {written(table.most)}")
    return Aim.at(table, asked.spot(), asked.kinds_allowed(), asked.unit, stops)


def _method(policy: GoalPolicy) -> Method:
    return "exact" if policy.is_exact else "bounded"


def _highest(policy: GoalPolicy, cents: int) -> float:
    """What best play is proved not to pass. A fair game gives only the bankroll over the goal."""
    aim = policy.aim
    bounds = [1.0, aim.rules.ceiling(cents / aim.goal)]
    if not aim.can_favour_the_player:
        bounds.append(cents / aim.goal)
    if policy.grid.is_whole:
        bounds.append(policy.chance(cents) + policy.gap)
    return max(policy.chance(cents), min(bound for bound in bounds if bound is not None))


def _chance(policy: GoalPolicy, cents: int) -> Probability:
    low = policy.chance(cents)
    # The value is the lower end, since that is what following the advice achieves.
    return Probability(low) if policy.is_exact else Probability(low, low, _highest(policy, cents))


def _next_bet(policy: GoalPolicy, cents: int) -> NextBet | None:
    choice = policy.choice(cents, policy.aim.stops.rounds)
    if not (choice and policy.chance(cents)):
        return None
    kind, size = choice
    words = f"{written(size, ',')} on {kind.words}"
    return NextBet(kind.key, to_amount(size), words)


def _play(policy: GoalPolicy, cents: int) -> BestPlay:
    aim, grid = policy.aim, policy.grid
    every = 1 + grid.size // (_MOST_CARD_LINES + 1)
    stakes = map(grid.cents_at, range(max(0, grid.cell_of(cents)) % every, grid.size, every))
    ceiling = aim.rules.ceiling(cents / aim.goal)
    return BestPlay(
        method=_method(policy),
        about=aim.rules.in_words(aim.kinds[0][0].spot),
        reason=None if policy.is_exact else _TOO_LARGE,
        start=to_amount(cents),
        goal=to_amount(aim.goal),
        clock=aim.stops.clock,
        chance=_chance(policy, cents),
        ceiling=None if ceiling is None else Probability(ceiling),
        edge=float(min(aim.rules.paytable(kind.spot).edge for kind, _ in aim.kinds)),
        first=_next_bet(policy, cents),
        card=tuple(
            CardLine(to_amount(it), policy.chance(it), _next_bet(policy, it)) for it in stakes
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


def _handicap(policy: GoalPolicy, freer: GoalPolicy, cents: int) -> Handicap:
    chance = _chance(freer, cents)
    cost = _difference(chance, _chance(policy, cents))
    if cost.low is not None and cost.high is not None:
        cost = between(max(0.0, cost.low), max(0.0, cost.high))
    is_exact = policy.is_exact and freer.is_exact
    return Handicap("exact" if is_exact else "bounded", chance, cost)
