"""A raffle's entrants: lines of names, or the rows of a table with a heading."""

import re
from collections.abc import Sequence
from string import punctuation
from typing import NamedTuple
from unicodedata import normalize

from ..errors import BadInput, quoted
from ..probability.work import Work
from .cells import Row, cell, split_rows
from .document import Document
from .entrant_columns import (
    ColumnChoices,
    EntrantColumns,
    choose_columns,
    is_entrants_heading,
    is_value,
    possible_counts,
)
from .headings import filled
from .preview import Preview
from .table import FileTable, read_table
from .text import Skips, whole_number

LONGEST_NAME = 200
# Room for a mark such as " (2)", which tells apart people who share a name.
_LONGEST_NAME_IN_A_TABLE = LONGEST_NAME - 10
_ROWS_A_STEP, _MOST_LINES_NAMED, _PREVIEW_ROWS = 2_000, 20, 6

_COUNT_IN_WORDS = re.compile(r"(\d{1,9}) ?(x|tickets?|entry|entries)( \(.*\))?", re.IGNORECASE)
_CALLED_OFF = re.compile(r"refunded|cancell?ed|void(ed)?|unpaid|failed", re.IGNORECASE)
# JSON can spell out characters that no text file would have kept.
_NO_PART_OF_A_NAME = re.compile("[\0\x1a\ufeff\u200b\u2060\ud800-\udfff]")


class ListedEntrant(NamedTuple):
    line: int
    name: str
    tickets: int = 1
    # Such as an email address. It only tells apart people who share a name, and is never shown.
    identity: str = ""


class EntrantsReading(NamedTuple):
    entrants: list[ListedEntrant]
    notes: list[str]
    preview: Preview


def read_entrants(
    document: Document, most: int, chosen: ColumnChoices, heading: str | None
) -> Work[EntrantsReading]:
    """A table if it has a heading or a column is chosen; or else whole lines."""
    table = yield from _table_of(document, most, heading)
    if table.heading or table.separator is None or chosen.name or chosen.tickets:
        return (yield from _read_rows(table, most, chosen))
    reading = read_whole_lines(document, most)
    if len(reading.entrants) == 1 and table.width > 1:
        reading.notes.append(
            "The list is a single line, so it is a single entry; put one name on each line."
        )
    elif table.width > 1:
        reading.notes.append(
            "The lines look like a table, but it has no heading, so each whole line is one entry. "
            "To draw the names alone, choose the name column, and the count column if there is one."
        )
        return reading._replace(preview=table.preview({}))
    return reading


def read_whole_lines(document: Document, most: int) -> EntrantsReading:
    """Each line that is not blank, trimmed and NFC-normalised."""
    lines = [line.strip() for line in document.text.removesuffix("\n").split("\n", 4 * most)]
    if len(lines) > 4 * most or sum(map(bool, lines)) > most:
        raise _too_many(most)
    entrants = []
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_NAME:
            raise BadInput(
                "file",
                f"line {number} is longer than {LONGEST_NAME} characters; put one name on each "
                "line, or choose the name column",
            )
        if line and document.opening.sheet:
            # A sheet's tabs and quotes are ours, and no part of what it says.
            line = " ".join(
                filter(None, (text for row in split_rows(line, "\t") for text in row.cells))
            )
        if line:
            entrants.append(ListedEntrant(number, normalize("NFC", line)))
    if not entrants:
        raise BadInput("file", "has no names; put one on each line")
    blank = [number for number, line in enumerate(lines, 1) if not line]
    notes = [f"Blank lines are not entries: {_lines(blank)}."] if blank else []
    first_rows = [[entrant.name] for entrant in entrants[:_PREVIEW_ROWS]]
    return EntrantsReading(entrants, notes, Preview(document.opening, False, [], first_rows))


def _table_of(document: Document, most: int, heading: str | None) -> Work[FileTable]:
    """Any words can be a name, so the heading is sought in a reading of its own."""
    table = yield from read_table(
        document, "file", _could_be_an_entrant, most_rows=most, heading="no", split_words=False
    )
    if table.separator is None or heading == "no" or not table.sample:
        return table
    found = yield from read_table(
        document,
        "file",
        _has_a_value,
        most_rows=most,
        is_heading=is_entrants_heading,
        split_words=False,
    )
    if found.heading and _is_surely_a_heading(found.heading, table.sample):
        table.put_under(found.heading)
    elif heading == "yes":
        labelled = (row for row in table.sample if filled(row) >= min(2, table.width))
        table.put_under(next(labelled, table.sample[0]))
    return table


def _has_a_value(row: Row) -> bool:
    return any(map(is_value, row.cells))


def _could_be_an_entrant(row: Row) -> bool:
    """A lone cell may be a name with nothing beside it, or a remark such as "Printed 3 May"."""
    is_remark = re.search(r"[\d:]", row.text) or len(row.text.split()) > 5
    return filled(row) > 1 or not is_remark


def _is_surely_a_heading(heading: Row, rows: Sequence[Row]) -> bool:
    """What stands above a heading is dropped, so a doubtful one must not cost anyone a place."""
    above = [row for row in rows if row.line < heading.line]
    below = [row for row in rows if row.line > heading.line]
    if is_entrants_heading(heading):
        return filled(heading) > 1 or len(above) <= 3
    has_values_below = sum(map(_has_a_value, below)) >= 0.8 * len(below)
    return has_values_below and filled(heading) > max(map(filled, above), default=1)


