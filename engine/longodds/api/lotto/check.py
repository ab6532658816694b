"""Checking tickets against a draw or a history, and sharing out what they won."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput, quoted, require_one_of
from ...imports.preview import Preview
from ...imports.text import Skip
from ...imports.tickets.reader import Ticket, TicketCorrections, read_tickets
from ...imports.tickets.spare import SPARE
from ...lotto.formats import Draw, Format
from ...lotto.pool.ledger import DatedWin, TierWins, check_pool
from ...lotto.pool.members import MOST_MEMBERS, read_members
from ...lotto.pool.news import PoolNews
from ...lotto.pool.periods import Winnings, rules_by_day
from ...lotto.prizes import MOST_PRIZE, PrizeSettings
from ...lotto.settings import LotterySettings
from ...probability.work import Job, Progress, progress_of
from ...settings.kinds import choice, file, flag, parse_money, text
from ..operation import Operation
from ..replies import Inline
from ..uploads import FileSettings
from .past_draws import HistoryReading, parse_day, read_history, what_was_read, widest_shape
from .pool_draws import MOST_RESULTS, DrawsToCheck, gather_draws, notes_on_rounds

# The shares of the job that are done once a history is read, the tickets are open, and are read.
_READING, _OPENING, _TICKETS = 0.4, 0.45, 0.5


class CheckRequest(LotterySettings, DrawsToCheck, PrizeSettings, FileSettings):
    tickets = file("Tickets", positional=True).called("the list of tickets")
    systems = flag("Longer lines are system entries")
    member = (
        text("A member, as NAME or NAME: SHARES", 120, default="")
        .repeated(MOST_MEMBERS)
        .called("the list of members")
    )
    paid = (
        text("One draw’s prize, as DATE:TIER=AMOUNT", 80, default="")
        .repeated(MOST_RESULTS)
        .called("a prize")
    )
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
            systems=self.systems,
        )


class WinningLine(NamedTuple):
    """`tier` is the ticket's best. `times` counts its wins, and `wins` lists them, newest first."""

    ticket: Inline[Ticket]
    tier: str
    times: int
    wins: list[DatedWin]


class CheckReply(NamedTuple):
    game: str
    currency: str
    reading: Inline[HistoryReading | None]
    # The lines that are not tickets of this game.
    wrong: list[Skip]
    wrong_count: int
    tickets: int
    # A system entry is one ticket, and many lines.
    lines: int
    first_tickets: list[Ticket]
    preview: Preview
    # On both files, and on the tickets alone.
    notes: list[str]
    ticket_notes: list[str]
    # On the draws, the prizes and the list of wins.
    notices: list[str]
    draws: int
    winners: list[WinningLine]
    tiers: list[TierWins]
    # The newest draw's tiers, whether won or not.
    all_tiers: tuple[str, ...]
    winnings: Inline[Winnings]
    spent: Fraction | None
    news: PoolNews
    summary: str


def _check(request: CheckRequest) -> Job[CheckReply]:
    """Check tickets, one to a line, against one draw or a history."""
    game = request.chosen().game
    members, history = read_members(request.member), None
    if request.history and request.draw:
        raise BadInput("draw", "cannot be used together with a history; give one or the other")
    if request.history:
        work = read_history(request.history, "history", game, request, older_drums=True)
        history = yield from progress_of(work, 0, _READING)
    draws, notices = gather_draws(request, game, history)
    rules = yield from progress_of(rules_by_day(game, draws), _READING, _READING)
    opening = request.opened(request.tickets, "tickets")
    document = yield from progress_of(opening, _READING, _OPENING)
    shape = widest_shape(game, set(rules.values()))._replace(drawn=game.picks)
    pool = read_tickets(document, shape, request.corrections())
    tickets, wrong, notes, preview = yield from progress_of(pool, _OPENING, _TICKETS)
    yield Progress(_TICKETS)
    numbers = [Draw(tuple(ticket.balls), tuple(ticket.extra)) for ticket in tickets]
    paid = _paid(request.paid, rules, notices)
    ledger = yield from progress_of(check_pool(numbers, draws, rules, request, paid), _TICKETS)
    news = ledger.news(request.checked, members, len(tickets), wrong.count)
    if history and history.unsure_days:
        news = news._replace(latest=None)
        notices.append("The dates are taken as day first. Choose their order to be sure.")
    if history and history.older and not request.since:
        notices.append("To check the draws of an older drum too, give an earlier start date.")
    reading = what_was_read(history) if history else None
    return CheckReply(
        game=game.label,
        currency=game.currency,
        reading=reading,
        wrong=wrong.listed,
        wrong_count=wrong.count,
        tickets=len(tickets),
        lines=ledger.lines(),
        first_tickets=tickets[:5],
        preview=preview,
        notes=notes + (reading.notes if reading else []),
        ticket_notes=notes,
        notices=[*notices, *notes_on_rounds(draws, rules), *ledger.notes()],
        draws=len(draws),
        winners=[
            WinningLine(tickets[index], best, times, ledger.dated(wins))
            for index, best, times, wins in ledger.checked.winners
        ],
        tiers=ledger.tiers(),
        all_tiers=rules[draws[0].day].tiers,
        winnings=ledger.winnings(),
        spent=ledger.spent(),
        news=news,
        summary=news.message,
    )


def _paid(
    entries: list[str], rules: Mapping[date | None, Format], notices: list[str]
) -> dict[date, dict[str, Fraction]]:
    """Each day's prizes by tier. A notice is added if some are for a day that has no draw."""
    paid: dict[date, dict[str, Fraction]] = {}
    for entry in entries:
        what, equals_sign, amount = entry.partition("=")
        written, _, tier = what.partition(":")
        if not (equals_sign and tier and (day := parse_day("paid", written))):
            raise BadInput(
                "paid",
                f"must be like 2026-07-04:4+1=500, not {quoted(entry)}",
                plain=f"needs a date, a tier and an amount, not {quoted(entry)}",
            )
        try:
            if day in rules:
                require_one_of("paid", tier, rules[day].tiers)
            paid.setdefault(day, {})[tier] = parse_money("paid", MOST_PRIZE, amount)
        except BadInput as bad:
            raise BadInput("paid", f"tier {tier} of {day} {bad.problem}") from None
    if unused := sorted(paid.keys() - rules.keys()):
        notices.append(f"No draw here is dated {unused[-1]}, so its prizes have no effect.")
    return paid


CHECK = Operation(
    _check,
    "game tickets draws notes notices wrong winners:line,label,balls,extra,tier,times tiers "
    "spent won unknown_prizes summary",
)
