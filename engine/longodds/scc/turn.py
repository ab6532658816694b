"""A turn's settings, and a turn played move by move with a record of it."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial
from inspect import signature
from typing import TYPE_CHECKING, NamedTuple

from ..errors import RuleBroken
from ..probability.rng import Rng, below, stream
from ..probability.work import Job
from ..strategy.own_settings import unseen_trial
from .game import Cup, ShipCaptainCrew, blank_game, cup_of, new_game
from .rules import FACES, SIDES, USUAL_CARGO_RULE, USUAL_DICE, USUAL_THROWS, Hand, broken_cargo_rule
from .scripted import ScriptedDice
from .strategies import STRATEGIES

if TYPE_CHECKING:
    from ..strategy.surroundings import Surroundings

MOVES_IN_A_STEP = 200


@dataclass(frozen=True)
class TurnSetup:
    """A strategy and the rules that it plays under: all that is needed to start a turn."""

    strategy: type[ShipCaptainCrew] = ShipCaptainCrew
    dice: int = USUAL_DICE
    throws: int = USUAL_THROWS
    cargo_rule: str = USUAL_CARGO_RULE

    @cached_property
    def surroundings(self) -> "Surroundings[ShipCaptainCrew]":
        """What the strategy's code can reach, watched from the first time that this is read."""
        from ..strategy.surroundings import Surroundings  # The first move comes sooner without it.

        return Surroundings(self.strategy)

    @property
    def is_built_in(self) -> bool:
        return any(self.strategy is entry.kind for entry in STRATEGIES.values())

    def game(self, rng: Rng) -> ShipCaptainCrew:
        """A new turn, with the strategy in its first state."""
        strategy = self.strategy if self.is_built_in else self.surroundings.afresh()
        return new_game(strategy, self.dice, self.throws, self.cargo_rule, rng)

    @cached_property
    def own_rules(self) -> dict[str, object]:
        """The unusual rules that the strategy's constructor chooses when it is told none."""
        start: Callable[..., None] = self.strategy.__init__
        if start is ShipCaptainCrew.__init__:
            return {}
        usual = {"dice": USUAL_DICE, "throws": USUAL_THROWS, "cargo": USUAL_CARGO_RULE}
        surroundings = self.surroundings  # They are watched from before the trial.
        cup = Cup(USUAL_DICE, USUAL_THROWS, USUAL_CARGO_RULE, stream(0))
        parameters = signature(start).parameters
        needed = [name for name, part in parameters.items() if part.default is part.empty]
        with unseen_trial():
            game = blank_game(self.strategy, cup)
            start(game, **{name: usual[name] for name in needed if name in usual})
        surroundings.set_aside()
        return {name: value for name, value in cup.passed_on.items() if value != usual[name]}

    def with_throws(self, throws: int) -> "TurnSetup":
        """The same strategy, with the same first state, allowed so many throws."""
        setup = replace(self, throws=throws)
        vars(setup)["surroundings"] = self.surroundings
        return setup


class Throw(NamedTuple):
    """The table just after a throw. `thrown` and `roles` are indexes of dice."""

    faces: list[int]
    thrown: list[int]
    held: list[bool]
    roles: list[int]


class Decision(NamedTuple):
    """The hand that a player faced, and the part of it that they kept."""

    hand: Hand
    kept: Hand
    throws_left: int


