"""A table of moves earns trust by playing the same sessions as the real objects.

Probing assumes that a system's attributes are all of its memory. The watch on its surroundings
catches the usual exceptions, and says what they are. This catches the others, by their effect.
"""

from collections.abc import Iterator
from itertools import zip_longest

from ...errors import Unsolvable
from ...probability.chance import below, stream
from ...probability.work import Work
from ..session import Session
from .chain import Chain

_FEWEST_SESSIONS, _MOST_SESSIONS = 4, 60
_SPINS = 3_000
_LONGEST_SESSION = 1_000
# A system that needs this much probing for a few sessions will be played by its objects anyway.
_MOST_WORK = 12_000
# Half of the sessions run in streaks, which reach memories that fair spins seldom do.
_STREAK = 4


def require_agreement(chain: Chain, seed: int = 0) -> Work[None]:
    """Raises `Unsolvable` if the two differ. Built-in systems have tests instead."""
    if chain.setup.is_built_in:
        return
    chance, count, spins = stream(seed, 5), len(chain.table.wheel.bins), 0
    enough_work = chain.work + _MOST_WORK
    for session in range(_MOST_SESSIONS):
        if spins > _SPINS and session >= _FEWEST_SESSIONS:
            return
        pockets = [below(chance, count)]
        while len(pockets) < min(_LONGEST_SESSION, chain.setup.spins + 1):
            repeats = session % 2 and below(chance, _STREAK)
            pockets.append(pockets[-1] if repeats else below(chance, count))
        real = list(_by_objects(chain, pockets))
        spins += len(real)
        for spin, (theirs, ours) in enumerate(zip_longest(real, _by_moves(chain, pockets)), 1):
            if theirs != ours:
                raise Unsolvable(
                    f"a copy of the strategy played spin {spin} of a trial session differently, "
                    "so it depends on something besides its own attributes"
                )
            if chain.work > enough_work:
                return
            if chain.has_worked_a_while():
                yield 0.0
        yield 0.0


def _by_objects(chain: Chain, pockets: list[int]) -> Iterator[object]:
    """Each spin's wager and the stake after it, and then the ending."""
    table = chain.setup.table()
    session = Session(chain.setup, table, stream(0, 1))
    for place in pockets:
        if not session.going:
            yield session.purse.ending
            return
        spin = session.spin(table.wheel.bins[place])
        yield spin.wagered, spin.halves


def _by_moves(chain: Chain, pockets: list[int]) -> Iterator[object]:
    memory, halves = 0, 2 * chain.setup.stake
    for spins, place in enumerate(pockets):
        move = chain.move(memory, halves, max(0, chain.setup.spins - spins))
        if move.ending:
            yield move.ending
            return
        _, change, memory = move.branch_of(place)
        halves += change
        yield move.wagered, halves
