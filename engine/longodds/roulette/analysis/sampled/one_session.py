"""One session, with all its spins: by the real objects, or by a table of moves. In halves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ....probability.chance import Chance, below
from ...purse import Ending, Purse
from ...session import Session, SessionSetup, Spin
from ...wheel import Bin
from ..chain import Chain
from ..expectation import expected_loss


class Played(NamedTuple):
    """One session: its stake at the start and after each spin, and its wager at each spin."""

    stakes: list[int]
    wagers: list[int]
    expected_loss: float
    ending: Ending


def play_objects(
    setup: SessionSetup, wheel: Chance, choices: Chance, purse_type: type[Purse] = Purse
) -> Played:
    session = Session(setup, setup.table(wheel), choices, purse_type)
    return _to_the_end(session, session.spins())


def play_pockets(setup: SessionSetup, pockets: Iterable[Bin], choices: Chance) -> Played:
    """The same on pockets drawn beforehand, which is quicker. There must be enough of them."""
    session = Session(setup, setup.table(choices), choices)
    return _to_the_end(session, session.spins_into(pockets))


def _to_the_end(session: Session, spins: Iterator[Spin]) -> Played:
    table, stakes, wagers, loss = session.table, [session.halves], [], 0.0
    for _, results, wagered, halves in spins:
        stakes.append(halves)
        wagers.append(wagered)
        if wagered:
            loss += expected_loss(table, [bet for bet, _ in results])
    assert session.purse.ending
    return Played(stakes, wagers, loss, session.purse.ending)


def play_moves(chain: Chain, wheel: Chance) -> Played:
    memory, halves, spins_left = 0, 2 * chain.setup.stake, chain.setup.spins
    stakes, wagers, loss = [halves], [], 0.0
    while not (move := chain.move(memory, halves, spins_left)).ending:
        _, change, memory = move.branch_of(below(wheel, move.cases))
        halves += change
        stakes.append(halves)
        wagers.append(move.wagered)
        loss += move.expected_loss
        spins_left -= spins_left > 0
    return Played(stakes, wagers, loss, move.ending)
