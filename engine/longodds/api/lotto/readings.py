"""Answers that come from people's files, each with what was read there."""

from math import comb
from typing import NamedTuple

from ...files.history.draws import History, PastDraw
from ...files.settings import FileSettings
from ...files.table import Preview
from ...files.text import LeftOut, Skip
from ...files.tickets.reader import Ticket
from ...lotto.analysis.fairness import DrumTest, Fairness, history_test
from ...lotto.histories import DrawColumns, read_history
from ...lotto.line_sets.odds import LineSetOdds, LineSetSettings, read_lines, set_odds
from ...lotto.pool.checking import PoolCheck, check_job
from ...lotto.pool.scoring import DatedWin
from ...lotto.pool.settings import CheckSettings
from ...lotto.pool.terms import lines_as_text
from ...lotto.settings import LotterySettings
from ...probability.results import Inline
from ...probability.work import Job, converted, part_of
from ...settings import kinds
from ...settings.declared import idle
from .settings import FormatSummary, describe


class HistoryReading(NamedTuple):
    """What was read, so that the user can see that it was read rightly."""

    left_out: Inline[LeftOut]
    draws: int
    older: int
    read_from: str
    first_draws: list[PastDraw]
    notes: list[str]
    history_preview: Preview


def what_was_read(history: History) -> HistoryReading:
    return HistoryReading(
        left_out=history.skipped.summary(),
        draws=len(history.draws),
        older=history.older,
        read_from=history.source(),
        first_draws=history.draws[:5],
        notes=[history.doubt, *history.notes] if history.doubt else history.notes,
        history_preview=history.preview(),
    )


@idle("picked rounds", "on a test of past draws")
class FairnessRequest(LotterySettings, DrawColumns, FileSettings):
    file = kinds.file("Draw history", positional=True).called("the history")


class FairnessReply(NamedTuple):
    format: FormatSummary
    game: str
    reading: Inline[HistoryReading]
    main: Inline[DrumTest]
    test: Inline[Fairness]
    preview: Preview
    # The test of the extra balls, on the newest of their drums that the history has.
    extra: DrumTest | None = None


def history_fairness(request: FairnessRequest) -> Job[FairnessReply]:
    """Test whether the balls of a draw history came up as evenly as chance would have them."""
    game = request.chosen().game
    history = yield from read_history(request.file, "file", game, request)
    yield 1.0
    test = history_test(game, history)
    reading = what_was_read(history)
    main, *extras = test.drums
    return FairnessReply(
        format=describe(game),
        game=game.label,
        reading=reading,
        main=main,
        test=test,
        preview=reading.history_preview,
        extra=extras[0] if extras else None,
    )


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


class LineSetReply(NamedTuple):
    odds: Inline[LineSetOdds]
    wrong: list[Skip]
    preview: Preview
    ticket_notes: list[str]
    notes: list[str]


def lines(request: LineSetSettings) -> Job[LineSetReply]:
    """What a set of lines wins and guarantees, beside random lines and ones that are spread out."""
    read = yield from part_of(read_lines(request), 0, 0)

    def reply(odds: LineSetOdds) -> LineSetReply:
        return LineSetReply(odds, read.wrong.listed, read.preview, read.notes, read.notes)

    return (yield from converted(set_odds(request, read), reply))
