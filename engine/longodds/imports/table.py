"""From a document to a table with a heading: the step that every reader shares.

table = yield from read_table(document, "file", is_data, most_rows=10_000)
for row in table.rows(skipped): ...
preview = table.preview({0: "name"})
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, pairwise

from ..errors import Ambiguous, BadInput, quoted
from ..probability.work import Work
from .cells import (
    ALIGNED,
    LONGEST_LINE,
    WHOLE_LINES,
    WORDS,
    Row,
    cell,
    find_separator,
    first_line_longer_than,
    split_rows,
)
from .document import Document
from .headings import RowTest, filled, find_heading
from .json_records import field_names, find_records, holds_records, parse_json, record_rows
from .preview import Preview, PreviewColumn
from .text import Skips, plain_words, whole_number

MOST_COLUMNS = 1_000
LONGEST_LIST = 10_000_000
SAMPLE_ROWS = 1_000
_SAMPLE_CHARACTERS = 500_000
# Room for titles and footers, beyond a reader's limit.
_SPARE_ROWS = 100
_MOST_EMPTY_ROWS = 100_000
_MOST_FOOTERS = 5
_PREVIEW_ROWS, _PREVIEW_COLUMNS, _PREVIEW_CHARACTERS = 6, 60, 60
_RULE = re.compile(r"[-=_+|:*\s]{3,}|```\w*")
_TOTAL = re.compile(r"((sub|grand) ?)?totals?:?|sum(me)?:?|average:?|gesamt:?", re.IGNORECASE)


class FileTable:
    """Made by `read_table`.

    `separator` is a character, `ALIGNED`, `WORDS` or `WHOLE_LINES`, or `None` for JSON.
    `sample` has the first rows below the heading, data or not; `width` is that of most data rows.
    `lines` is the number of the last line, for reporting progress.
    """

    def __init__(
        self,
        document: Document,
        all_rows: Callable[[], Iterator[Row]],
        is_data: RowTest,
        separator: str | None,
        lines: int,
    ) -> None:
        self._opening, self._all_rows, self._is_data = document.opening, all_rows, is_data
        self.separator, self.lines, self._size = separator, lines, len(document.text) + 1
        self.heading: Row | None = None
        # The heading's cells as plain words; none if there is no heading.
        self.names: list[str] = []
        self.sample = _first_rows(all_rows())
        self.width = usual_width([row for row in self.sample if is_data(row)] or self.sample)

    def put_under(self, heading: Row | None) -> None:
        self.heading = heading
        self.names = [plain_words(text[:200]) for text in heading.cells] if heading else []
        if heading:
            below = (row for row in self.sample if row.line > heading.line)
            self.sample = [row for row in below if row.cells != heading.cells]

    def rows(self, skipped: Skips) -> Iterator[Row]:
        """The body. Titles and footers go to `skipped`; the reader judges every other row."""
        heading = self.heading
        last: deque[Row] = deque()
        for row in self._all_rows():
            if heading and row.cells == heading.cells:
                continue
            if heading and row.line < heading.line:
                skipped.add(row.line, row.text, "a title above the table")
                continue
            last.append(row)
            if len(last) > _MOST_FOOTERS:
                yield last.popleft()
        footers: list[Row] = []
        while len(last) > 1 and self._is_footer(last[-1]):
            footers.append(last.pop())
        yield from last
        for row in reversed(footers):
            skipped.add(row.line, row.text, "a footer below the table")

    def _is_footer(self, row: Row) -> bool:
        if _TOTAL.fullmatch(next(filter(None, row.cells))):
            return True
        is_remark = filled(row) == 1 < self.width and any(map(str.isalpha, row.text))
        return is_remark and self.separator is not None and not self._is_data(row)

    def describe(self, column: int) -> str:
        name = cell(self.heading, column) if self.heading else ""
        return f"column {column + 1} ({name[:30]})" if name else f"column {column + 1}"

    def column_named(self, wanted: str, field: str) -> int:
        """The index of the column that an option gives by its number from 1, or by its heading."""
        wanted, names = wanted.strip(), self.names
        width = max(len(names), *(len(row.cells) for row in self.sample), self.width)
        if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= width:
            return int(wanted) - 1
        if plain_words(wanted) and plain_words(wanted) in names:
            return names.index(plain_words(wanted))
        raise BadInput(
            field, f"must be a column from 1 to {width} or a heading, not {quoted(wanted)}"
        )

    def columns_named(self, wanted: str, field: str) -> tuple[int, ...]:
        """The same for several columns, such as "3-7,2" or "Black,Red"."""
        if not re.fullmatch(r"[\d\s,-]+", wanted) and plain_words(wanted) in self.names:
            return (self.column_named(wanted, field),)
        columns: list[int] = []
        for part in wanted.split(","):
            ends = part.split("-") if re.fullmatch(r"\s*\d+-\d+\s*", part) else [part]
            first, last = (self.column_named(end, field) for end in (ends[0], ends[-1]))
            columns += range(min(first, last), max(first, last) + 1)
        return tuple(dict.fromkeys(columns))

    def offer_other_sheets(self, missing: str) -> None:
        """For a reader that found nothing: ask for another sheet, if the workbook has one."""
        sheet, sheets = self._opening.sheet, self._opening.sheets
        if others := {name: name for name in sheets if name != sheet}:
            raise Ambiguous("sheet", f"{quoted(sheet)} has no {missing}; choose another", others)

    def share_read(self, row: Row, characters: int) -> float:
        """Progress at this row, after so many characters: a list may be all on one line."""
        by_lines = (row.line - 1) / self.lines
        return by_lines if self.separator is None else max(by_lines, characters / self._size)

    def preview(self, roles: Mapping[int, str] | None) -> Preview:
        """`roles` is by column index. Without them, the rows are shown as whole lines."""
        rows, has_heading = self.sample[:_PREVIEW_ROWS], bool(self.heading)
        if roles is None:
            return Preview(self._opening, has_heading, [], [[_short(row.text)] for row in rows])
        heading = self.heading or Row(0, [], "")
        width = max(len(row.cells) for row in (heading, *rows))
        shown = range(max(min(width, _PREVIEW_COLUMNS), max(roles, default=0) + 1))
        columns = [PreviewColumn(_short(cell(heading, at)), roles.get(at, "")) for at in shown]
        cells = [[_short(cell(row, at)) for at in shown] for row in rows]
        return Preview(self._opening, has_heading, columns, cells)


def read_table(
    document: Document,
    field: str,
    is_data: RowTest,
    *,
    most_rows: int,
    heading: str | None = None,
    is_heading: RowTest | None = None,
    split_words: bool = True,
    long_lists: bool = False,
) -> Work[FileTable]:
    """Find the cells and the heading, or refuse a document that is past a limit.

    is_data: whether a row looks like one of the reader's. The heading is sought above the first.
    most_rows: the reader's limit. It still counts its own rows: this only refuses gross excess.
    heading: the visitor's "yes" or "no", which overrides what is found.
    is_heading: whether one of the first rows is surely a heading, even if it passes for data.
    split_words: whether spaces separate cells where nothing else does. Names need `False`.
    long_lists: whether a line may be a list of any width. A very long one comes as several rows.
    """
    text, names = document.text, []
    if holds_records(text):
        records = find_records(parse_json(text, field))
        _require_at_most(len(records), most_rows + _SPARE_ROWS, most_rows, field, "records")
        names = yield from field_names(records, MOST_COLUMNS)
        _require_at_most(len(names), MOST_COLUMNS, MOST_COLUMNS, field, "fields")
        table = FileTable(
            document, partial(record_rows, records, names), is_data, None, len(records)
        )
    else:
        lines = text.count("\n") + 1
        # Some files have a blank line after every row, or rows of empty cells.
        most_filled = most_rows + min(most_rows, _MOST_EMPTY_ROWS) + _SPARE_ROWS
        _require_at_most(lines - text.count("\n\n"), most_filled, most_rows, field, "rows")
        longest = LONGEST_LIST if long_lists else LONGEST_LINE
        if line := first_line_longer_than(longest, text):
            raise BadInput(field, f"line {line} is longer than the limit of {longest:,} characters")
        separator = find_separator(text)
        if separator == WORDS and not split_words:
            separator = WHOLE_LINES
        rows = partial(_text_rows, text, separator, None if long_lists else field)
        table = FileTable(document, rows, is_data, separator, lines)
    if any(map(str.isalpha, "".join(names))):
        table.put_under(Row(0, names, ""))
    elif heading != "no":
        table.put_under(_heading(table, is_data, is_heading, insist=heading == "yes"))
    return table


def _require_at_most(count: int, most: int, stated: int, field: str, what: str) -> None:
    if count > most:
        raise BadInput(field, f"has more than the limit of {stated:,} {what}")


def _text_rows(text: str, separator: str, limited_field: str | None) -> Iterator[Row]:
    for row in split_rows(text, separator):
        if limited_field and len(row.cells) > MOST_COLUMNS and any(row.cells[MOST_COLUMNS:]):
            problem = f"line {row.line} has more than the limit of {MOST_COLUMNS:,} columns"
            raise BadInput(limited_field, problem)
        if row.text[-1].isdigit() or not _RULE.fullmatch(row.text):
            yield row


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    sample, characters = [], 0
    for row in islice(rows, SAMPLE_ROWS):
        sample.append(row)
        characters += len(row.text)
        if characters > _SAMPLE_CHARACTERS:
            break
    return sample


def _heading(
    table: FileTable, is_data: RowTest, is_heading: RowTest | None, *, insist: bool
) -> Row | None:
    first_rows = table.sample[:20]
    for row in first_rows if is_heading else ():
        if is_heading and is_heading(row):
            return row
        if is_data(row) and filled(row) >= table.width:
            break
    is_spaced = table.separator in (WORDS, ALIGNED)
    found = find_heading(table.sample, table.width, is_data, is_spaced=is_spaced)
    if found or not insist:
        return found
    return next((row for row in first_rows if filled(row) >= min(2, table.width)), None)


def _short(text: str) -> str:
    return text if len(text) <= _PREVIEW_CHARACTERS else text[: _PREVIEW_CHARACTERS - 1] + "…"


def usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return widths.most_common(1)[0][0] if widths else 0


def counts_rows(cells: Sequence[str]) -> bool:
    """Whether a column numbers the rows, upwards or downwards."""
    numbers = [whole_number(text.strip("#.:)")) for text in cells]
    steps = Counter(b - a for a, b in pairwise(numbers) if a is not None and b is not None)
    enough = len(cells) >= 3 or numbers == [1, 2]
    return enough and max(steps[1], steps[-1]) >= 0.8 * (len(cells) - 1)
