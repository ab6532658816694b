"""What some bets stand to win or lose on the next spin."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...probability.distribution import Amount
from ...probability.figures import Figure, Probability
from ..bets import Bet, settle
from ..purse import from_halves
from ..table import Table
from ..wheel import Outcome, Wheel


class ChipOdds(NamedTuple):
    """Of chips as they lie: the house's share, the mean loss, and the chance of a profit."""

    edge: Probability
    mean_loss: Figure
    profit: Probability


def returns(
    wheel: Wheel, zero_rule: str, bets: Sequence[Bet], in_prison: bool = False
) -> dict[int, Fraction]:
    """The chance of each number of halves coming back, once any prison term is over."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for pocket in wheel.bins:
        _, halves, imprisoned = settle(bets, pocket, zero_rule, in_prison)
        later = returns(wheel, zero_rule, imprisoned, True) if imprisoned else {0: Fraction(1)}
        for more, chance in later.items():
            chances[halves + more] += chance / len(wheel.bins)
    return chances


def chip_odds(
    wheel: Wheel, zero_rule: str, bets: Sequence[Bet], in_prison: bool = False
) -> ChipOdds:
    chances = returns(wheel, zero_rule, bets, in_prison).items()
    placed = 2 * sum(bet.amount for bet in bets)
    lost = placed - sum((halves * chance for halves, chance in chances), Fraction(0))
    profit = sum((chance for halves, chance in chances if halves > placed), Fraction(0))
    return ChipOdds(Probability(lost / placed), Figure(lost / 2), Probability(profit))


def net_by_pocket(
    wheel: Wheel, zero_rule: str, bets: Sequence[Bet]
) -> Iterator[tuple[str, Amount, int]]:
    """Each pocket's name, what it wins or loses at once, and what it sends to prison."""
    placed = sum(bet.amount for bet in bets)
    for pocket in wheel.bins:
        _, halves, imprisoned = settle(bets, pocket, zero_rule)
        held = sum(bet.amount for bet in imprisoned)
        yield pocket.name, from_halves(halves - 2 * (placed - held)), held


def edge(wheel: str, zero_rule: str, outcome: Outcome) -> Fraction:
    """The share of a bet on this outcome that the house keeps on average."""
    return Fraction(chip_odds(Wheel(wheel), zero_rule, [Bet(1, outcome)]).edge.value)


def expected_loss(table: Table, bets: Sequence[Bet]) -> float:
    """Each bet times its edge, in halves."""
    loss = 0.0
    for bet in bets:
        loss += 2 * bet.amount * _rate(table.wheel.kind, table.zero_rule, bet.outcome)
    return loss


@cache
def _rate(wheel: str, zero_rule: str, outcome: Outcome) -> float:
    return float(edge(wheel, zero_rule, outcome))
