"""Checking tickets, and a pool's ledger."""

from math import comb
from typing import NamedTuple

from ...files.table import Preview
from ...files.text import Skip
from ...files.tickets.reader import Ticket
from ...lotto.pool.checking import PoolCheck, check_job
from ...lotto.pool.scoring import DatedWin
from ...lotto.pool.settings import CheckSettings
from ...lotto.pool.terms import lines_as_text
from ...probability.work import Job
from ..replies import Inline
from .past_draws import HistoryReading, what_was_read


class WinningLine(NamedTuple):
    ticket: Inline[Ticket]
    tier: str
    times: int
    wins: list[DatedWin]


class CheckReply(NamedTuple):
    reading: Inline[HistoryReading | None]
    check: Inline[PoolCheck]
    winners: list[WinningLine]
    draws: int
    # The lines that are not tickets of this game.
    wrong: list[Skip]
    wrong_count: int
    tickets: int
    # A system entry is one ticket, and many lines.
    lines: int
    first_tickets: list[Ticket]
    tickets_as_text: str
    preview: Preview
    # On both files, and on the tickets alone.
    notes: list[str]
    ticket_notes: list[str]


def check(request: CheckSettings) -> Job[CheckReply]:
    """Check tickets, one to a line, against draws, and keep a pool's ledger of what they won."""
    check, (tickets, wrong, notes, preview), history = yield from check_job(request)
    reading, game = what_was_read(history) if history else None, request.chosen().game
    return CheckReply(
        reading=reading,
        check=check,
        winners=[WinningLine(*winner) for winner in check.winners],
        draws=check.draws,
        wrong=wrong.listed,
        wrong_count=wrong.count,
        tickets=len(tickets),
        lines=sum(comb(len(ticket.balls), game.picks) for ticket in tickets),
        first_tickets=tickets[:5],
        tickets_as_text=lines_as_text(tickets, game),
        preview=preview,
        notes=notes + (reading.notes if reading else []),
        ticket_notes=notes,
    )
