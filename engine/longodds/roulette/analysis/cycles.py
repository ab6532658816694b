"""A system's *cycle*: the ways in which it gets from its first state back to that state."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ...errors import Unsolvable
from ...probability.distribution import Amount
from ...probability.figures import Probability
from ..purse import from_halves
from ..session import SessionSetup
from .chain import Branch, Chain, Move

_LONGEST_CYCLE = 12
_MOST_ENDINGS = 16


class CycleEnding(NamedTuple):
    results: tuple[str, ...]
    change: Amount
    chance: Probability


def word_for(move: Move, branch: Branch, chain: Chain) -> str:
    """A word for the pockets that lead along a branch."""
    bins = chain.table.wheel.bins
    pockets = [bins[case % len(bins)] for case in branch.cases]
    if len(pockets) == len(bins):
        return "any"
    if all(pocket.is_zero for pocket in pockets):
        return "zero"
    if branch.change:
        return "win" if branch.change > 0 else "lose"
    if move.wagered:
        return "even"
    colours = {pocket.colour for pocket in pockets}
    return colours.pop() if len(colours) == 1 else "other"


def cycle_of(setup: SessionSetup) -> tuple[CycleEnding, ...]:
    """Each way back to the first state; none if a cycle is one spin, or can go on and on."""
    # A freed bet is made again, so with prison a cycle has endlessly many endings.
    if setup.zero_rule == "prison":
        setup = setup.but(zero_rule="none")
    setup = setup.but(trailing=None)
    endings: list[CycleEnding] = []
    try:
        for ending in _ways_back(Chain(setup), 0, (), 0, Fraction(1)):
            if ending is None or len(endings) == _MOST_ENDINGS:
                return ()
            endings.append(ending)
    except Unsolvable:
        return ()
    if all(len(ending.results) == 1 for ending in endings):
        return ()
    return tuple(sorted(endings, key=lambda ending: (len(ending.results), ending.change)))


def _ways_back(
    chain: Chain, memory: int, results: tuple[str, ...], halves: int, chance: Fraction
) -> Iterator[CycleEnding | None]:
    """Gives `None` for a way that does not come back soon."""
    move = chain.general(memory)
    if move is None or move.ending or len(results) == _LONGEST_CYCLE:
        yield None
        return
    for branch in move.branches:
        longer = (*results, word_for(move, branch, chain))
        change, likelihood = halves + branch.change, chance * len(branch.cases) / move.cases
        if branch.memory:
            yield from _ways_back(chain, branch.memory, longer, change, likelihood)
        else:
            yield CycleEnding(longer, from_halves(change), Probability(likelihood))
