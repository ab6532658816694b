"""One session, with all its spins: by the real objects, or by a table of moves. In halves."""

from typing import NamedTuple

from ....probability.chance import Chance, below
from ...purse import Ending, Purse
from ...session import Session, SessionSetup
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
    table = setup.table(wheel)
    session = Session(setup, table, choices, purse_type)
    stakes, wagers, loss = [session.halves], [], 0.0
    for _, results, wagered, halves in session.spins():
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
