"""Chips placed by hand. A game is its settings, its seed and its moves."""

from fractions import Fraction

from ...errors import BadInput, quoted
from ...probability.chance import stream
from ...roulette.analysis.expectation import prospects
from ...roulette.by_hand import HandPlay
from ...roulette.session import SessionSetup
from ...roulette.table import Bet, InvalidBet, Table
from ..operation import Operation, Reply, Request, figure, sentence
from ..options import SEED, parse_whole, text
from .settings import MOST_STAKE, TABLE_RULES, WHEEL, table_settings
from .shapes import bets_on, log_of, stake


def _by_hand(request: Request) -> Reply:
    """Play by hand. Moves, joined by dots: 5xblack, s (spin), u (undo), c (clear), r (repeat)."""
    setup = SessionSetup(**table_settings(request))
    hand, refused = HandPlay(setup, setup.table(stream(request.seed))), None
    actions = {"s": hand.spin, "u": hand.undo, "c": hand.clear, "r": hand.repeat}
    for number, move in enumerate(filter(None, request.moves.split(".")), 1):
        try:
            refused = None
            if move in actions:
                actions[move]()
            else:
                hand.add(_chip(hand.table, number, move))
        except InvalidBet as rule:
            refused = sentence(str(rule))
    table = hand.table
    return {
        "seed": request.seed,
        "start": setup.stake,
        "spins": log_of(hand.spins, 2 * setup.stake),
        "stake": stake(hand.seat.halves),
        "bets": bets_on(table),
        "total": table.total,
        "in_prison": table._in_prison,
        "refused": refused,
    } | (_prospects(table) if table.total else {})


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


def _prospects(table: Table) -> Reply:
    returns, placed = prospects(table, list(table), in_prison=table._in_prison), 2 * table.total
    mean = sum((halves * chance for halves, chance in returns.items()), Fraction(0))
    return {
        "method": "exact",
        "edge": figure(1 - mean / placed),
        "mean_loss": figure((placed - mean) / 2),
        "profit": figure(
            sum((it for halves, it in returns.items() if halves > placed), Fraction(0))
        ),
        "best_case": stake(max(returns) - placed),
    }


TABLE = Operation(
    _by_hand,
    (WHEEL, *TABLE_RULES, SEED, text("moves", "Moves", 100_000, "")),
    "spins seed stake bets edge profit refused",
)
