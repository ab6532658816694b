"""Checking tickets against a draw or a history."""

from typing import NamedTuple

from ...errors import BadInput
from ...imports.history.draws import PastDraw
from ...imports.text import Skip
from ...imports.tickets import Ticket, read_one_draw, read_tickets
from ...lotto.analysis.checker import TierWins, WinningTicket, check_tickets
from ...lotto.formats import Draw
from ...lotto.settings import LotterySettings
from ...probability.work import Job, Progress, progress_of
from ...settings.kinds import file, text
from ..operation import Operation
from ..replies import Inline
from ..uploads import required_text
from .past_draws import HistoryColumns, HistoryReading, read_history, shape_of, what_was_read

_READING = 0.5  # A history's share of the job.


class CheckRequest(LotterySettings, HistoryColumns):
    tickets = file("Tickets", positional=True)
    draw = text("The draw", 200, default=None)
    history = file("Draw history")


class DatedWin(NamedTuple):
    """A win, with the date of its draw and that draw's line in the history."""

    tier: str
    date: str
    line: int
    matched: Draw


class WinningLine(NamedTuple):
    """`tier` is the ticket's best. `times` counts all its wins, and `wins` lists the best."""

    ticket: Inline[Ticket]
    tier: str
    times: int
    wins: list[DatedWin]


class CheckReply(NamedTuple):
    game: str
    reading: Inline[HistoryReading | None]
    # The lines that are not tickets of this game.
    wrong: list[Skip]
    wrong_count: int
    tickets: int
    draws: int
    winners: list[WinningLine]
    tiers: tuple[TierWins, ...]


def _check(request: CheckRequest) -> Job[CheckReply]:
    """Check tickets, one to a line, against one draw or a history."""
    game = request.chosen().game
    tickets, wrong = read_tickets(required_text(request.tickets, "tickets"), shape_of(game))
    if request.history and request.draw:
        raise BadInput("draw", "give one draw or a history, not both")
    if request.history:
        work = read_history(request.history, "history", game, request)
        history = yield from progress_of(work, 0, _READING)
        draws, reading = history.draws, what_was_read(history)
    elif request.draw:
        draws, reading = [PastDraw(1, "", *read_one_draw(request.draw, shape_of(game)))], None
    else:
        raise BadInput("draw", "is needed, or else a history of draws")
    start = _READING if request.history else 0.0
    yield Progress(start)
    checking = check_tickets(game, _numbers(tickets), _numbers(draws))
    checked = yield from progress_of(checking, start)
    return CheckReply(
        game=game.label,
        reading=reading,
        wrong=wrong.listed,
        wrong_count=wrong.count,
        tickets=len(tickets),
        draws=len(draws),
        winners=[_winning_line(winner, tickets, draws) for winner in checked.winners],
        tiers=checked.tiers,
    )


def _numbers(lines: list[Ticket] | list[PastDraw]) -> list[Draw]:
    return [Draw(tuple(line.balls), tuple(line.extra)) for line in lines]


def _winning_line(
    winner: WinningTicket, tickets: list[Ticket], draws: list[PastDraw]
) -> WinningLine:
    wins = [
        DatedWin(tier, draws[index].date, draws[index].line, matched)
        for tier, index, matched in winner.wins
    ]
    return WinningLine(tickets[winner.ticket_index], winner.best_tier, winner.times, wins)


CHECK = Operation(
    _check, "game tickets draws notes wrong winners:line,label,balls,extra,tier,times tiers"
)
