"""Simulated turns: die by die through a solved strategy's graph, or with the objects themselves."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ...probability.rng import Rng, many_below
from ...probability.work import batches
from ..rules import FACES, SIDES
from ..turn import Decision, Turn, TurnSetup
from .solver import Graph, State, TurnEnd

_ONE_HIGHER = bytes.maketrans(bytes(range(SIDES)), bytes(FACES))


class TurnCounts(NamedTuple):
    endings: Counter[TurnEnd]
    # Only from the objects themselves.
    decisions: Counter[Decision]


class Automaton:
    """A graph unrolled to one step a die: a step is a list, indexed by the face thrown.

    Item 0 is `None`, except in a turn's last step, where it numbers the ending.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._steps: dict[object, list[Any]] = {}
        self.endings = list(graph.endings)
        self._at: list[Any] | None = None

    def unroll(self) -> Iterator[None]:
        """Build the steps a state at a time, last throws first. Or else `play` builds them all."""
        for state in sorted(self._graph.leads, key=lambda state: state.throws_left):
            self._step(state, ())
            yield

    def _step(self, state: State | TurnEnd, thrown: tuple[int, ...]) -> list[Any]:
        if isinstance(state, TurnEnd):
            return [self.endings.index(state)]
        leads = self._graph.leads[state]
        if thrown in leads:
            return self._step(leads[thrown], ())
        key = id(leads), thrown
        if key not in self._steps:
            arrange = sorted if self._graph.ignores_order else list
            following = (tuple(arrange((*thrown, face))) for face in FACES)
            self._steps[key] = [None, *(self._step(state, faces) for faces in following)]
        return self._steps[key]

    def play(self, faces: Iterable[int]) -> list[int]:
        """The numbers of the endings that these dice reach; an unfinished turn goes on later."""
        start = self._step(self._graph.start, ())
        step = self._at or start
        ended: list[int] = []
        for face in faces:
            step = step[face]
            if step[0] is not None:
                ended.append(step[0])
                step = start
        self._at = step
        return ended


def simulate_graph(graph: Graph, turns: int, rng: Rng) -> Iterator[TurnCounts]:
    """The counts so far, again and again until there are `turns`. At first there are none."""
    automaton, endings, count = Automaton(graph), Counter[TurnEnd](), 4_096
    for _ in automaton.unroll():
        yield TurnCounts(endings, Counter())
    while missing := turns - endings.total():
        faces = bytes(many_below(rng, SIDES, count)).translate(_ONE_HIGHER)
        ended = Counter(automaton.play(faces)[:missing])
        endings.update({automaton.endings[number]: times for number, times in ended.items()})
        count = min(2 * count, 262_144)
        yield TurnCounts(endings, Counter())


def played_turns(setup: TurnSetup, turns: int, rng: Rng) -> Iterator[Turn]:
    for _ in range(turns):
        turn = Turn(setup.game(rng))
        turn.finish()
        yield turn


def simulate_objects(setup: TurnSetup, turns: int, rng: Rng) -> Iterator[TurnCounts]:
    counts = TurnCounts(Counter(), Counter())
    for size in batches(turns, 500):
        for turn in played_turns(setup, size, rng):
            hand = turn.cup.hand()
            counts.endings[TurnEnd(hand.score, hand.qualified)] += 1
            counts.decisions.update(turn.decisions)
        yield counts
