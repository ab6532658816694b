"""The rules that both the game and the planner of best play apply."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)
ROLES = ("ship", "captain", "crew")
ROLE_FACES = (6, 5, 4)
CARGO_RULES = {
    "single": "Throw any cargo dice",
    "both": "Throw all the cargo or none",
    "none": "The crew ends the turn",
}

USUAL_DICE = 5
USUAL_THROWS = 3
USUAL_CARGO_RULE = "single"

# Matches, and playing to win them, are for the usual dice only.
MATCH_DICE = USUAL_DICE
MOST_PLAYERS = 20


class Hand(NamedTuple):
    """Some dice, in no order: how many roles they fill, and the other faces, highest first."""

    roles: int
    cargo: tuple[int, ...]

    @property
    def qualified(self) -> bool:
        return self.roles == len(ROLES)

    @property
    def score(self) -> int:
        return sum(self.cargo) if self.qualified else 0

    @property
    def faces(self) -> tuple[int, ...]:
        return ROLE_FACES[: self.roles] + self.cargo


def hand_of(roles: int, cargo: Sequence[int]) -> Hand:
    return Hand(roles, tuple(sorted(cargo, reverse=True)))


def claims(roles: int, thrown: Sequence[int]) -> tuple[int, ...]:
    """The faces that a throw claims, in order, for someone who holds so many roles."""
    claimed = roles
    while claimed < len(ROLES) and ROLE_FACES[claimed] in thrown:
        claimed += 1
    return ROLE_FACES[roles:claimed]


def after_throw(held: Hand, thrown: Sequence[int]) -> Hand:
    cargo, claimed = list(thrown), claims(held.roles, thrown)
    for face in claimed:
        cargo.remove(face)
    return hand_of(held.roles + len(claimed), [*held.cargo, *cargo])


def highest_score(dice: int) -> int:
    return SIDES * (dice - len(ROLES))


def crew_ends_turn(cargo_rule: str) -> bool:
    """Whether a turn is over as soon as it has all three roles, whatever its cargo."""
    return cargo_rule == "none"


def broken_cargo_rule(held: Hand, dice: int, cargo_rule: str) -> str | None:
    """The house rule that forbids holding this hand, if one does."""
    if cargo_rule == "single" or (held.qualified and len(held.faces) == dice):
        return None
    if crew_ends_turn(cargo_rule):
        if held.qualified:
            return "the crew ends the turn under this cargo rule, so no throw can follow it"
        if held.cargo:
            return "where the crew ends the turn, only the ship and the captain can be held"
    if not held.cargo:
        return None
    if not held.qualified:
        return "under the all-or-none rule, cargo cannot be held before ship, captain and crew"
    return "under the all-or-none rule, the cargo is thrown all together or not at all"


@cache
def throws_of(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Each throw of so many dice, order aside, with the number of orders that give it."""
    return [
        (faces, factorial(dice) // prod([factorial(faces.count(face)) for face in FACES]))
        for faces in combinations_with_replacement(FACES, dice)
    ]
