"""One session of a system, followed round by round."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from ..probability.distribution import Amount
from ..probability.repeats import longest_run
from ..probability.rng import stream
from ..probability.work import Job
from .bet import Bet, total_of
from .hints import hints
from .log import LoggedSpin, PlacedBet, log_of, placed_bets
from .money import to_amount
from .question import Question
from .rules import GameRules
from .session import Session
from .stops import Ending
from .systems.player1326 import Player1326

# Every different set of several bets has to be paid out on every result.
_MOST_SETS_OF_BETS = 200
_ROUNDS_IN_A_STEP = 1_000


class LosingRun(NamedTuple):
    """The trials are the rounds that were won or lost, and `chance` is that of losing one."""

    length: int
    trials: int
    chance: str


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
    # Whether those are carried over. As in a log, the keys are in roulette's words.
    in_prison: bool
    ending: Ending | None
    states: list[ShownState]
    notes: tuple[str, ...]
    # Once it is over.
    losing_run: LosingRun | None = None


def follow_session(question: Question, seed: int, most_rounds: int | None) -> Job[PlayedSession]:
    yield from question.prepare()
    session = Session(question, stream(seed), stream(seed, 1))
    player, purse, rules = session.player, session.purse, question.rules
    rounds, final = islice(session.rounds(), most_rounds), question.stake
    log: list[LoggedSpin] = []
    all_bets = set[tuple[Bet, ...]]()
    while more := list(islice(rounds, _ROUNDS_IN_A_STEP)):
        log += log_of(rules, more, final, len(log) + 1)
        final = more[-1].cents
        all_bets |= {tuple(it.bet for it in each.payouts) for each in more if each.wagered}
        yield len(log) / (question.stops.rounds + 1)
    session.game.take_bets(player)
    return PlayedSession(
        seed=seed,
        system=question.label,
        start=to_amount(question.stake),
        spins=log,
        final=to_amount(final),
        next_bets=placed_bets(rules, purse.bets),
        in_prison=purse.carried,
        ending=player.ending,
        states=_states(player) if type(player) is Player1326 else [],
        notes=hints(question),
        losing_run=_losing_run(rules, log, all_bets) if player.ending else None,
    )


def _losing_run(
    rules: GameRules, log: Sequence[LoggedSpin], all_bets: Iterable[tuple[Bet, ...]]
) -> LosingRun | None:
    """`None` if nothing was lost, or if the chance of losing changed with the bets."""
    different = set(filter(None, all_bets))
    several = [bets for bets in different if len(bets) > 1]
    if len(several) > _MOST_SETS_OF_BETS:
        return None
    spots = {bets[0].outcome for bets in different if len(bets) == 1}
    chances = {share_lost(rules.paytable(spot).chances) for spot in spots}
    chances |= {share_lost(rules.returns(it, rules.most_at_risk), total_of(it)) for it in several}
    losses = [it.net < 0 for it in log if it.net]
    if len(chances) != 1 or not any(losses):
        return None
    [chance] = chances
    written = str(chance) if chance.denominator < 10**18 else f"{float(chance):.15f}"
    return LosingRun(longest_run(losses).length, len(losses), written)


def share_lost(
    chances: Mapping[Amount, Fraction] | Mapping[int, Fraction], even: int = 0
) -> Fraction:
    """Of the results that are not `even`, the share that are below it."""
    decided = sum(chance for result, chance in chances.items() if result != even)
    return Fraction(
        sum(chance for result, chance in chances.items() if result < even), decided or 1
    )


def _states(player: Player1326) -> list[ShownState]:
    return [
        ShownState(state.name, state.current_bet().amount, state is player.state)
        for state in map(player.state_of, player.STATE_CLASSES)
    ]
