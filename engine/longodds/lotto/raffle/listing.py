"""A raffle's entries, from ticket ranges or a list of names, and what to publish about them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...errors import Ambiguous, BadInput
from ...files.document import Opening
from ...files.entrants.reader import (
    EntrantAnswers,
    EntrantsReading,
    read_entrants,
    read_whole_lines,
)
from ...probability.results import Result
from ...probability.work import Job
from .namesakes import EntrantRow, entries_of, under_one_name
from .ranges import read_ticket_ranges
from .selection import MOST_ENTRANTS, fingerprint, person
from .settings import ListSettings

_MOST_SHEETS_TRIED = 10
_MOST_NAMED = 20


class RaffleList(NamedTuple):
    """Ticket ranges have no `rows` and no `reading`."""

    entries: list[str]
    notes: list[str]
    rows: list[EntrantRow]
    reading: EntrantsReading | None


def read_entries(asked: ListSettings) -> Job[RaffleList]:
    if asked.file and asked.tickets:
        raise BadInput("tickets", "cannot be used together with names; give one or the other")
    if asked.tickets:
        entries = read_ticket_ranges(asked.tickets, asked.unsold or "", MOST_ENTRANTS)
        return RaffleList(entries, [], [], None)
    reading = yield from _read_list(asked)
    rows = under_one_name(reading.entrants, asked.same_contact, matters=asked.one_each)
    entries, on_namesakes = entries_of(rows)
    return RaffleList(entries, reading.notes + on_namesakes, rows, reading)


def _read_list(asked: ListSettings) -> Job[EntrantsReading]:
    columns = asked.name_column, asked.count_column, asked.person_column
    if asked.whole_lines and (any(columns) or asked.keep):
        raise BadInput("whole_lines", "cannot be used together with chosen columns")
    document = yield from asked.opened(asked.file, "file")
    if asked.whole_lines:
        reading = read_whole_lines(document, MOST_ENTRANTS, asked.strike)
    else:
        said = EntrantAnswers(asked.heading, *columns, asked.keep, asked.strike)
        reading = yield from read_entrants(document, MOST_ENTRANTS, said)
    if not (reading.preview.has_heading or asked.sheet):
        yield from _require_only_sheet(asked, document.opening)
    return reading._replace(notes=[*document.notes, *reading.notes])


def _require_only_sheet(asked: ListSettings, opening: Opening) -> Job[None]:
    """Any words pass for names, even a cover sheet's. So ask, if there is another to choose."""
    for name in opening.sheets[:_MOST_SHEETS_TRIED]:
        if name == opening.sheet:
            continue
        try:
            yield from asked.but(sheet=name).opened(asked.file, "file")
        except BadInput:
            continue  # It is empty or unreadable.
        choices = {sheet: sheet for sheet in opening.sheets}
        raise Ambiguous(
            "sheet",
            "the workbook has several sheets; choose the sheet that holds the names",
            choices,
        )


class EntrySummary(Result):
    people: int
    entries: int
    fingerprint: str
    notes: tuple[str, ...]


def summarise_entries(entrants: Sequence[str], notes: Sequence[str] = ()) -> EntrySummary:
    """Count and fingerprint a list, adding to `notes` one about people who are listed twice."""
    people = list(map(person, entrants))
    times = Counter(people)
    first_spelling = dict(zip(reversed(people), reversed(entrants), strict=True))
    repeated = [f"{first_spelling[who]} ({count})" for who, count in times.items() if count > 1]
    if repeated:
        named = ", ".join(repeated[:_MOST_NAMED])
        if len(repeated) > _MOST_NAMED:
            named += f" and {len(repeated) - _MOST_NAMED:,} more"
        notes = [*notes, f"Some are listed more than once, with a chance for each line: {named}."]
    return EntrySummary(
        people=len(times),
        entries=len(entrants),
        fingerprint=fingerprint(entrants),
        notes=tuple(notes),
    )
