"""Best play with five dice, boiled down to what fits on a card."""

from typing import NamedTuple

from ..rules import ROLES, SIDES, USUAL_DICE, Hand
from ..settings import CardSettings
from .coaching import policy_for_score, worth_figure
from .planner import NOTHING, Policy
from .results import CardRow, StrategyCard


class KeepRule(NamedTuple):
    """Keep the two highest cargo dice if they are in `pairs`, else one of `single` or more."""

    pairs: list[tuple[int, ...]]
    single: int | None

    @property
    def total(self) -> int | None:
        """Set where the pairs are just those that add up to so much or more."""
        least = min(map(sum, self.pairs), default=0)
        reaching = {pair for pair in _PAIRS if sum(pair) >= least}
        return least if set(self.pairs) == reaching else None

    @property
    def is_die_by_die(self) -> bool:
        """Whether the rule is simply to keep each die of `single` or more."""
        both_good = {pair for pair in _PAIRS if self.single and min(pair) >= self.single}
        return bool(both_good) and set(self.pairs) == both_good

    def in_words(self) -> str:
        face = ""
        if self.single:
            face = f"{self.single}+" if self.single < SIDES else str(SIDES)
        if self.is_die_by_die:
            return f"each {face}"
        pairs = " ".join(f"{high}·{low}" for high, low in self.pairs)
        both = f"total {self.total}+" if self.total and len(self.pairs) > 2 else pairs
        return ", else ".join(filter(None, (both, face and f"one {face}"))) or "none"


_PAIRS = [(high, low) for high in range(SIDES, 0, -1) for low in range(high, 0, -1)]


def rule_for(policy: Policy, roles: int, throws_left: int) -> KeepRule:
    def kept(pair: tuple[int, ...]) -> tuple[int, ...]:
        hand = Hand(roles, pair + (1,) * (policy.board.dice - roles - 2))
        best = policy.best_hold(hand, throws_left)
        # Once the aim is safe, standing is as good as anything and the easiest to remember.
        if hand.qualified and policy.worth(hand, throws_left) == policy.worth(best, throws_left):
            return pair
        return best.cargo

    choices = {pair: kept(pair) for pair in _PAIRS}
    single = min((cargo[0] for cargo in choices.values() if len(cargo) == 1), default=None)
    return KeepRule([pair for pair in _PAIRS if choices[pair] == pair], single)


def strategy_card(**settings: object) -> StrategyCard:
    """The cargo to keep for the highest mean, and for each score that a player may need."""
    asked, rows = CardSettings(**settings), []
    for need in (None, *range(3, 2 * SIDES + 1)):
        aim, policy = policy_for_score(USUAL_DICE, asked.throws, asked.cargo, need)
        title = f"{need} or more" if need else "Highest mean"
        from_start = worth_figure(aim, policy.worth(NOTHING, asked.throws))
        for left in range(asked.throws - 1, 0, -1):
            no_ship, ship, captain, crew = (
                rule_for(policy, roles, left).in_words() for roles in range(len(ROLES) + 1)
            )
            rows.append(CardRow(title, left, no_ship, ship, captain, crew, from_start))
    return StrategyCard(method="exact", rows=tuple(rows))
