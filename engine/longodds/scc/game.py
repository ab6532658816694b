"""One turn of Ship, Captain, Crew."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Literal

from ..errors import RuleBroken, require_one_of, require_whole
from ..probability.chance import ENTROPY, Chance, below
from .rules import CARGO_RULES, FACES, ROLES, SIDES, Hand, broken_cargo_rule, claims, hand_of


class Cup:
    """The dice of a turn, kept apart from the memory of the player's strategy."""

    def __init__(self, dice: int, throws: int, cargo_rule: str, chance: Chance) -> None:
        require_whole("dice", dice, 1)
        require_whole("throws", throws, 1)
        require_one_of("cargo", cargo_rule, CARGO_RULES)
        self.size, self.throws, self.cargo_rule = dice, throws, cargo_rule
        self.draw: Callable[[int], int] = partial(below, chance)
        self.phase: Literal["idle", "rolling", "deciding"] = "idle"
        self.empty()

    def empty(self) -> None:
        self.faces = [0] * self.size
        self.held = [False] * self.size
        self.roles: list[int] = []
        self.throws_left = self.throws
        # The dice that the latest throw moved, and the faces, holds and roles just before it.
        self.thrown: list[int] = []
        self.before = self.faces, self.held, self.roles

    def hand(self) -> Hand:
        roles = self.roles
        return hand_of(
            len(roles), [face for die, face in enumerate(self.faces) if die not in roles]
        )

    def held_hand(self) -> Hand:
        """What the next throw will leave lying."""
        return _left_lying(self.faces, self.held, self.roles)

    @property
    def kept(self) -> Hand:
        """What the latest throw left lying."""
        return _left_lying(*self.before)


def _left_lying(faces: list[int], held: list[bool], roles: list[int]) -> Hand:
    # Throwing a role's die gives up the later roles too.
    roles = list(takewhile(held.__getitem__, roles))
    cargo = [face for die, face in enumerate(faces) if held[die] and die not in roles]
    return hand_of(len(roles), cargo)


class ShipCaptainCrew:
    """Throw every die that is not the ship, the captain or the crew, cargo included.

    A strategy is a subclass that overrides `evaluate` to hold dice.
    """

    def __init__(
        self, dice: int = 5, *, throws: int = 3, cargo: str = "single", chance: Chance | None = None
    ) -> None:
        # The site hands over a cup before `__init__`, so subclasses need not pass settings on.
        if not hasattr(self, "_cup"):
            self._cup = Cup(dice, throws, cargo, chance or ENTROPY)
        self.initialize_randomness()
        self.reinitialize()

    def reinitialize(self) -> None:
        """Start a new turn."""
        self._refuse_within_a_throw("start a new turn")
        self._cup.empty()
        self.pre_first_throw()

    @property
    def dice(self) -> list[int]:
        """A copy of the faces; 0 for a die not yet thrown."""
        return self._cup.faces.copy()

    @property
    def throws_left(self) -> int:
        return self._cup.throws_left

    @throws_left.setter
    def throws_left(self, count: int) -> None:
        require_whole("throws_left", count, 0)
        if count > self._cup.throws_left:
            self._refuse_within_a_throw("give itself more throws")
        self._cup.throws_left = count

    @property
    def ship(self) -> int | None:
        return self._die_with_role(0)

    @property
    def captain(self) -> int | None:
        return self._die_with_role(1)

    @property
    def crew(self) -> int | None:
        return self._die_with_role(2)

    def still_need_ship_captain_or_crew(self) -> bool:
        return len(self._cup.roles) < len(ROLES)

    def score(self) -> int:
        """The sum of the cargo, or 0 without all three roles."""
        return self._cup.hand().score

    def roll_die(self, i: int) -> None:
        """Release a die, so that the next throw includes it."""
        self._cup.held[self._checked(i)] = False

    def dont_roll_die(self, i: int) -> None:
        """Hold a die until it is released."""
        cup = self._cup
        if not cup.faces[self._checked(i)]:
            raise RuleBroken("a die cannot be held before it has been thrown")
        if i not in cup.roles and self.still_need_ship_captain_or_crew():
            self._require_legal(Hand(len(cup.roles), (cup.faces[i],)))
        cup.held[i] = True

    def throw(self) -> None:
        """Throw the dice that are not held, and claim any roles among them."""
        cup = self._cup
        self._refuse_within_a_throw("throw again")
        if cup.throws_left:
            try:
                cup.phase = "deciding"
                self.pre_throw()
                self._roll()
                self.evaluate()
                self.post_throw()
            finally:
                cup.phase = "idle"
        if not cup.throws_left:
            self.no_throws_left()

    def throw_die(self, i: int) -> None:
        """Give one die a new face. If it had a role, that role and the later ones are lost."""
        cup = self._cup
        if cup.phase != "rolling":
            self._refuse_within_a_throw("throw a die itself; release it with roll_die")
            self._checked(i)
        face = self.at_random(SIDES)
        if face not in FACES:
            raise RuleBroken(f"at_random({SIDES}) must give 1 to {SIDES}, not {face!r}")
        cup.faces[i], cup.held[i] = face, False
        if i in cup.roles:
            del cup.roles[cup.roles.index(i) :]

    def evaluate(self) -> None:
        """Choose the dice to hold after a throw. Those with a role are held already."""

    def at_random(self, n: int) -> int:
        """A number from 1 to `n`."""
        return self._cup.draw(n) + 1

    def initialize_randomness(self) -> None:
        """Called once, first, for a subclass that has its own random source."""

    def pre_first_throw(self) -> None:
        """Called when a turn starts."""

    def pre_throw(self) -> None:
        """Called before each throw."""

    def post_throw(self) -> None:
        """Called after each throw, once `evaluate` has chosen."""

    def no_throws_left(self) -> None:
        """Called after the last throw, and on each attempt at another."""

    def _roll(self) -> None:
        cup = self._cup
        cup.before = cup.faces.copy(), cup.held.copy(), cup.roles.copy()
        cup.thrown = [die for die, held in enumerate(cup.held) if not held and cup.throws_left]
        if cup.thrown and cup.cargo_rule != "single":
            self._require_legal(cup.held_hand())
        cup.phase = "rolling"
        for die in cup.thrown:
            self.throw_die(die)
        cup.phase = "deciding"
        cup.throws_left = max(0, cup.throws_left - 1)
        # Of equal dice, the last is claimed.
        last_with = {cup.faces[die]: die for die in cup.thrown}
        for face in claims(len(cup.roles), list(last_with)):
            cup.roles.append(last_with[face])
            cup.held[last_with[face]] = True

    def _require_legal(self, held: Hand) -> None:
        if rule := broken_cargo_rule(held, self._cup.size, self._cup.cargo_rule):
            raise RuleBroken(rule)

    def _refuse_within_a_throw(self, action: str) -> None:
        if self._cup.phase != "idle":
            raise RuleBroken(f"a strategy only chooses which dice to hold: it cannot {action}")

    def _checked(self, i: int) -> int:
        if type(i) is not int or not 0 <= i < self._cup.size:
            raise RuleBroken(f"the dice are numbered 0 to {self._cup.size - 1}, not {i!r}")
        return i

    def _die_with_role(self, rank: int) -> int | None:
        roles = self._cup.roles
        return roles[rank] if rank < len(roles) else None
