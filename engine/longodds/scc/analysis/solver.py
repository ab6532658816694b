"""A strategy as a graph, found by scripting every throw through its own methods."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from math import comb
from typing import NamedTuple

from ...errors import Unsolvable
from ...probability.rng import ENTROPY
from ...probability.work import Job
from ...strategy.snapshots import USES_RANDOMNESS, Snapshot, Snapshots, slot_names
from ..game import ShipCaptainCrew, blank_game, cup_of
from ..rules import FACES, SIDES, Hand, throws_of
from ..turn import Decision, TurnSetup, require_progress

BUDGET = 200_000
_BEFORE_THE_ROLL = ("pre_throw", "throw", "throw_die", "at_random")

ORDER_TOO_LARGE = (
    "the strategy may depend on the order of the dice, "
    "and there are more orders than the exact solver's budget covers"
)
TOO_LARGE = "the strategy has more states than the exact solver's budget covers"
_STATES_EXAMINED = 500


class TurnEnd(NamedTuple):
    score: int
    qualified: bool


class State(NamedTuple):
    """A turn between throws. `memory` is a copy of the strategy's own attributes."""

    throws_left: int
    faces: tuple[int, ...]
    held: tuple[bool, ...]
    roles: tuple[int, ...]
    memory: Snapshot


class Graph(NamedTuple):
    """Where each throw leads from each state. A throw's faces are sorted if order is ignored."""

    start: State
    leads: dict[State, dict[tuple[int, ...], State | TurnEnd]]
    ignores_order: bool
    endings: dict[TurnEnd, Fraction]
    decisions: dict[Decision, Fraction]
    # Why every order of the dice had to be tried, as a clause that starts with its line.
    why_ordered: str | None = None


def solve(
    setup: TurnSetup, *, with_decisions: bool = False, ignores_order: bool | None = None
) -> Job[Graph]:
    """Raises `Unsolvable`, with the reason, if the strategy has no exact answer.

    Only sorted throws are tried if `ignores_order` is true, which by default has to be proved.
    """
    setup.surroundings.check()
    why_ordered = None
    if ignores_order is None:
        why_ordered = None if setup.is_built_in else _reason_to_keep_order(setup)
        ignores_order = not why_ordered
    return _GraphBuilder(setup, with_decisions, ignores_order, why_ordered).graph()


def _reason_to_keep_order(setup: TurnSetup) -> str | None:
    from .order_proof import why_order_may_matter  # Slow to load, and only for users' classes.

    if not (why_ordered := why_order_may_matter(setup)):
        return None
    return (
        f"line {why_ordered.line}: {why_ordered.reason}" if why_ordered.line else why_ordered.reason
    )


