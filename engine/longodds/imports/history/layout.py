"""From a document to the rows of a history, and where the balls and the dates stand in them."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from ...errors import BadInput
from ...probability.work import Work
from ..balls import Shape, numbers_in
from ..cells import Row, cell
from ..dates import read_date
from ..document import Document
from ..table import FileTable, read_table
from ..text import Skips
from .ball_columns import EXTRA_NAME, BallColumns, BallFinder, listed_columns
from .ball_rows import BallRows, ball_rows
from .date_columns import DateColumn, date_columns, may_be_draw_date

MOST_DRAWS = 100_000
MOST_CELLS = 5_000_000
# Room for rows that hold no draw.
_SPARE_ROWS = 100
_SAMPLE = 150
_MOST_COLUMNS = 300


class StatedColumns(NamedTuple):
    """What the visitor has said about a file. The rest is found from it."""

    columns: str | None = None
    date_column: int | None = None
    date_order: str | None = None


class Body(NamedTuple):
    """A table's rows, and the titles and footers around them."""

    table: FileTable
    rows: list[Row]
    margins: Skips
    times_headed: int


class Layout(NamedTuple):
    balls: BallColumns | BallRows
    # Each of these may be the draw's date.
    dates: list[DateColumn]


def read_body(document: Document, drawn: int, heading: str | None) -> Work[Body]:
    # A row with a few numbers is data even if it is short of a draw: it may be another game's.
    for least in (min(drawn, 4), 1):
        is_data = partial(_holds_numbers, least)
        table = yield from read_table(
            document, "file", is_data, most_rows=MOST_DRAWS, heading=heading
        )
        is_mostly_data = 2 * sum(map(is_data, table.sample)) > len(table.sample)
        if (table.heading and is_mostly_data) or table.separator is None:
            break
        if any(map(partial(_holds_numbers, max(drawn, 6)), table.sample)):
            break
    if not any(_holds_numbers(1, row) for row in table.sample):
        raise BadInput("file", f"has no line with the {drawn} numbers of a draw")
    margins, rows, cells = Skips(), list[Row](), 0
    is_joined = not table.heading and 2 * sum(map(_joins_date_and_ball, table.sample)) > len(
        table.sample
    )
    if is_joined:
        table.sample = list(map(_parted, table.sample))
    for row in table.rows(margins):
        rows.append(_parted(row) if is_joined else row)
        if len(rows) > MOST_DRAWS + _SPARE_ROWS:
            raise BadInput("file", f"has more than the limit of {MOST_DRAWS:,} rows")
        cells += len(row.cells)
        if cells > MOST_CELLS:
            raise BadInput("file", f"has more than the limit of {MOST_CELLS:,} cells")
        if len(rows) % 5_000 == 0:
            yield row.line / table.lines
    times_headed = (
        document.text.count(f"{table.heading.text}\n")
        if table.heading and table.heading.text
        else 0
    )
    return Body(table, rows, margins, times_headed)


def _joins_date_and_ball(row: Row) -> bool:
    """Whether the first ball shares the date's cell, as in "05.01.2019 4;5;10"."""
    words = row.cells[0].split()
    return (
        len(words) > 1
        and len(words[-1]) <= 2
        and words[-1].isdecimal()
        and bool(read_date(words[-2]))
    )


def _parted(row: Row) -> Row:
    return row._replace(cells=row.cells[0].split() + row.cells[1:]) if row.cells[0] else row


def _holds_numbers(least: int, row: Row) -> bool:
    return sum(len(numbers_in(text)) for text in row.cells[:_MOST_COLUMNS]) >= least


def find_layout(body: Body, shape: Shape, said: StatedColumns) -> Layout:
    """A draw to a row, or failing that a ball to a row."""
    names = body.table.names
    sample = _sample(body.rows, names)
    if not sample:
        raise BadInput("file", f"has no line with the {shape.drawn} numbers of a draw")
    sample = [row for row in sample if _holds_numbers(shape.drawn, row)] or sample
    dated = date_columns(sample, names, said.date_column)
    taken = {column for dates in dated for column in dates.columns}
    dated = dated[:1] if said.date_column else [it for it in dated if may_be_draw_date(it, names)]
    finder = BallFinder(sample, names, shape, taken)
    try:
        return Layout(finder.chosen(said.columns) if said.columns else finder.found(), dated)
    except BadInput:
        wanted = listed_columns((said.columns or "").replace("+", ","))
        dates = dated[0].columns if dated else ()
        by_rows = ball_rows(body.rows, names, dates, shape, wanted[0] if wanted else None)
        if not by_rows or len(wanted) > 1:
            raise
        return Layout(by_rows, dated)


def _sample(rows: list[Row], names: list[str]) -> list[Row]:
    """Rows with numbers from all through the file, and some with each extra ball, however rare."""
    sample = rows if len(rows) < 2 * _SAMPLE else rows[:: 1 + len(rows) // _SAMPLE]
    extras = [column for column, name in enumerate(names) if EXTRA_NAME.search(name)]
    for column in extras[:10]:
        if not any(cell(row, column) for row in sample):
            sample = sample + list(islice((row for row in rows if cell(row, column)), 10))
    return [
        row._replace(cells=row.cells[:_MOST_COLUMNS]) for row in sample if _holds_numbers(1, row)
    ]
