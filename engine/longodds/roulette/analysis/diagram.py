"""The states of a system that is a small machine, and the moves between them."""

from collections.abc import Iterable
from typing import NamedTuple

from ...errors import Unsolvable, sentence
from ...probability.distribution import Amount
from ...probability.work import finish
from ..plans.player import PlanPlayer
from ..plans.state_names import state_names
from ..player import Player
from ..purse import Ending, from_halves
from ..session import SessionSetup
from .chain import Chain, Move
from .cross_check import require_agreement
from .cycles import word_for

MOST_STATES = 12


class Arrow(NamedTuple):
    on: str
    # The number of a state, or `None` for one beyond those listed.
    to: int | None


class DiagramState(NamedTuple):
    name: str
    bet: Amount
    ending: Ending | None
    moves: list[Arrow]


class Diagram(NamedTuple):
    system: str
    states: list[DiagramState]
    # Why there are no states, if there are none.
    reason: str | None = None


def diagram(setup: SessionSetup) -> Diagram:
    try:
        chain = Chain(setup.but(trailing=None))
        moves = _first_moves(chain)
        finish(require_agreement(chain))
    except Unsolvable as obstacle:
        return Diagram(setup.label, [], sentence(str(obstacle)))
    if moves is None:
        return Diagram(setup.label, [], "Its bets depend on the bankroll or on the spins left.")
    # The chain restores each memory into one player, so each is read before the next.
    players = map(chain.player_at, range(len(moves)))
    names = state_names(players) if issubclass(setup.system, PlanPlayer) else _names(players)
    states = []
    for number, move in enumerate(moves):
        name = names[number]
        if chain.in_prison(number):
            name += " (in prison)"
        arrows = [
            Arrow(
                word_for(move, branch, chain), branch.memory if branch.memory < len(moves) else None
            )
            for branch in move.branches
        ]
        states.append(DiagramState(name, from_halves(move.wagered), move.ending, arrows))
    return Diagram(setup.label, states)


def _first_moves(chain: Chain) -> list[Move] | None:
    """The moves of the first memories reached; `None` if the system looks at stake or spins."""
    moves: list[Move] = []
    while len(moves) < min(len(chain), MOST_STATES):
        move = chain.general(len(moves))
        if move is None:
            return None
        moves.append(move)
    return moves


def _names(players: Iterable[Player]) -> list[str]:
    memories = list(map(_described, players))
    return [_distinguishing(memory, memories) for memory in memories]


def _described(player: Player) -> dict[str, str]:
    """Each attribute in a few words: a state object goes by its class."""
    return {
        name: f"{name} = {value}"
        if isinstance(value, int | float | str | list | tuple | None)
        else type(value).__name__
        for name, value in vars(player).items()
    }


def _distinguishing(memory: dict[str, str], all_memories: list[dict[str, str]]) -> str:
    varying = (
        text
        for name, text in memory.items()
        if any(other.get(name) != text for other in all_memories)
    )
    # A system may start on its class's values, with no attribute of its own yet.
    is_alone = all(other == memory for other in all_memories)
    return ", ".join(varying)[:60] or ("Always" if is_alone else "Start")
