"""A plan for five dice, boiled down to what fits on a card."""

from typing import NamedTuple

from .planner import Plan
from .rules import Hand


class Rule(NamedTuple):
    """Keep your two highest cargo dice if they are one of `pairs`, or else one of `single` or more.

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
    single = min((cargo[0] for cargo in kept.values() if len(cargo) == 1), default=None)
    return Rule(pairs, least if by_total else None, single)
