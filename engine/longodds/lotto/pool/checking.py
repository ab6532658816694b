"""Checking tickets against draws, and keeping a pool's ledger of what they won."""

from collections import Counter
from dataclasses import field
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput
from ...files.document import open_document
from ...files.history.draws import History
from ...files.tickets.reader import Tickets, read_tickets
from ...probability.results import Result
from ...probability.work import Job, finish, part_of
from ..analysis.checker import tier_rank
from ..formats import Format
from ..histories import not_checked, read_history, widest_shape
from .book import MOST_ENTRIES, Book, read_book
from .items import Item, read_entry, rules_on
from .ledger import Balance, LedgerRow, balances, ledger_rows, total, why_left_out, winnings
from .members import read_members
from .merging import merged
from .news import Newsletter, PoolNews
from .notices import pool_notices
from .scoring import Winner, score_draws
from .settings import CheckSettings
from .terms import PoolTerms, with_earlier

# The shares of the job that are done once the draws are read, the tickets are, and are checked.
_DRAWS, _TICKETS, _CHECKED = 0.4, 0.5, 0.9


class TierWins(NamedTuple):
    name: str
    wins: int


class PoolCheck(Result):
    """What some tickets cost and won. `won` sums the known prizes, and is `None` if none is known.

    A history with no start date is a what-if: it has no ledger, and nobody has a share.
    """

    game: str
    currency: str = field(repr=False)
    notices: tuple[str, ...]
    is_what_if: bool = field(repr=False)
    draws: int
    spent: Fraction | None
    won: Fraction | None
    unknown_prizes: int
    tiers: tuple[TierWins, ...]
    # The newest draw's tiers, whether won or not.
    all_tiers: tuple[str, ...] = field(repr=False)
    winners: tuple[Winner, ...] = field(repr=False)
    ledger: tuple[LedgerRow, ...] = field(repr=False)
    members: tuple[Balance, ...]
    news: PoolNews = field(repr=False)
    summary: str


class CheckAndReadings(NamedTuple):
    check: PoolCheck
    tickets: Tickets
    history: History | None


def check(game: str | None = None, **settings: object) -> PoolCheck:
    """Check tickets against a draw, a history or a pool's book.

    The keywords are the options of `longodds lotto check`, with a file's text for each file, as in
    `check("powerball", tickets="Ann: 3 17 29 41 58 + 12", draw="3 17 29 40 50 12")`. A setting that
    cannot be used raises `ValueError`.
    """
    return finish(check_job(CheckSettings(game=game, **settings))).check


def check_job(asked: CheckSettings) -> Job[CheckAndReadings]:
    game, notes = asked.chosen().game, list[str]()
    members = read_members(asked.member)
    book = yield from part_of(_open_book(asked), 0, 0)
    history = None
    if asked.history:
        reading = read_history(asked.history, "history", game, asked, older_drums=True)
        history = yield from part_of(reading, 0, _DRAWS)
        if history.older and not asked.since and game.since == game.known_from:
            notes.append(not_checked(history.older, game))
        elif history.older and not asked.since:
            notes.append("To check the draws of an older drum too, give an earlier start date.")
    items = yield from part_of(_all_items(asked, game, book, history, notes), _DRAWS, _DRAWS)
    is_what_if = bool(history) and not (asked.since or asked.checked)
    if is_what_if and members:
        notes.append("Nothing is shared out until the pool has a start date.")
    if members and not is_what_if and len(items) > MOST_ENTRIES:
        raise BadInput(
            "since", f"leaves more than the limit of {MOST_ENTRIES:,} draws to share out"
        )

    eras = {id(rules := rules_on(game, item.day)): rules for item in items}
    shape = widest_shape(game, eras.values())._replace(drawn=game.picks)
    document = yield from part_of(asked.opened(asked.tickets, "tickets"), _DRAWS, _DRAWS)
    read = yield from part_of(read_tickets(document, shape, asked.corrections()), _DRAWS, _TICKETS)
    tickets = read.tickets
    if asked.add_on(game):
        tickets = [ticket._replace(has_add_on=True) for ticket in tickets]
    present = PoolTerms(date.max, tickets, [] if is_what_if else members, read.wrong.count)
    earlier = with_earlier(present, book.earlier, shape, systems=asked.systems)
    all_terms = yield from part_of(earlier, _TICKETS, _TICKETS)
    work = _check_items(asked, game, items, all_terms, notes, is_what_if=is_what_if)
    result = yield from part_of(work, _TICKETS, 1)
    return CheckAndReadings(result, read, history)


def _open_book(asked: CheckSettings) -> Job[Book]:
    if not asked.book:
        return Book()
    document = yield from open_document(asked.book.content, "book")
    return read_book(document.text)


def _all_items(
    asked: CheckSettings, game: Format, book: Book, history: History | None, notes: list[str]
) -> Job[list[Item]]:
    items = [item for entry in book.entries for item in read_entry(entry, game)]
    published = list(asked.history_items(history, game)) if history else []
    known = [item for item in published if (item.day or date.max) >= game.known_from]
    if len(known) < len(published):
        notes.append(not_checked(len(published) - len(known), game))
    items += known
    items += asked.typed_items(game)
    if not items and not asked.book:
        raise BadInput("draw", "is needed, or else a history of draws")
    items = yield from merged(items, game, notes)
    return list(asked.completed(items, game, notes))


def _check_items(
    asked: CheckSettings,
    game: Format,
    items: list[Item],
    all_terms: list[PoolTerms],
    notes: list[str],
    *,
    is_what_if: bool,
) -> Job[PoolCheck]:
    draws = [item for item in items if item.draw and not why_left_out(item, asked.since, all_terms)]
    if not draws and not asked.book:
        raise BadInput("since", "leaves out every draw")
    scores = yield from part_of(score_draws(draws, all_terms, game, asked), 0, _CHECKED)
    rows = yield from part_of(ledger_rows(items, scores.draws, asked.since, all_terms), _CHECKED, 1)
    notes += [
        f"The entry of {it.entry.date} is left out. {it.left_out}" for it in rows if it.has_fault
    ]
    if asked.multiplier and not game.prints_multipliers and not _has_add_on(all_terms):
        notes.append("The multiplier has no effect, since no line is marked as having bought one.")
    tiers = Counter[str]()
    for win in (win for row in rows for win in row.wins):
        tiers[win.tier] += win.lines
    news = Newsletter(
        game, items, rows, all_terms, checked=asked.checked, is_what_if=is_what_if
    ).news()
    won, unknown = winnings(rows)
    return PoolCheck(
        game=game.label,
        currency=game.currency,
        notices=(*notes, *pool_notices(scores, asked)),
        is_what_if=is_what_if,
        draws=len(draws),
        spent=total(row.cost for row in rows),
        won=won,
        unknown_prizes=unknown,
        tiers=tuple(
            TierWins(tier, tiers[tier])
            for tier in sorted(tiers, key=lambda tier: tier_rank(tier, scores.formats))
        ),
        all_tiers=(scores.formats or [game])[0].tiers,
        winners=tuple(scores.winners),
        ledger=() if is_what_if else tuple(rows),
        members=() if is_what_if else tuple(balances(items, rows, all_terms)),
        news=news,
        summary=news.message,
    )


def _has_add_on(all_terms: list[PoolTerms]) -> bool:
    return any(it.has_add_on or it.multiplier for terms in all_terms for it in terms.tickets)
