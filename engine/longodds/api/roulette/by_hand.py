"""Chips placed by hand. A game is its settings, its seed and its moves."""

from typing import NamedTuple

from ...errors import BadInput, quoted, sentence
from ...probability.chance import stream
from ...probability.distribution import Amount
from ...probability.work import Job, Progress
from ...roulette.analysis.expectation import ChipOdds, chip_odds
from ...roulette.bets import Bet, InvalidBet
from ...roulette.by_hand import HandPlay
from ...roulette.purse import from_halves
from ...roulette.session import SessionSetup
from ...roulette.settings import MOST_STAKE, SessionSettings, TableRules, WheelChoice
from ...roulette.table import Table
from ...settings.kinds import Seeded, parse_whole, text
from ..operation import Operation
from ..replies import Inline
from .shapes import LoggedSpin, PlacedBet, bets_on, log_of

_MOVES_A_STEP = 50


class ByHandRequest(WheelChoice, TableRules, Seeded):
    moves = text("Moves", 100_000, default="")


class ChipsGame(NamedTuple):
    seed: int
    start: int
    spins: list[LoggedSpin]
    stake: Amount
    bets: list[PlacedBet]
    total: int
    in_prison: bool
    refused: str | None
    odds: Inline[ChipOdds | None]
    method: str | None = None


def _by_hand(request: ByHandRequest) -> Job[ChipsGame]:
    """Play by hand. Moves, joined by dots: 5xblack, s (spin), u (undo), c (clear), r (repeat)."""
    table = SessionSetup(**request.keywords(SessionSettings)).table(stream(request.seed))
    hand, refused = HandPlay(table, request.stake), None
    actions = {"u": hand.undo, "c": hand.clear, "r": hand.repeat}
    moves = list(filter(None, request.moves.split(".")))
    log, halves = list[LoggedSpin](), 2 * request.stake
    for number, move in enumerate(moves, 1):
        if number % _MOVES_A_STEP == 0:
            yield Progress(number / len(moves))
        try:
            refused = None
            if move == "s":
                (logged,) = log_of([hand.spin()], halves)
                log.append(logged._replace(spin=len(log) + 1))
                halves = hand.purse.halves
            elif move in actions:
                actions[move]()
            else:
                hand.add(_chip(table, number, move))
        except InvalidBet as rule:
            refused = sentence(str(rule))
    bets, in_prison = hand.purse.bets, hand.purse.in_prison
    return ChipsGame(
        seed=request.seed,
        start=request.stake,
        spins=log,
        stake=from_halves(hand.purse.halves),
        bets=bets_on(table),
        total=table.total,
        in_prison=in_prison,
        refused=refused,
        odds=chip_odds(table.wheel, table.zero_rule, bets, in_prison) if bets else None,
        method="exact" if bets else None,
    )


def _chip(table: Table, number: int, move: str) -> Bet:
    size, _, spot = move.partition("x")
    try:
        return Bet(parse_whole("moves", 1, MOST_STAKE, size), table.wheel.get_outcome(spot))
    except BadInput:
        problem = (
            f"move {number}, {quoted(move)}, is not s, u, c, r or a chip on this wheel "
            "such as 5xblack"
        )
        raise BadInput("moves", problem) from None


TABLE = Operation(_by_hand, "spins seed stake bets edge profit refused")
