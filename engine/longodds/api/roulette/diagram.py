"""A system's states, for drawing."""

from ...errors import Unsolvable
from ...roulette.analysis.chain import Chain
from ...roulette.analysis.cycles import first_states, result_of
from ...roulette.player import Player
from ..operation import Operation, Reply, Request, sentence
from .settings import SESSION, chosen
from .shapes import stake


def _diagram(request: Request) -> Reply:
    """The states of a system that is a small machine, and the moves between them."""
    label, setup = chosen(request)
    try:
        chain = Chain(setup)
        moves = first_states(chain)
    except Unsolvable as obstacle:
        return {"system": label, "states": [], "reason": sentence(str(obstacle))}
    if moves is None:
        return {
            "system": label,
            "states": [],
            "reason": "Its bets depend on the stake or on the spins left.",
        }
    memories = [_memory(chain.player_at(memory)) for memory in range(len(moves))]
    states = [
        {
            "name": _distinguishing(memory, memories) + " (in prison)" * chain.in_prison(number),
            "bet": stake(move.wagered),
            "ending": move.ending,
            "moves": [
                {
                    "on": result_of(move, it, chain),
                    "to": it.memory if it.memory < len(moves) else None,
                }
                for it in move.branches
            ],
        }
        for number, (move, memory) in enumerate(zip(moves, memories, strict=True))
    ]
    return {"system": label, "states": states, "complete": len(chain) == len(moves)}


def _memory(player: Player) -> dict[str, str]:
    """Each attribute in a few words: a state object goes by its class."""
    return {
        name: f"{name} = {value}"
        if isinstance(value, int | float | str | list | tuple | None)
        else type(value).__name__
        for name, value in vars(player).items()
    }


def _distinguishing(memory: dict[str, str], all_memories: list[dict[str, str]]) -> str:
    varying = (
        text for name, text in memory.items() if any(it.get(name) != text for it in all_memories)
    )
    return ", ".join(varying)[:60] or "Always"


DIAGRAM = Operation(_diagram, SESSION, "system reason states:name,bet,moves")
