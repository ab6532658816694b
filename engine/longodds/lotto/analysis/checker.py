"""Checking tickets against draws, all the draws at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ...probability.bitwise.lanes import members
from ...probability.results import Result
from ...probability.work import Work
from ..formats import NO_MATCH, Draw, Format
from .simulation import Masks, tiers_won

# Every win is counted; this many of each ticket's best are also listed, and fewer in a large pool.
_LISTED_A_TICKET, _LISTED_IN_ALL = 50, 20_000
_TICKETS_A_STEP, _DRAWS_A_STEP = 10, 5_000


class TicketWin(NamedTuple):
    tier: str
    draw_index: int
    matched: Draw


class WinningTicket(NamedTuple):
    """`times` counts all of a ticket's wins, and `wins` lists the best of them, best first."""

    ticket_index: int
    best_tier: str
    times: int
    wins: tuple[TicketWin, ...]


class TierWins(NamedTuple):
    name: str
    wins: int


@dataclass(frozen=True, repr=False, kw_only=True)
class CheckedTickets(Result):
    """The tickets that won and the tiers that were won, best first."""

    winners: tuple[WinningTicket, ...]
    tiers: tuple[TierWins, ...]


def check_tickets(
    game: Format, tickets: Sequence[Draw], draws: Sequence[Draw]
) -> Work[CheckedTickets]:
    balls = yield from _lanes_by_ball([draw.balls for draw in draws])
    extra = yield from _lanes_by_ball([draw.extra for draw in draws])
    checker, totals, winners = _Checker(game, len(draws), balls, extra), Counter[str](), []
    most_listed = max(1, min(_LISTED_A_TICKET, _LISTED_IN_ALL // max(1, len(tickets))))
    for index, ticket in enumerate(tickets):
        if won := checker.winning_draws(ticket):
            counts = {tier: lanes.bit_count() for tier, lanes in won.items()}
            totals.update(counts)
            every_win = (
                TicketWin(tier, draw, _matched(game, ticket, draws[draw]))
                for tier, lanes in won.items()
                for draw in members(lanes)
            )
            best = tuple(islice(every_win, most_listed))
            winners.append(WinningTicket(index, best[0].tier, sum(counts.values()), best))
        if index % _TICKETS_A_STEP == 0:
            yield index / len(tickets)
    return CheckedTickets(
        winners=tuple(sorted(winners, key=lambda winner: game.tiers.index(winner.best_tier))),
        tiers=tuple(TierWins(tier, totals[tier]) for tier in game.tiers if totals[tier]),
    )


class _Checker:
    """Holds the draws as lanes, each numbered by its place in the list."""

    def __init__(self, game: Format, draws: int, balls: Masks, extra: Masks) -> None:
        self._game = game
        self._everyone = (1 << draws) - 1
        self._balls, self._extra = balls, extra

    def winning_draws(self, ticket: Draw) -> dict[str, int]:
        """The tiers that this ticket wins, best first, each with the lanes of its draws."""
        wins = dict.fromkeys(self._game.tiers, 0)
        for tier, lanes in tiers_won(self._game, ticket, self._balls, self._extra, self._everyone):
            wins[tier] |= lanes
        return {tier: lanes for tier, lanes in wins.items() if lanes and tier != NO_MATCH}


def _matched(game: Format, ticket: Draw, draw: Draw) -> Draw:
    balls = set(ticket.balls) & set(draw.balls)
    extra = set(game.extra_wanted(ticket)) & set(draw.extra)
    return Draw(tuple(sorted(balls)), tuple(sorted(extra)))


def _lanes_by_ball(draws: Sequence[Iterable[int]]) -> Work[Masks]:
    # Setting a bit of a large integer would copy it each time, so the bits are set in bytes.
    bitmaps: dict[int, bytearray] = {}
    for lane, numbers in enumerate(draws):
        if lane % _DRAWS_A_STEP == 0:
            yield 0.0
        for number in numbers:
            if number not in bitmaps:
                bitmaps[number] = bytearray(len(draws) // 8 + 1)
            bitmaps[number][lane // 8] |= 1 << lane % 8
    return {number: int.from_bytes(mask, "little") for number, mask in bitmaps.items()}
