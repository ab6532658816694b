"""The shape of a system that is a small machine: its states, and the ways that a cycle ends."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from .chain import Branch, Chain, Move

MOST_STATES = 12
_LONGEST_CYCLE = 12
_MOST_ENDINGS = 16


class CycleEnding(NamedTuple):
    results: tuple[str, ...]
    change: int
    chance: Fraction


def result_of(move: Move, branch: Branch, chain: Chain) -> str:
    """A word for the pockets that lead along a branch."""
    bins = chain.table.wheel.bins
    pockets = [bins[case % len(bins)] for case in branch.cases]
    if len(pockets) == len(bins):
        return "any"
    if all(pocket.is_zero for pocket in pockets):
        return "zero"
    if move.wagered or branch.change:
        return "win" if branch.change > 0 else "lose" if branch.change else "even"
    colours = {pocket.colour for pocket in pockets}
    return colours.pop() if len(colours) == 1 else "other"


def first_states(chain: Chain) -> list[Move] | None:
    """The moves of the first memories reached; `None` if the system looks at stake or spins."""
    moves: list[Move] = []
    while len(moves) < min(len(chain), MOST_STATES):
        move = chain.general(len(moves))
        if move is None:
            return None
        moves.append(move)
    return moves


def cycle_endings(chain: Chain) -> list[CycleEnding]:
    """Each way back to the first state; none if a cycle can go on and on."""
    endings: list[CycleEnding] = []
    for ending in _paths_home(chain, 0, CycleEnding((), 0, Fraction(1))):
        if ending is None or len(endings) == _MOST_ENDINGS:
            return []
        endings.append(ending)
    return sorted(endings, key=lambda ending: (len(ending.results), ending.change))


def _paths_home(chain: Chain, memory: int, so_far: CycleEnding) -> Iterator[CycleEnding | None]:
    move = chain.general(memory)
    if move is None or move.ending or len(so_far.results) == _LONGEST_CYCLE:
        yield None
        return
    for branch in move.branches:
        path = CycleEnding(
            (*so_far.results, result_of(move, branch, chain)),
            so_far.change + branch.change,
            so_far.chance * Fraction(len(branch.cases), move.cases),
        )
        yield from _paths_home(chain, branch.memory, path) if branch.memory else [path]
