"""A plan for five dice, boiled down to what fits on a card."""

from typing import NamedTuple

from ..rules import SIDES, Hand
from .planner import Plan


class Rule(NamedTuple):
    """Keep the two highest cargo dice if they are in `pairs`, else one of `single` or more."""

    pairs: list[tuple[int, ...]]
    single: int | None

    @property
    def total(self) -> int | None:
        """Set where the pairs are just those that add up to so much or more."""
        least = min(map(sum, self.pairs), default=0)
        return least if set(self.pairs) == {it for it in _PAIRS if sum(it) >= least} else None

    @property
    def is_die_by_die(self) -> bool:
        """Whether the rule is simply to keep each die of `single` or more."""
        both_good = {it for it in _PAIRS if self.single and min(it) >= self.single}
        return bool(both_good) and set(self.pairs) == both_good


_PAIRS = [(high, low) for high in range(SIDES, 0, -1) for low in range(high, 0, -1)]


def rule_for(plan: Plan, roles: int, throws_left: int) -> Rule:
    def kept(pair: tuple[int, ...]) -> tuple[int, ...]:
        hand = Hand(roles, pair + (1,) * (plan.board.dice - roles - 2))
        best = plan.best_hold(hand, throws_left)
        # Once the aim is safe, standing is as good as anything and the easiest to remember.
        if hand.qualified and plan.worth(hand, throws_left) == plan.worth(best, throws_left):
            return pair
        return best.cargo

    choices = {pair: kept(pair) for pair in _PAIRS}
    single = min((it[0] for it in choices.values() if len(it) == 1), default=None)
    return Rule([pair for pair in _PAIRS if choices[pair] == pair], single)
