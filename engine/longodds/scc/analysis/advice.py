"""Judging decisions against a plan, and reading a position from real dice."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput
from ..rules import ROLE_FACES, ROLES, Hand, after_throw, broken_cargo_rule, claims, hand_of
from ..turn import Decision
from .planner import Plan


class Verdict(NamedTuple):
    decision: Decision
    best: Hand
    cost: Fraction


def judge(plan: Plan, decision: Decision) -> Verdict:
    hand, kept, throws_left = decision
    best = plan.best_hold(hand, throws_left)
    return Verdict(decision, best, plan.worth(best, throws_left) - plan.worth(kept, throws_left))


def hand_on_table(
    roll: Sequence[int], held: Sequence[int], roles: int | None, cargo_rule: str
) -> Hand:
    """The hand after a throw that left `held` lying, `roles` of them as ship, captain and crew."""
    thrown = Counter(roll)
    thrown.subtract(held)
    for face, count in thrown.items():
        if count < 0:
            raise BadInput("held", f"holds more {face}s than the {roll.count(face)} on the table")
    most = len(claims(0, held))
    if roles is None:
        roles = most
    elif roles > most:
        problem = f"the held dice have no {ROLE_FACES[most]} to be the {ROLES[most]}"
        raise BadInput("roles", problem)
    cargo = list(held)
    for face in ROLE_FACES[:roles]:
        cargo.remove(face)
    before = hand_of(roles, cargo)
    if rule := broken_cargo_rule(before, len(roll), cargo_rule):
        raise BadInput("held", rule)
    return after_throw(before, list(thrown.elements()))
