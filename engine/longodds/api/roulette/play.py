"""Playing roulette: a system spin by spin, or chips placed by hand."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import islice

from ...errors import BadInput, quoted
from ...probability.chance import stream
from ...roulette.by_hand import HandPlay
from ...roulette.player1326 import STATES, Player1326
from ...roulette.prospects import prospects
from ...roulette.seat import money
from ...roulette.session import Session, Setup, Spin
from ...roulette.table import Bet, InvalidBet, Table
from ..operation import Operation, Reply, Request, amount, figure, sentence
from ..options import SEED, parse_whole, text, whole
from .settings import MOST_STAKE, SESSION, TABLE_RULES, WHEEL, chosen, table_settings

_MOST_POINTS = 300


def stake(halves: int) -> float | int:
    return amount(money(halves))


def thinned(stakes: Sequence[int]) -> list[tuple[int, float | int]]:
    """Enough of a session's stakes to draw it: each stretch keeps its lowest and its highest."""
    stretch, spins = 1 + 2 * len(stakes) // _MOST_POINTS, {0, len(stakes) - 1}
    for start in range(0, len(stakes), stretch):
        part = stakes[start : start + stretch]
        spins |= {start + part.index(min(part)), start + part.index(max(part))}
    return [(spin, stake(stakes[spin])) for spin in sorted(spins)]


def log_of(spins: Iterable[Spin], start: int) -> list[Reply]:
    rows = []
    for number, (pocket, results, wagered, halves) in enumerate(spins, 1):
        rows.append(
            {
                "spin": number,
                "pocket": pocket.name,
                "colour": pocket.colour,
                "bets": ", ".join(f"{bet.amount} on {bet.outcome.name}" for bet, _ in results),
                "wagered": stake(wagered),
                "result": ", ".join(dict.fromkeys(result for _, result in results)) or "sat out",
                "change": stake(halves - start),
                "stake": stake(halves),
            }
        )
        start = halves
    return rows


def _bets_on(table: Table) -> list[Reply]:
    return [
        {"amount": it.amount, "on": it.outcome.name, "key": table.wheel.key_of(it.outcome)}
        for it in table
    ]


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
        "next_bets": _bets_on(session.table),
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


def _by_hand(request: Request) -> Reply:
    """Play by hand. Moves, joined by dots: 5xblack, s (spin), u (undo), c (clear), r (repeat)."""
    setup = Setup(**table_settings(request))
    hand, refused = HandPlay(setup, setup.table(stream(request.seed))), None
    actions = {"s": hand.spin, "u": hand.undo, "c": hand.clear, "r": hand.repeat}
    for number, move in enumerate(filter(None, request.moves.split(".")), 1):
        try:
            refused = None
            actions[move]() if move in actions else hand.add(_chip(hand.table, number, move))
        except InvalidBet as rule:
            refused = sentence(str(rule))
    table = hand.table
    return {
        "seed": request.seed,
        "start": setup.stake,
        "spins": log_of(hand.spins, 2 * setup.stake),
        "stake": stake(hand.seat.halves),
        "bets": _bets_on(table),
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


PLAY = Operation(
    _play,
    (*SESSION, SEED, whole("played", "Spins played", 0, 100_000)),
    "spins seed system ending final",
)
TABLE = Operation(
    _by_hand,
    (WHEEL, *TABLE_RULES, SEED, text("moves", "Moves", 100_000, "")),
    "spins seed stake bets edge profit refused",
)