class Turn:
    """Moves that make no sense at the moment do nothing, so any string of clicks is a game."""

    def __init__(self, game: ShipCaptainCrew, *, by_hand: bool = False) -> None:
        self.game, self.cup, self.by_hand = game, cup_of(game), by_hand
        self.throws: list[Throw] = []
        self.decisions: list[Decision] = []

    @property
    def over(self) -> bool:
        return not self.cup.throws_left

    @property
    def deciding(self) -> bool:
        return bool(self.throws) and not self.over

    @property
    def score(self) -> int:
        return self.cup.hand().score

    def move(self, move: str) -> str | None:
        """Throw (`t`), stand (`s`) or toggle the die with this digit; gives any rule in the way."""
        if move == "t":
            self.throw()
        elif move == "s" and self.by_hand:
            self.stand()
        elif move.isdigit() and self.by_hand:
            try:
                self.toggle(int(move))
            except RuleBroken as rule:
                return str(rule)
        return None

    def throw(self) -> None:
        if self.by_hand and all(self.cup.held):
            self.stand()
        elif not self.over:
            self._throw()
        while not (self.by_hand or self.over) and all(self.cup.held):
            self._throw()

    def throw_real(self, faces: Sequence[int]) -> None:
        """A throw of real dice: those that are not held came up with these faces."""
        cup, loose = self.cup, self.cup.held.count(False)
        if wrong := [face for face in faces if face not in FACES]:
            raise RuleBroken(f"a die shows 1 to {SIDES}, not {wrong[0]}")
        if not loose:
            raise RuleBroken("every die is held: stand, or release one")
        if len(faces) != loose:
            raise RuleBroken(
                f"this throw needs one face for each die not held: {loose}, not {len(faces)}"
            )
        own_draw, cup.draw = cup.draw, partial(below, ScriptedDice(faces))
        try:
            self._throw()
        finally:
            cup.draw = own_draw

    def copy(self) -> "Turn":
        """A turn by hand as it stands, which later moves leave alone."""
        cup = copy(self.cup)
        cup.faces, cup.held, cup.roles = cup.faces.copy(), cup.held.copy(), cup.roles.copy()
        twin = Turn(blank_game(ShipCaptainCrew, cup), by_hand=True)
        twin.throws, twin.decisions = self.throws.copy(), self.decisions.copy()
        return twin

    def finish(self) -> None:
        while not self.over:
            self.throw()

    def stand(self) -> None:
        if self.deciding:
            self.decisions.append(Decision(self.cup.hand(), self.cup.hand(), self.cup.throws_left))
            self.game.throws_left = 0

    def keep(self, die: int) -> str | None:
        """Hold a die, unless it is held already; gives any rule in the way."""
        return self.move(str(die)) if die < self.cup.size and not self.cup.held[die] else None

    def toggle(self, die: int) -> None:
        """Hold or release a die, and with it any others that the cargo rule ties to it."""
        cup = self.cup
        if not self.deciding or die >= cup.size:
            return
        (self.game.roll_die if cup.held[die] else self.game.dont_roll_die)(die)
        if broken_cargo_rule(cup.held_hand(), cup.size, cup.cargo_rule):
            hold_all = cup.held[die] and die not in cup.roles and cup.held_hand().qualified
            kept_roles = cup.roles[: cup.held_hand().roles]
            cup.held = [hold_all or other in kept_roles for other in range(cup.size)]

    def _throw(self) -> None:
        cup = self.cup
        hand, throws_left = cup.hand(), cup.throws_left
        self.game.throw()
        require_progress(cup, throws_left)
        if self.throws:
            self.decisions.append(Decision(hand, cup.kept, throws_left))
        if cup.thrown:
            self.throws.append(
                Throw(cup.faces.copy(), cup.thrown, cup.held.copy(), cup.roles.copy())
            )


def play_turns(
    setup: TurnSetup, rng: Rng, moves: str | None, by_hand: bool
) -> Job[tuple[Turn, list[int], str | None]]:
    """The last turn, each finished one's score, and any rule in the way of the last move."""
    turn, scores, refused = Turn(setup.game(rng), by_hand=by_hand), [], None
    if moves is None:
        turn.finish()
    for made, move in enumerate(moves or "", 1):
        if moves and not made % MOVES_IN_A_STEP:
            yield made / len(moves)
        if move == "t" and turn.over:
            scores.append(turn.score)
            turn = Turn(setup.game(rng), by_hand=by_hand)
        refused = turn.move(move)
    if turn.over:
        scores.append(turn.score)
    return turn, scores, refused


def require_progress(cup: Cup, throws_left_before: int) -> None:
    """Refuse an overridden `throw` that would make a turn go on for ever."""
    if cup.throws_left >= throws_left_before:
        raise RuleBroken("each call of throw must use up a throw")
