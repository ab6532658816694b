"""Following a betting system spin by spin."""

from itertools import islice

from ...probability.chance import stream
from ...roulette.player1326 import STATES, Player1326
from ...roulette.session import Session
from ..operation import Operation, Reply, Request
from ..options import SEED, whole
from .settings import SESSION, chosen
from .shapes import bets_on, log_of, stake


def _play(request: Request) -> Reply:
    """Play one session of a system, to its end or for the first `--played` spins."""
    label, setup = chosen(request)
    session = Session(setup, setup.table(stream(request.seed)), stream(request.seed, 1))
    spins = log_of(islice(session.spins(), request.played), session.halves)
    player = session.player
    return {
        "seed": request.seed,
        "system": label,
        "start": setup.stake,
        "spins": spins,
        "final": stake(session.halves),
        "next_bets": bets_on(session.table),
        "in_prison": session.table._in_prison,
        "ending": player.ending,
        "states": _states(player) if type(player) is Player1326 else [],
    }


def _states(player: Player1326) -> list[Reply]:
    return [
        {
            "name": name,
            "bet": kind(player).current_bet().amount,
            "current": type(player.state) is kind,
        }
        for kind, name in STATES.items()
    ]


PLAY = Operation(
    _play,
    (*SESSION, SEED, whole("played", "Spins played", 0, 100_000)),
    "spins seed system ending final",
)
