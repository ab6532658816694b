"""Chips placed by hand. A game is its settings, its seed and its moves."""

from collections.abc import Generator
from typing import Any, NamedTuple

from ...errors import BadInput, quoted, sentence
from ...probability.chance import stream
from ...probability.distribution import Amount
from ...probability.work import Job, Progress
from ...roulette.analysis.expectation import ChipOdds, chip_odds
from ...roulette.bets import Bet, InvalidBet
from ...roulette.by_hand import HandPlay
from ...roulette.call_bets import call_bets
from ...roulette.purse import from_halves
from ...roulette.session import SessionSetup, Spin
from ...roulette.settings import MOST_STAKE, SessionSettings, TableRules, WheelChoice
from ...roulette.table import Table
from ...roulette.wheel import Wheel
from ...settings.kinds import Seeded, parse_whole, text
from ..operation import Operation
from ..replies import Inline
from .shapes import LoggedSpin, PlacedBet, bets_on, log_of, placed_bets

_MOVES_A_STEP = 50


class ByHandRequest(WheelChoice, TableRules, Seeded):
    moves = text("Moves", 100_000, default="").called("the list of moves")


class BetLimit(NamedTuple):
    """The most that may lie on a bet that covers so many numbers."""

    numbers: int
    limit: int


class ChipsGame(NamedTuple):
    seed: int
    start: int
    spins: list[LoggedSpin]
    stake: Amount
    bets: list[PlacedBet]
    total: int
    in_prison: bool
    refused: str | None
    last_bets: list[PlacedBet]
    minimum: int
    # Empty unless the limit is on each bet.
    limits: list[BetLimit]
    odds: Inline[ChipOdds | None]
    method: str | None = None
    # The chip or the call bet that the last move placed.
    added: PlacedBet | None = None


class PlayedMoves(NamedTuple):
    hand: HandPlay
    spins: list[Spin]
    # What became of the last move.
    refused: str | None
    added: PlacedBet | None


def play_moves(request: ByHandRequest) -> Generator[Progress[Any], None, PlayedMoves]:
    table = SessionSetup(**request.keywords(SessionSettings)).table(stream(request.seed))
    hand, refused, added = HandPlay(table, request.stake), None, None
    actions = {
        "u": hand.undo,
        "c": hand.clear,
        "a": hand.add_last_bets,
        "r": hand.restore_last_bets,
    }
    moves = list(filter(None, request.moves.split(".")))
    spins = []
    for number, move in enumerate(moves, 1):
        if number % _MOVES_A_STEP == 0:
            yield Progress(number / len(moves))
        try:
            refused = added = None
            if move == "s":
                spins.append(hand.spin())
            elif move in actions:
                actions[move]()
            else:
                chips, named = _chips(table.wheel, number, move)
                hand.add(*chips)
                added = named
        except InvalidBet as rule:
            refused = sentence(str(rule))
    return PlayedMoves(hand, spins, refused, added)


def _by_hand(request: ByHandRequest) -> Job[ChipsGame]:
    """Play by hand. Moves, joined by dots: a chip (5xblack), a European call bet (5xvoisins,
    5xtiers, 5xorphelins, 5xjeu-zero, 5xneighbours17), s (spin), u (undo), c (clear), a (add the
    last bets again), r (replace the chips with the last bets).
    """
    hand, spins, refused, added = yield from play_moves(request)
    table = hand.table
    bets, in_prison = hand.purse.bets, hand.purse.in_prison
    return ChipsGame(
        seed=request.seed,
        start=request.stake,
        spins=log_of(spins, 2 * request.stake),
        stake=from_halves(hand.purse.halves),
        bets=bets_on(table),
        total=table.total,
        in_prison=in_prison,
        refused=refused,
        last_bets=placed_bets(hand.last_bets, table.wheel),
        minimum=table.minimum,
        limits=_limits(table),
        odds=chip_odds(table.wheel, table.zero_rule, bets, in_prison) if bets else None,
        method="exact" if bets else None,
        added=added,
    )


def _chips(wheel: Wheel, number: int, move: str) -> tuple[list[Bet], PlacedBet]:
    """The bets that a move makes, and their sum under its name."""
    size, _, spot = move.partition("x")
    try:
        chip = parse_whole("moves", 1, MOST_STAKE, size)
        if call := call_bets(wheel.kind).get(spot):
            bets = call.bets(wheel, chip)
            return bets, PlacedBet(sum([bet.amount for bet in bets]), call.name, spot)
        bets = [Bet(chip, wheel.get_outcome(spot))]
        return bets, placed_bets(bets, wheel)[0]
    except BadInput:
        problem = (
            f"move {number}, {quoted(move)}, is not s, u, c, a, r or a chip on this wheel "
            "such as 5xblack"
        )
        plain = f"move {number}, {quoted(move)}, cannot be made at this table"
        needs_european = spot in call_bets("european") and not call_bets(wheel.kind)
        hint = "; call bets need the European wheel" if needs_european else ""
        raise BadInput("moves", problem + hint, plain=plain + hint) from None


def _limits(table: Table) -> list[BetLimit]:
    if table.limit_on != "each":
        return []
    wheel = table.wheel
    limits = {
        BetLimit(len(wheel.pockets_of(outcome)), table.limit_of(outcome))
        for outcome in wheel.outcomes
    }
    return sorted(limits)


TABLE = Operation(
    _by_hand,
    "spins:spin,pocket,colour,bets,wagered,result,change,stake,net,detail "
    "seed stake bets limits edge profit refused",
)
