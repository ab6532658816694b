"""One spin in every lane: which branch of its move each lane takes."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import NamedTuple

from ....probability.bitwise.lanes import Lanes
from ..chain import Branch, Move

# For each branch of a move, the lanes that would take it if they all made that move.
BranchDraw = Callable[[Move], list[int]]
Spinner = Callable[[], BranchDraw]


def random_spinner(lanes: Lanes) -> Spinner:
    def spin() -> BranchDraw:
        # A lane makes one move a spin, so moves with the same odds can share one draw.
        drawn: dict[tuple[int, ...], list[int]] = {}

        def branches_taken(move: Move) -> list[int]:
            weights = tuple([len(branch.cases) for branch in move.branches])
            if weights not in drawn:
                drawn[weights] = lanes.choose(weights)
            return drawn[weights]

        return branches_taken

    return spin


def include(masks: dict[int, int], key: int, lanes: int) -> None:
    masks[key] = masks[key] | lanes if key in masks else lanes


class Spun(NamedTuple):
    by_size_of_change: dict[int, int]
    falling: int
    by_memory: dict[int, int]


class _Route(NamedTuple):
    """The lanes that make any of some moves and take one branch of a draw, or any branch."""

    label: int
    draw: int
    branch: int | None
    moves: list[int]


class SpinPlan:
    """How to sort lanes after a spin with few operations, for one list of moves.

    Moves that split the wheel alike are joined before their draw is applied. Often that is all of
    them, as when every loss leads back to the start, and then there is nothing to join.
    """

    def __init__(self, moves: list[Move]) -> None:
        self.moves = moves
        alike: dict[object, list[int]] = {}
        self.by_edge: dict[float, list[int]] = {}
        for place, move in enumerate(moves):
            alike.setdefault(tuple([branch.cases for branch in move.branches]), []).append(place)
            if move.wagered:
                edge = round(move.expected_loss / move.wagered, 12)
                self.by_edge.setdefault(edge, []).append(place)
        self._alike = list(alike.values())
        self._sizes = self._routes(lambda branch: abs(branch.change))
        self._falls = [it for it in self._routes(lambda branch: branch.change < 0) if it.label]
        self._memories = self._routes(lambda branch: branch.memory)

    def spin(self, lanes: list[int], playing: int, draw: BranchDraw) -> Spun:
        """`lanes` has the lanes that make each move, and together they are `playing`."""
        draws = [draw(self.moves[places[0]]) for places in self._alike]

        def follow(routes: list[_Route]) -> dict[int, int]:
            found: dict[int, int] = {}
            for label, which, branch, places in routes:
                everyone = len(places) == len(lanes)
                joined = playing if everyone else reduce(or_, [lanes[it] for it in places])
                if taken := joined if branch is None else joined & draws[which][branch]:
                    include(found, label, taken)
            return found

        return Spun(follow(self._sizes), follow(self._falls).get(True, 0), follow(self._memories))

    def _routes(self, label_of: Callable[[Branch], int]) -> list[_Route]:
        routes: dict[tuple[int, int, int | None], list[int]] = {}
        for draw, places in enumerate(self._alike):
            for place in places:
                labels = list(map(label_of, self.moves[place].branches))
                is_settled = len(set(labels)) == 1
                for branch, label in [(None, labels[0])] if is_settled else enumerate(labels):
                    routes.setdefault((label, draw, branch), []).append(place)
        return [_Route(*route, places) for route, places in routes.items()]
