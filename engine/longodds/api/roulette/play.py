"""Following a betting system spin by spin."""

from itertools import islice
from typing import NamedTuple

from ...probability.chance import stream
from ...probability.distribution import Amount
from ...probability.work import Job, progress_of
from ...roulette.hints import hints
from ...roulette.player1326 import Player1326
from ...roulette.purse import Ending, from_halves
from ...roulette.session import Session
from ...settings.kinds import Seeded, whole
from ..operation import Operation
from .settings import SessionRequest
from .shapes import LoggedSpin, PlacedBet, bets_on, log_of


class PlayRequest(SessionRequest, Seeded):
    played = whole("Spins played", 0, 100_000, default=None)


class ShownState(NamedTuple):
    name: str
    bet: int
    current: bool


class PlayedSession(NamedTuple):
    seed: int
    system: str
    start: int
    spins: list[LoggedSpin]
    final: Amount
    next_bets: list[PlacedBet]
    in_prison: bool
    ending: Ending | None
    states: list[ShownState]
    notes: tuple[str, ...]


def _play(request: PlayRequest) -> Job[PlayedSession]:
    """Play one session of a system, to its end or for the first `--played` spins."""
    setup = request.setup()
    yield from progress_of(setup.prepare())
    session = Session(setup, setup.table(stream(request.seed)), stream(request.seed, 1))
    spins = log_of(islice(session.spins(), request.played), session.halves)
    player = session.player
    return PlayedSession(
        seed=request.seed,
        system=setup.label,
        start=setup.stake,
        spins=spins,
        final=from_halves(session.halves),
        next_bets=bets_on(session.table),
        in_prison=session.purse.in_prison,
        ending=player.ending,
        states=_states(player) if type(player) is Player1326 else [],
        notes=hints(setup),
    )


def _states(player: Player1326) -> list[ShownState]:
    return [
        ShownState(state.name, state.current_bet().amount, state is player.state)
        for state in map(player.state_of, player.STATE_CLASSES)
    ]


PLAY = Operation(_play, "spins seed system ending final")
