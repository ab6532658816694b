"""Chips placed by hand. A game is its settings, its seed and its moves."""

from typing import NamedTuple

from ...betting.best.answers import ChipAdvice, chip_advice
from ...betting.log import LoggedSpin, PlacedBet, log_of, placed_bets
from ...betting.money import to_amount, to_cents
from ...betting.settings import MOST_STAKE
from ...probability.distribution import Amount
from ...probability.results import Inline
from ...probability.rng import stream
from ...probability.work import Job
from ...roulette.by_hand import HandPlay, PlayedMoves, chips_in, play_moves
from ...roulette.chip_luck import ChipsLuck, luck_of_chips
from ...roulette.chip_odds import ChipOdds, chip_odds
from ...roulette.settings import RouletteGoal, RouletteTable
from ...roulette.table import Table
from ...settings.kinds import Seeded, money, text


class ByHandRequest(RouletteTable, Seeded):
    moves = text("Moves", 100_000, default="").called("the list of moves")

    def play(self) -> Job[PlayedMoves]:
        return play_moves(HandPlay(self.table(stream(self.seed)), to_cents(self.stake)), self.moves)


class CoachRequest(RouletteGoal):
    money = money("Money now, with the chips on the table", 10**6 * MOST_STAKE, default=None)
    chips = text("Chips on the table, such as 5xblack.1x17", 5_000, default="").called(
        "the list of chips"
    )


class BetLimit(NamedTuple):
    """The most that may lie on a bet that covers so many numbers."""

    numbers: int
    limit: Amount


class ChipsGame(NamedTuple):
    seed: int
    start: Amount
    spins: list[LoggedSpin]
    stake: Amount
    bets: list[PlacedBet]
    total: Amount
    in_prison: bool
    refused: str | None
    last_bets: list[PlacedBet]
    minimum: Amount
    # Empty unless the limit is on each bet.
    limits: list[BetLimit]
    odds: Inline[ChipOdds | None]
    method: str | None = None
    # The chip or the call bet that the last move placed.
    added: PlacedBet | None = None


def by_hand(request: ByHandRequest) -> Job[ChipsGame]:
    """Play by hand. Moves, joined by dots: a chip (5xblack), a European call bet (5xvoisins,
    5xtiers, 5xorphelins, 5xjeu-zero, 5xneighbours17), s (spin), u (undo), c (clear), a (add the
    last bets again), r (replace the chips with the last bets).
    """
    hand, spins, refused, added = yield from request.play()
    table, purse = hand.table, hand.purse
    return ChipsGame(
        seed=request.seed,
        start=request.stake,
        spins=log_of(table.rules, spins, to_cents(request.stake)),
        stake=to_amount(purse.cents),
        bets=placed_bets(table.rules, table),
        total=table.total,
        in_prison=purse.carried,
        refused=refused,
        last_bets=placed_bets(table.rules, hand.last_bets),
        minimum=table.minimum,
        limits=_limits(table) if table.limit_on == "each" else [],
        odds=chip_odds(table.rules, purse.bets, purse.carried) if purse.bets else None,
        method="exact" if purse.bets else None,
        added=added,
    )


def _limits(table: Table) -> list[BetLimit]:
    sizes = {len(table.wheel.pockets_of(spot)): spot for spot in table.wheel.outcomes}
    return [BetLimit(size, to_amount(table.most_on(sizes[size]))) for size in sorted(sizes)]


def chips_luck(request: ByHandRequest) -> Job[ChipsLuck]:
    """The chances that the bets of a game by hand do worse, as well and better than they did.

    The bets are taken as given, although a player may have chosen them by earlier results.
    """
    played = yield from request.play()
    return (yield from luck_of_chips(played, to_cents(request.stake), request.seed))


def coach(request: CoachRequest) -> Job[ChipAdvice]:
    """The best bet for a goal now, and what the chips as they lie would give up."""
    cents = to_cents(request.stake if request.money is None else request.money)
    return chip_advice(request, cents, chips_in(request.chips, request.rules().wheel))