def _read_rows(table: FileTable, most: int, chosen: ColumnChoices) -> Work[EntrantsReading]:
    if not table.sample:
        raise BadInput("file", "has no names below its heading")
    columns = choose_columns(table, chosen)
    entrants: list[ListedEntrant] = []
    skipped, total = Skips(), 0
    left_out: dict[str, list[int]] = {}
    called_off = []
    for index, written in enumerate(table.rows(skipped)):
        if index % _ROWS_A_STEP == 0:
            yield min(1.0, written.line / max(1, table.lines))
        row = _lined_up(written, table)
        name = _name_in(row, columns)
        tickets = _tickets_in(row, columns, table) if name else 0
        if not tickets:
            left_out.setdefault("no tickets" if name else "no name", []).append(row.line)
            continue
        if (total := total + tickets) > most:
            raise _too_many(most)
        if any(map(_CALLED_OFF.fullmatch, row.cells)):
            called_off.append(row.line)
        entrants.append(ListedEntrant(row.line, name, tickets, _identity_in(row, columns)))
    if not entrants:
        raise BadInput("file", "has no row with both a name and a ticket")
    for skip in skipped.listed:
        left_out.setdefault(skip.reason, []).append(skip.line)
    notes = _notes_on(columns, table, chosen)
    notes += [f"Left out ({reason}): {_lines(lines)}." for reason, lines in left_out.items()]
    if called_off:
        notes.append(
            "Some are marked as refunded, cancelled or unpaid, but are still in the draw: "
            f"{_lines(called_off)}. Delete any that should not take part."
        )
    return EntrantsReading(entrants, notes, _private_preview(table, columns))


def _lined_up(row: Row, table: FileTable) -> Row:
    """Under a lone heading, "Lee, Ann" is one name. Elsewhere a cell too many shifts the others."""
    if not table.heading or not any(row.cells[len(table.heading.cells) :]):
        return row
    if len(table.heading.cells) == 1:
        return row._replace(cells=[row.text])
    raise BadInput(
        "file",
        f"line {row.line} has more cells than the heading; put quotes round any cell that has "
        "a separator in it, or give each column a heading",
    )


def _name_in(row: Row, columns: EntrantColumns) -> str:
    joined = _NO_PART_OF_A_NAME.sub("", " ".join(cell(row, at) for at in columns.names))
    name = normalize("NFC", " ".join(joined.split()))
    if len(name) > _LONGEST_NAME_IN_A_TABLE:
        raise BadInput(
            "file", f"line {row.line} has a name longer than {_LONGEST_NAME_IN_A_TABLE} characters"
        )
    if name.startswith('"') and name.count('"') == 1:
        raise BadInput("file", f"line {row.line} opens a quote and does not close it")
    return name if name.strip(punctuation) else ""


def _tickets_in(row: Row, columns: EntrantColumns, table: FileTable) -> int:
    if columns.tickets is None:
        return 1
    text = cell(row, columns.tickets)
    in_words = _COUNT_IN_WORDS.fullmatch(text)
    tickets = int(in_words[1]) if in_words else whole_number(text)
    if tickets is None:
        raise BadInput(
            "count_column",
            f"line {row.line} has {quoted(text) if text else 'nothing'} in "
            f"{table.describe(columns.tickets)}, where a count of tickets such as 0, 1 or 20 "
            "belongs; correct it, or choose another count column or none",
        )
    return tickets


def _identity_in(row: Row, columns: EntrantColumns) -> str:
    """Without what varies when one person writes it twice, such as a phone number's spaces."""
    text = "" if columns.person is None else cell(row, columns.person).casefold()
    return text if "@" in text else re.sub(r"\W", "", text).lstrip("0")


def _notes_on(columns: EntrantColumns, table: FileTable, chosen: ColumnChoices) -> list[str]:
    names = f"Names are from {' and '.join(map(table.describe, columns.names))}"
    if columns.tickets is not None:
        notes = [f"{names}, and counts of tickets from {table.describe(columns.tickets)}."]
    else:
        notes = [f"{names}. Each row is one chance."]
        unused = [at for at in possible_counts(table) if at not in (*columns.names, columns.person)]
        if unused and not chosen.tickets:
            described = " or ".join(map(table.describe, unused[:3]))
            notes.append(f"If {described} counts tickets, choose it as the count column.")
    if table.heading and table.heading.line:
        notes[0] = f"Line {table.heading.line} is a heading. {notes[0]}"
    return notes


def _private_preview(table: FileTable, columns: EntrantColumns) -> Preview:
    """The screen may be a projector, so cells other than names and counts are covered."""
    shown = dict.fromkeys(columns.names, "name")
    if columns.tickets is not None:
        shown[columns.tickets] = "count"
    personal = {} if columns.person is None else {columns.person: "person"}
    preview = table.preview(personal | shown)
    if len(table.names) == 1:
        rows = [_lined_up(row, table).cells[:1] for row in table.sample[:_PREVIEW_ROWS]]
        return preview._replace(columns=preview.columns[:1], rows=rows)
    rows = [
        [text if at in shown or not text else "…" for at, text in enumerate(cells)]
        for cells in preview.rows
    ]
    return preview._replace(rows=rows)


def _too_many(most: int) -> BadInput:
    return BadInput("file", f"has more than the method's limit of {most:,} entries")


def _lines(numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, numbers[:_MOST_LINES_NAMED]))
    if len(numbers) > _MOST_LINES_NAMED:
        listed += "…"
    return f"lines {listed}" if len(numbers) > 1 else f"line {listed}"
