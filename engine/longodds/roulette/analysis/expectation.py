"""What the bets on a table stand to win or lose."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from ..table import Bet, Table, halves_returned
from ..wheel import Outcome, Wheel


def prospects(table: Table, bets: Sequence[Bet], *, in_prison: bool = False) -> dict[int, Fraction]:
    """The chance of each number of halves coming back, once any prison term is over."""
    returns: dict[int, Fraction] = defaultdict(Fraction)
    trial = Table(table.wheel, zero_rule=table.zero_rule)
    each = Fraction(1, len(table.wheel.bins))
    for pocket in table.wheel.bins:
        trial._bets, trial._in_prison = list(bets), in_prison
        back = sum(halves_returned(bet, result) for bet, result in trial._settle(pocket))
        later = prospects(table, trial._bets, in_prison=True) if trial._bets else {0: Fraction(1)}
        for more, chance in later.items():
            returns[back + more] += each * chance
    return returns


@cache
def edge(wheel: str, zero_rule: str, outcome: Outcome) -> Fraction:
    """The share of a bet on this outcome that the house keeps on average."""
    returns = prospects(Table(Wheel(wheel), zero_rule=zero_rule), [Bet(1, outcome)])
    return 1 - Fraction(sum(halves * chance for halves, chance in returns.items()), 2)


def expected_loss(table: Table, bets: Sequence[Bet]) -> float:
    """Each bet times its edge, in halves."""
    loss = 0.0
    for bet in bets:
        loss += 2 * bet.amount * _rate(table.wheel.kind, table.zero_rule, bet.outcome)
    return loss


@cache
def _rate(wheel: str, zero_rule: str, outcome: Outcome) -> float:
    return float(edge(wheel, zero_rule, outcome))
