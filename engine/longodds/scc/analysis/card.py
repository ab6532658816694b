"""Best play with five dice, boiled down to what fits on a card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from ..rules import FACES, ROLE_FACES, ROLES, USUAL_DICE, Hand, crew_ends_turn, highest_score
from ..settings import CardSettings
from .coaching import policy_for_score, worth_figure
from .planner import NOTHING, Policy
from .results import CardInstruction, CardRow, StrategyCard

USUAL_MOVE = (
    "Keep the ship, the captain and the crew as they come, and throw the other dice (the cargo), "
    "unless the card says otherwise."
)
_ROLES_HELD = ("no ship", "only the ship", "ship and captain", "all three")
_KEEP_NO_CARGO = "Keep no cargo."

# The two highest cargo dice, higher first. No more than two are ever worth keeping.
Pair = tuple[int, ...]


def strategy_card(asked: CardSettings) -> StrategyCard:
    """A strategy card: the cargo to keep for each aim, with five dice."""
    rows, instructions = list[CardRow](), list[CardInstruction]()
    for need in (None, *range(3, highest_score(USUAL_DICE) + 1)):
        aim, policy = policy_for_score(USUAL_DICE, asked.throws, asked.cargo, need)
        title = f"{need} or more" if need else "Highest average"
        from_start = worth_figure(aim, policy.worth(NOTHING, asked.throws))
        moves = {
            left: [_instruction_for(policy, roles, left) for roles in range(len(ROLES) + 1)]
            for left in range(asked.throws - 1, 0, -1)
        }
        for left, (no_ship, ship, captain, crew) in moves.items():
            rows.append(CardRow(title, left, no_ship, ship, captain, crew, from_start))
        instructions += [CardInstruction(title, when, do, from_start) for when, do in _cases(moves)]
    return StrategyCard(
        method="exact", usual=USUAL_MOVE, instructions=tuple(instructions), rows=tuple(rows)
    )


def _cases(moves: dict[int, list[str]]) -> Iterator[tuple[str, str]]:
    """When to do what, given the move by throws left and roles. Like cases are put together."""
    roles_by_case = defaultdict[tuple[str, tuple[int, ...]], list[int]](list)
    for roles in range(len(ROLES), -1, -1):
        for move in dict.fromkeys(by_roles[roles] for by_roles in moves.values()):
            lefts = tuple(left for left in sorted(moves) if moves[left][roles] == move)
            if move != _KEEP_NO_CARGO:
                roles_by_case[move, lefts].insert(0, roles)
    for (move, lefts), held in roles_by_case.items():
        when = "With " + ", or with ".join(_ROLES_HELD[roles] for roles in held)
        if len(lefts) < len(moves):
            when += f" ({_throws_left(lefts)})"
        yield when, move


def _throws_left(lefts: Sequence[int]) -> str:
    first, last = lefts[0], lefts[-1]
    if len(lefts) > 2 and last - first + 1 == len(lefts):
        return f"{first} to {last} throws left"
    return "1 throw left" if last == 1 else f"{' or '.join(map(str, lefts))} throws left"


def _instruction_for(policy: Policy, roles: int, throws_left: int) -> str:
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
            return _KEEP_NO_CARGO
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
