"""One session, with all its spins: by the real objects, or by a table of moves. In halves."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ....probability.chance import Chance, below
from ...game import Game
from ...player import Player, purse_of
from ...purse import Ending, Purse
from ...session import SessionSetup
from ...table import Table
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
    table = setup.table(wheel)
    return _to_the_end(table, setup.player(table, choices, purse_type), table.wheel.spin)


def play_pockets(setup: SessionSetup, pockets: Iterator[Bin], choices: Chance) -> Played:
    """The same on pockets drawn beforehand, which is quicker. There must be enough of them."""
    table = setup.table(choices)
    return _to_the_end(table, setup.player(table, choices), pockets.__next__)


def _to_the_end(table: Table, player: Player, spin: Callable[[], Bin]) -> Played:
    """A `Session` would make a record of each spin, which is slow in bulk."""
    game, purse = Game(table), purse_of(player)
    stakes, wagers, loss = [purse.halves], [], 0.0
    while game.take_bets(player):
        wagers.append(stakes[-1] - purse.halves)
        if wagers[-1]:
            loss += expected_loss(table, purse.bets)
        game.resolve(player, spin())
        stakes.append(purse.halves)
    assert purse.ending
    return Played(stakes, wagers, loss, purse.ending)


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
