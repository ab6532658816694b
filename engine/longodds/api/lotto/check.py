"""Checking tickets against a draw or a history."""

from typing import NamedTuple

from ...errors import BadInput
from ...imports.history.draws import PastDraw
from ...imports.preview import Preview
from ...imports.text import Skip
from ...imports.tickets.reader import Ticket, TicketCorrections, read_one_draw, read_tickets
from ...imports.tickets.spare import SPARE
from ...lotto.analysis.checker import TierWins, WinningTicket, check_tickets
from ...lotto.formats import Draw
from ...lotto.settings import LotterySettings
from ...probability.work import Job, Progress, progress_of
from ...settings.kinds import choice, file, flag, text
from ..operation import Operation
from ..replies import Inline
from ..uploads import FileSettings
from .past_draws import HistoryColumns, HistoryReading, read_history, shape_of, what_was_read

# The shares of the job that are done once the tickets are open, they are read, and a history is.
_OPENING, _TICKETS, _READING = 0.05, 0.1, 0.5


class CheckRequest(LotterySettings, HistoryColumns, FileSettings):
    tickets = file("Tickets", positional=True)
    draw = text("The draw", 200, default=None)
    history = file("Draw history")
    ticket_name = text("Columns with a ticket's name, or none", 100, default=None)
    ticket_balls = text("Columns with a ticket's main balls", 100, default=None)
    ticket_extra = text("Columns with a ticket's extra balls, or none", 100, default=None)
    ticket_spare = choice("In lines with one number too many", SPARE, default=None)
    skip_wrong = flag("Go on, though most lines are not tickets")

    def corrections(self) -> TicketCorrections:
        return TicketCorrections(
            heading=self.heading,
            name=self.ticket_name,
            balls=self.ticket_balls,
            extra=self.ticket_extra,
            spare=self.ticket_spare,
            skip_wrong=self.skip_wrong,
        )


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
    first_tickets: list[Ticket]
    preview: Preview
    # On both files, and on the tickets alone.
    notes: list[str]
    ticket_notes: list[str]
    draws: int
    winners: list[WinningLine]
    tiers: tuple[TierWins, ...]


def _check(request: CheckRequest) -> Job[CheckReply]:
    """Check tickets, one to a line, against one draw or a history."""
    game = request.chosen().game
    document = yield from progress_of(request.opened(request.tickets, "tickets"), 0, _OPENING)
    pool = read_tickets(document, shape_of(game), request.corrections())
    tickets, wrong, notes, preview = yield from progress_of(pool, _OPENING, _TICKETS)
    if request.history and request.draw:
        raise BadInput("draw", "give one draw or a history, not both")
    if request.history:
        work = read_history(request.history, "history", game, request)
        history = yield from progress_of(work, _TICKETS, _READING)
        draws, reading = history.draws, what_was_read(history)
    elif request.draw:
        draws, reading = [PastDraw(1, "", *read_one_draw(request.draw, shape_of(game)))], None
    else:
        raise BadInput("draw", "is needed, or else a history of draws")
    start = _READING if request.history else _TICKETS
    yield Progress(start)
    checking = check_tickets(game, _numbers(tickets), _numbers(draws))
    checked = yield from progress_of(checking, start)
    return CheckReply(
        game=game.label,
        reading=reading,
        wrong=wrong.listed,
        wrong_count=wrong.count,
        tickets=len(tickets),
        first_tickets=tickets[:5],
        preview=preview,
        notes=notes + (reading.notes if reading else []),
        ticket_notes=notes,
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
