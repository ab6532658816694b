"""Following a betting system round by round."""

from itertools import islice
from typing import NamedTuple

from ...betting.bet import Bet
from ...betting.hints import hints
from ...betting.log import LoggedSpin, PlacedBet, log_of, placed_bets
from ...betting.losing_run import LosingRun, losing_run
from ...betting.money import to_amount
from ...betting.session import Session
from ...betting.stops import LONGEST_SESSION, Ending
from ...betting.systems.player1326 import Player1326
from ...probability.distribution import Amount
from ...probability.rng import stream
from ...probability.work import Job
from ...settings.declared import idle
from ...settings.kinds import Seeded, whole
from .settings import OneSystem

_ROUNDS_IN_A_STEP = 1_000


@idle("thorough", "on a session that is played")
class PlayRequest(OneSystem, Seeded):
    played = whole("Rounds played", 0, LONGEST_SESSION, default=None)


class ShownState(NamedTuple):
    name: str
    bet: Amount
    current: bool


class PlayedSession(NamedTuple):
    seed: int
    system: str
    start: Amount
    spins: list[LoggedSpin]
    final: Amount
    next_bets: list[PlacedBet]
    in_prison: bool
    ending: Ending | None
    states: list[ShownState]
    notes: tuple[str, ...]
    # Once it is over.
    losing_run: LosingRun | None = None


def play(request: PlayRequest) -> Job[PlayedSession]:
    """Play one session of a system, to its end or for the first `--played` rounds."""
    question = request.question()
    yield from question.prepare()
    session = Session(question, stream(request.seed), stream(request.seed, 1))
    player, purse, rules = session.player, session.purse, question.rules
    rounds, final = islice(session.rounds(), request.played), question.stake
    log: list[LoggedSpin] = []
    all_bets = set[tuple[Bet, ...]]()
    while more := list(islice(rounds, _ROUNDS_IN_A_STEP)):
        log += log_of(rules, more, final, len(log) + 1)
        final = more[-1].cents
        all_bets |= {tuple(it.bet for it in each.payouts) for each in more if each.wagered}
        yield len(log) / (question.stops.rounds + 1)
    session.game.take_bets(player)
    return PlayedSession(
        seed=request.seed,
        system=question.label,
        start=to_amount(question.stake),
        spins=log,
        final=to_amount(final),
        next_bets=placed_bets(rules, purse.bets),
        in_prison=purse.carried,
        ending=player.ending,
        states=_states(player) if type(player) is Player1326 else [],
        notes=hints(question),
        losing_run=losing_run(rules, log, all_bets) if player.ending else None,
    )


def _states(player: Player1326) -> list[ShownState]:
    return [
        ShownState(state.name, state.current_bet().amount, state is player.state)
        for state in map(player.state_of, player.STATE_CLASSES)
    ]
