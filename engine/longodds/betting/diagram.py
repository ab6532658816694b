"""The states of a system that has few, and the moves between them."""

from collections.abc import Iterable
from typing import NamedTuple

from ..errors import Unsolvable, sentence
from ..probability.distribution import Amount
from ..probability.work import finish
from .chain import Chain, Move
from .cross_check import require_agreement
from .cycles import word_for
from .hints import hints
from .money import to_amount
from .plans.player import PlanPlayer
from .plans.state_names import state_names
from .player import Player
from .question import Question
from .stops import Ending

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
    notes: tuple[str, ...]
    states: list[DiagramState]
    # Why there are no states, if there are none.
    reason: str | None = None


def diagram(question: Question) -> Diagram:
    try:
        states, reason = _states(Chain(question.without("trailing"))), None
    except Unsolvable as obstacle:
        states, reason = [], sentence(str(obstacle))
    return Diagram(question.label, hints(question), states, reason)


def _states(chain: Chain) -> list[DiagramState]:
    question, moves = chain.question, list[Move]()
    while len(moves) < min(len(chain), MOST_STATES) and (move := chain.general(len(moves))):
        moves.append(move)
    is_general = not chain.looks_at_purse
    finish(require_agreement(chain))
    if not is_general:
        left = f"{chain.rules.round_name}s left"
        raise Unsolvable(f"its bets depend on the bankroll or on the {left}")
    # The chain restores each state into one player, so each is read before the next.
    players = map(chain.player_at, range(len(moves)))
    names = state_names(players) if issubclass(question.system, PlanPlayer) else _names(players)
    states = []
    for number, move in enumerate(moves):
        name = names[number]
        if chain.carries(number):
            name += f" ({chain.rules.word_for(None, False)})"
        arrows = [
            Arrow(
                word_for(move, transition, chain),
                transition.state if transition.state < len(moves) else None,
            )
            for transition in move.transitions
        ]
        states.append(DiagramState(name, to_amount(move.wagered), move.ending, arrows))
    return states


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
