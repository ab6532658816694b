"""Recorded roulette spins: a plain list, or the columns of a table that hold them."""

from typing import NamedTuple

from ...errors import Ambiguous, BadInput
from ...probability.work import Work
from ..cells import WORDS, Row, cell
from ..document import Document
from ..preview import Preview
from ..table import FileTable, read_table
from ..text import Skips
from .columns import (
    BLANKS,
    Columns,
    choices_of,
    columns_with_spins,
    describe,
    holds_a_spin,
    names_the_colours,
    option_for,
    spin_columns,
)
from .logs import TablesInLog, order_notes
from .pockets import (
    SUMMARY,
    is_a_day,
    is_dashed,
    is_only_values,
    listed_pockets,
    not_a_pocket,
    pocket_in,
    pockets_in,
    unpadded,
)

MOST_SPINS = 2_000_000
# Once this much has been read, a file that is mostly skipped is not read to its end.
_ENOUGH_TO_JUDGE = 200_000
_CHARACTERS_A_STEP = 50_000
_WIDEST_LIST_IN_COLUMNS = 12


class Spins(NamedTuple):
    """`pockets` are in the order of play. `tables` are those that the log names."""

    pockets: list[str]
    source: str
    skipped: Skips
    notes: list[str]
    tables: list[str]
    preview: Preview


def read_spins(
    document: Document,
    column: str | None = None,
    *,
    heading: str | None = None,
    only_table: str | None = None,
    newest_first: bool = False,
) -> Work[Spins]:
    """`column` has numbers from 1 or headings, or is "all"; it is needed only in case of doubt."""
    table = yield from read_table(
        document,
        "file",
        holds_a_spin,
        most_rows=MOST_SPINS,
        heading=heading,
        is_heading=names_the_colours,
        long_lists=True,
    )
    columns = spin_columns(table, column)
    tables = TablesInLog(table, columns, only_table)
    pockets, skipped, is_much_skipped = yield from _read(table, columns, tables, ask=not column)
    cells = (text for row in table.sample for text in _spin_cells(row, columns))
    pockets, notes = unpadded(pockets, cells)
    if newest_first:
        pockets.reverse()
    if is_much_skipped:
        notes.append(f"Much of the file was skipped{skipped.first_problem()}.")
    notes += order_notes(table, newest_first=newest_first) + tables.notes()
    preview = table.preview(_roles(table, columns, tables))
    source = describe(table, columns)
    return Spins(pockets, source, skipped, [*document.notes, *notes], tables.names, preview)


def _spin_cells(row: Row, columns: Columns) -> list[str]:
    return [cell(row, at) for at in columns] or [" ".join(row.cells)]


def _roles(table: FileTable, columns: Columns, tables: TablesInLog) -> dict[int, str] | None:
    if not columns:
        is_grid = all(len(row.cells) == table.width for row in table.sample[:20])
        if not is_grid or len(table.sample) < 2 or not 1 < table.width <= _WIDEST_LIST_IN_COLUMNS:
            return None
        columns = tuple(at for (at,) in columns_with_spins(table))
    roles = {} if tables.column is None else {tables.column: "table"}
    return roles | dict.fromkeys(columns, "spin")


def _read(
    table: FileTable, columns: Columns, tables: TablesInLog, *, ask: bool
) -> Work[tuple[list[str], Skips, bool]]:
    """The spins, what was skipped, and whether that was much."""
    pockets: list[str] = []
    skipped = Skips()
    # Spins at any table, and the rows or cells with digits that gave none.
    found = lost = characters = reported = 0
    dashes, gave_up = _is_dashed_list(table), False
    for row in table.rows(skipped):
        is_wanted, before = tables.admits(row), skipped.count
        if columns:
            spins = _in_columns(row, columns, table, skipped)
        else:
            spins = listed_pockets(row, skipped, dashes=dashes)
        if spins:
            tables.count_current()
            found += len(spins)
            pockets += spins if is_wanted else ()
        if skipped.count > before and any(map(str.isdigit, row.text)) and not is_a_day(row):
            lost += skipped.count - before
        characters += len(row.text) + 1
        if characters > reported + _CHARACTERS_A_STEP:
            reported = characters
            if characters > _ENOUGH_TO_JUDGE and (not found or (ask and skipped.count > 3 * found)):
                gave_up = True
                break
            _require_within_limit(found)
            yield table.share_read(row, characters)
    _require_within_limit(found)
    if not found:
        table.offer_other_sheets("spins")
        where = " in its first lines" if gave_up else ""
        problem = f"has no spins from 0 to 36, 00 or 000{where}{skipped.first_problem()}"
        raise BadInput("file", problem)
    is_much = gave_up or (lost >= 4 and 4 * lost > found and skipped.count >= 5)
    if is_much and ask:
        raise _go_on_anyway(table, columns, found, skipped)
    tables.require_the_wanted()
    return pockets, skipped, is_much


def _is_dashed_list(table: FileTable) -> bool:
    """Whether dashes separate the spins, rather than the parts of a date above them."""
    dashed = sum(map(is_dashed, table.sample))
    return dashed > sum(holds_a_spin(row) for row in table.sample if not is_dashed(row))


def _require_within_limit(found: int) -> None:
    if found > MOST_SPINS:
        raise BadInput("file", f"has more than the limit of {MOST_SPINS:,} spins")


def _go_on_anyway(table: FileTable, columns: Columns, found: int, skipped: Skips) -> Ambiguous:
    others = [other for other in columns_with_spins(table) if other != columns]
    choices = choices_of(table, others if columns else [])
    choices[option_for(columns)] = f"go on anyway, with {describe(table, columns)}"
    problem = (
        f"much of the file would be skipped: {skipped.count:,} lines or values against "
        f"{found:,} read{skipped.first_problem()}; choose how to read it"
    )
    return Ambiguous("column", problem, choices)


def _in_columns(row: Row, columns: Columns, table: FileTable, skipped: Skips) -> list[str]:
    if len(columns) == 1 and len(row.cells) == table.width and row.text[0].isdigit():
        # Nearly every row of a long log is this simple.
        only = pocket_in(cell(row, columns[0]))
        if only and (table.separator != WORDS or not is_a_day(row)):
            return [only]
    values = [text for at in columns if (text := cell(row, at)) not in BLANKS]
    pockets = [pocket for text in values for pocket in pockets_in(text)]
    if SUMMARY.match(row.cells[0]):
        reason = "a summary, not a spin"
    elif is_a_day(row):
        reason = "a date, not a spin"
    elif not values:
        reason = f"nothing in {describe(table, columns)}"
    elif wrong := [text for text in values if not pocket_in(text) and not pockets_in(text)]:
        reason = not_a_pocket(wrong[0])
    elif _is_out_of_line(row, table):
        reason = "does not line up with the table"
    else:
        return pockets
    skipped.add(row.line, row.text, reason)
    return []


def _is_out_of_line(row: Row, table: FileTable) -> bool:
    if not table.heading and sum(map(bool, map(pocket_in, row.cells[table.width :]))) > 1:
        return True
    return table.separator == WORDS and len(row.cells) != table.width and not is_only_values(row)
