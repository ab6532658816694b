"""Which columns of a table hold the spins. None stands for a plain list, read number by number."""

import re
from collections.abc import Sequence

from ...errors import Ambiguous
from ..cells import WORDS, Row, cell
from ..table import MOST_COLUMNS, FileTable, counts_rows
from .pockets import COLOUR, is_a_day, pocket_in, pockets_in

Columns = tuple[int, ...]
EVERY_COLUMN = "all"
# What stands in the other colours' columns.
BLANKS = ("", "-", "–", ".")

_NUMBER = (
    r"(number|num|result|pocket|outcome|spin|extraction|numero|zahl|ergebnis|resultat|resultado|"
    r"nummer|value)s?"
)
# The second form is for nested JSON fields, such as "data result number".
_SPIN_HEADING = re.compile(
    rf"(winning |spin )?{_NUMBER}|(\D+ )?(result|outcome|winning|winner) {_NUMBER}"
)
_OTHER_HEADING = re.compile(
    r"((\w+ )?(table|wheel|dealer|session|round|game) ?(id|no|nr|number|#)?"
    r"|id|bet|stake|profit|balance|payout|(\w+ )*multiplier)"
)


def holds_a_spin(row: Row) -> bool:
    if is_a_day(row):
        return False
    cells = row.cells[:MOST_COLUMNS]
    return any(map(pocket_in, cells)) or any(pockets_in(text) for text in cells if len(text) > 4)


def names_the_colours(row: Row) -> bool:
    """Whether this is a heading such as "Black, 0, Red", whose zero is no spin."""
    colours = {text.lower() for text in row.cells if re.fullmatch(COLOUR, text, re.IGNORECASE)}
    return len(colours) > 1 and {pocket_in(text) for text in row.cells} <= {None, "0", "00"}


def spin_columns(table: FileTable, wanted: str | None) -> Columns:
    if wanted:
        return () if wanted == EVERY_COLUMN else table.columns_named(wanted, "column")
    rows = [row for row in table.sample if holds_a_spin(row)]
    alike = [row for row in rows if len(row.cells) == table.width]
    if not rows or table.width > MOST_COLUMNS:
        return ()
    if table.heading:
        return _likeliest(table, alike or rows if table.separator == WORDS else rows)
    if table.width > 1 and len(alike) >= 0.6 * len(rows):
        return _likeliest(table, alike)
    # Rows of uneven length are a plain list, unless the first cell numbers them.
    if table.width > 1 and counts_rows([row.cells[0] for row in rows]):
        raise _which(table, [(at,) for at in range(1, table.width)])
    return ()


def _likeliest(table: FileTable, rows: list[Row]) -> Columns:
    columns = _cells_by_column(table, rows)
    used = [at for at, cells in enumerate(columns) if any(cells)]
    numeric = [at for at in used if _mostly_spins(columns[at], lists=bool(table.heading))]
    if len(used) > 1:
        numeric = [at for at in numeric if not counts_rows(columns[at])]
    names = dict(enumerate(table.names))
    titled = [at for at in numeric if _SPIN_HEADING.fullmatch(names.get(at, ""))]
    numeric = [at for at in numeric if not _OTHER_HEADING.fullmatch(names.get(at, ""))] or numeric
    colours = _taking_turns(columns, numeric)
    single = [at for at in numeric if at not in colours and _is_half_full(columns[at])]
    varied = [at for at in single if not _is_too_narrow(columns[at])]
    if not varied and not colours:
        varied = single
    titled = [at for at in titled if at in single]
    if len(titled) == 1 and (titled[0] in varied or not varied):
        return (titled[0],)
    readings: list[Columns] = [(at,) for at in varied]
    if colours:
        readings.insert(0, colours)
    if not table.heading:
        is_grid = varied == used and (len(used) >= 5 or len(rows) <= 2)
        if is_grid or len(rows) == 1 or not readings:
            return ()
    if len(readings) == 1:
        return readings[0]
    if not readings and len(used) == 1:
        return ()
    raise _which(table, readings or columns_with_spins(table))


def _cells_by_column(table: FileTable, rows: list[Row]) -> list[list[str]]:
    width = min(max(table.width, len(table.names)), MOST_COLUMNS)
    return [[_unless_blank(cell(row, at)) for row in rows] for at in range(width)]


def _unless_blank(text: str) -> str:
    return "" if text in BLANKS else text


def _mostly_spins(cells: list[str], *, lists: bool) -> bool:
    read = pockets_in if lists else pocket_in
    return sum(bool(read(text)) for text in cells) > 0.5 * sum(map(bool, cells))


def _is_half_full(cells: list[str]) -> bool:
    return 2 * sum(map(bool, cells)) >= len(cells)


def _taking_turns(columns: list[list[str]], numeric: list[int]) -> Columns:
    """The columns of a scoreboard, which puts each spin under its colour."""
    gappy = tuple(at for at in numeric if not all(columns[at]))
    rows = list(zip(*(columns[at] for at in gappy), strict=True))
    with_one = sum(sum(map(bool, row)) == 1 for row in rows)
    return gappy if len(gappy) > 1 and with_one >= 0.9 * len(rows) else ()


def _is_too_narrow(cells: list[str]) -> bool:
    """Whether a wheel would hardly ever give so few different numbers, as a code does."""
    return len(cells) >= 6 and len(set(cells)) <= min(12, len(cells) // 3)


def columns_with_spins(table: FileTable) -> list[Columns]:
    columns = _cells_by_column(table, table.sample[:100])
    return [(at,) for at, cells in enumerate(columns) if any(map(pockets_in, cells))]


def describe(table: FileTable, columns: Columns) -> str:
    if not columns:
        return "a plain list"
    *others, last = map(table.describe, columns)
    return f"{', '.join(others)} and {last}" if others else last


def option_for(columns: Columns) -> str:
    return ",".join(str(at + 1) for at in columns) or EVERY_COLUMN


def choices_of(table: FileTable, readings: Sequence[Columns]) -> dict[str, str]:
    choices = {}
    for columns in readings[:12]:
        cells = [cell(row, at)[:20] for row in table.sample[:50] for at in columns]
        first = ", ".join([text for text in cells if text not in BLANKS][:4])
        choices[option_for(columns)] = f"{describe(table, columns)}: {first}…"
    return choices | {EVERY_COLUMN: "every number, row by row"}


def _which(table: FileTable, readings: Sequence[Columns]) -> Ambiguous:
    doubt = "more than one column could hold" if len(readings) > 1 else "no column clearly holds"
    return Ambiguous("column", f"{doubt} the spins; choose one", choices_of(table, readings))
