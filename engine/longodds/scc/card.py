"""A plan for five dice, boiled down to what fits on a card."""

from typing import NamedTuple

from .planner import Plan
from .rules import Hand


class Rule(NamedTuple):
    """Keep two cargo dice as good as one of `pairs`, or else one of `single` or more.

    `total` is set where the pairs are just those that add up to it or more.
    """

    pairs: list[tuple[int, ...]]
    total: int | None
    single: int | None


def rule_for(plan: Plan, roles: int, throws_left: int) -> Rule:
    cargoes = [it.cargo for it in plan.board.positions if it.roles == roles and it.cargo]
    spare = (1,) * (plan.board.dice - roles - 2)
    kept = {it: plan.best_hold(Hand(roles, it + spare), throws_left).cargo for it in cargoes}
    pairs = [cargo for cargo in cargoes if kept[cargo] == cargo]
    least = min(map(sum, pairs), default=None)
    by_total = least is not None and all(it in pairs for it in cargoes if sum(it) >= least)
    weakest = [
        pair
        for pair in pairs
        if not any(it != pair and it[0] <= pair[0] and it[1] <= pair[1] for it in pairs)
    ]
    single = min((cargo[0] for cargo in kept.values() if len(cargo) == 1), default=None)
    return Rule(weakest, least if by_total else None, single)