class _GraphBuilder:
    """Puts a real game in each state in turn, and has it throw each possible set of faces."""

    def __init__(
        self, setup: TurnSetup, with_decisions: bool, ignores_order: bool, why_ordered: str | None
    ) -> None:
        self.setup, self.with_decisions, self.ignores_order = setup, with_decisions, ignores_order
        self.surroundings, self.why_ordered = setup.surroundings, why_ordered
        self.sees_loose_dice = any(
            getattr(setup.strategy, name) is not getattr(ShipCaptainCrew, name)
            for name in _BEFORE_THE_ROLL
        )
        self.new_game = setup.game(ENTROPY)
        self.cup = cup_of(self.new_game)
        self.cup.draw = self._scripted
        self.snapshots = Snapshots((self.cup, *self.surroundings.objects))
        self.has_slots = bool(slot_names(setup.strategy))
        self.script: tuple[int, ...] = ()
        self.drawn = 0

    def graph(self) -> Job[Graph]:
        start = self._state(self.new_game)
        if isinstance(start, TurnEnd) or not self._dice_thrown(start)[0]:
            raise Unsolvable("the strategy does not throw the game's own dice")
        graph = Graph(
            start,
            {},
            self.ignores_order,
            defaultdict(Fraction),
            defaultdict(Fraction),
            self.why_ordered,
        )
        # For each state still to throw from: the chance of coming to it with each hand.
        waiting: dict[State, dict[Hand | None, Fraction]] = {start: {None: Fraction(1)}}
        work = 0
        while waiting:
            most = max(state.throws_left for state in waiting)
            level = {
                state: self._dice_thrown(state) for state in waiting if state.throws_left == most
            }
            work += sum(self._number_of_throws(dice) for dice, _ in level.values())
            if work > BUDGET:
                raise Unsolvable(self._why_too_large(list(level)))
            for state, (dice, kept) in level.items():
                hands = waiting.pop(state)
                for hand, chance in hands.items():
                    if hand:
                        graph.decisions[Decision(hand, kept, most)] += chance
                each = sum(hands.values(), Fraction(0)) / SIDES**dice
                for (then, hand), orders in (yield from self._expand(graph, state, dice)).items():
                    if isinstance(then, TurnEnd):
                        graph.endings[then] += each * orders
                    else:
                        waiting.setdefault(then, defaultdict(Fraction))[hand] += each * orders
        return graph

    def _why_too_large(self, states: list[State]) -> str:
        reason = TOO_LARGE if self.ignores_order else ORDER_TOO_LARGE
        if self.why_ordered:
            reason += f" ({self.why_ordered})"
        memories = [state.memory for state in states[:: 1 + len(states) // _STATES_EXAMINED]]
        values = self.snapshots.values_by_attribute(filter(None, memories))
        if names := [f"self.{name}" for name, count in values.most_common() if count > 1]:
            reason += f"; its states are multiplied by {', '.join(names)}"
        return reason

    def _expand(
        self, graph: Graph, state: State, dice: int
    ) -> Job[Counter[tuple[State | TurnEnd, Hand | None]]]:
        """Add where each throw from a state leads, and count the ways to each state and hand."""
        leads = graph.leads[state] = {}
        arrivals = Counter[tuple[State | TurnEnd, Hand | None]]()
        for faces, orders in self._throws(dice):
            then = leads[faces] = self._state(self._throw(state, faces))
            if self.drawn != dice:
                raise Unsolvable(USES_RANDOMNESS)
            arrivals[then, self.cup.hand() if self.with_decisions else None] += orders
            if len(leads) % 500 == 20:
                yield 1 - state.throws_left / self.setup.throws
        return arrivals

    def _throws(self, dice: int) -> Iterable[tuple[tuple[int, ...], int]]:
        if self.ignores_order:
            return throws_of(dice)
        return ((faces, 1) for faces in product(FACES, repeat=dice))

    def _number_of_throws(self, dice: int) -> int:
        return comb(dice + SIDES - 1, dice) if self.ignores_order else int(SIDES**dice)

    def _dice_thrown(self, state: State) -> tuple[int, Hand]:
        """A trial throw shows how many dice move, since `pre_throw` may still change the holds."""
        self._throw(state, ())
        return self.drawn, self.cup.kept

    def _throw(self, state: State, faces: tuple[int, ...]) -> ShipCaptainCrew:
        cup = self.cup
        cup.throws_left, cup.faces = state.throws_left, list(state.faces)
        cup.held, cup.roles = list(state.held), list(state.roles)
        self.script, self.drawn = faces, 0
        if state.memory is None:
            game = blank_game(self.setup.strategy, cup)
        else:
            game = self.snapshots.restore(state.memory)
        game.throw()
        require_progress(cup, state.throws_left)
        return game

    def _scripted(self, sides: int) -> int:
        if self.cup.phase != "rolling" or sides != SIDES or self.drawn > 100:
            raise Unsolvable(USES_RANDOMNESS)
        self.drawn += 1
        return self.script[self.drawn - 1] - 1 if self.drawn <= len(self.script) else 0

    def _state(self, game: ShipCaptainCrew) -> State | TurnEnd:
        cup = self.cup
        self.surroundings.check()
        if not cup.throws_left:
            hand = cup.hand()
            return TurnEnd(hand.score, hand.qualified)
        # The next throw overwrites loose dice, so states that differ only in those are one.
        sees, roles = self.sees_loose_dice, cup.roles
        dice = [
            (face if held or sees else 0, held)
            for face, held in zip(cup.faces, cup.held, strict=True)
        ]
        if self.ignores_order:
            cargo = sorted([lying for die, lying in enumerate(dice) if die not in roles])
            dice, roles = [dice[die] for die in roles] + cargo, list(range(len(roles)))
        faces, held = zip(*dice, strict=True)
        return State(cup.throws_left, faces, held, tuple(roles), self._memory(game))

    def _memory(self, game: ShipCaptainCrew) -> Snapshot:
        """`None` for a strategy that remembers nothing, as most do: it needs no snapshot."""
        return self.snapshots.take(game) if len(vars(game)) > 1 or self.has_slots else None
