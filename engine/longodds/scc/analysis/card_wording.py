"""A policy's holds for five dice, put as instructions that a player can follow at the table."""

from itertools import combinations_with_replacement

from ..rules import FACES, ROLE_FACES, ROLES, Hand, crew_ends_turn
from .planner import Policy

KEEP_NO_CARGO = "Keep no cargo."

# The two highest cargo dice, higher first. No more than two are ever worth keeping.
Pair = tuple[int, ...]


def instruction_for(policy: Policy, roles: int, throws_left: int) -> str:
    """What to do with so many roles and throws left, whatever the cargo."""
    qualified = roles == len(ROLES)
    if qualified and crew_ends_turn(policy.board.cargo_rule):
        return "The turn is over."
    # Someone with no ship has no 6.
    faces = [face for face in reversed(FACES) if roles or face != ROLE_FACES[0]]
    holds = {
        pair: _hold(policy, roles, pair, throws_left)
        for pair in combinations_with_replacement(faces, 2)
    }
    if (roles_kept := min(hold.roles for hold in holds.values())) < roles:
        return f"Throw the {' and the '.join(ROLES[roles_kept:roles])} again, with the cargo."
    return _in_words({pair: len(hold.cargo) for pair, hold in holds.items()}, qualified)


def _hold(policy: Policy, roles: int, pair: Pair, throws_left: int) -> Hand:
    hand = Hand(roles, pair + (1,) * (policy.board.dice - roles - 2))
    best = policy.best_hold(hand, throws_left)
    # Once the aim is safe, standing is as good as anything and the easiest to remember.
    if hand.qualified and policy.worth(hand, throws_left) == policy.worth(best, throws_left):
        return hand
    return best


def _in_words(dice_kept: dict[Pair, int], qualified: bool) -> str:
    pairs = [pair for pair, kept in dice_kept.items() if kept == 2]
    least = min((pair[0] for pair, kept in dice_kept.items() if kept == 1), default=None)
    if least is None:
        if not pairs:
            return KEEP_NO_CARGO
        return f"{_keep_both(pairs, dice_kept, qualified)} Otherwise keep no cargo."
    is_top_face = least == max(dice_kept)[0]
    if pairs == [pair for pair in dice_kept if min(pair) >= least]:
        if qualified:
            return f"Keep each cargo die that is {_at_least(least, is_top_face)}."
        return f"Keep up to two cargo dice, each {_at_least(least, is_top_face)}."
    which = "higher" if qualified else "highest"
    keep_one = f"the {which} cargo die if it is {_at_least(least, is_top_face)}."
    if not pairs:
        return f"Keep {keep_one}"
    return f"{_keep_both(pairs, dice_kept, qualified)} Otherwise keep {keep_one}"


def _at_least(face: int, is_top_face: bool) -> str:
    return f"a {face}" if is_top_face else f"{face} or more"


def _keep_both(pairs: list[Pair], dice_kept: dict[Pair, int], qualified: bool) -> str:
    total = min(map(sum, pairs))
    if pairs == [pair for pair in dice_kept if sum(pair) >= total]:
        if qualified:
            return f"Stand on {total}{' or more' if len(pairs) > 1 else ''}."
        return f"Keep the two highest cargo dice if they make {total} or more."
    listed = ", or ".join(f"{high} and {low}" for high, low in pairs)
    return f"Keep the two highest cargo dice if they are {listed}."
