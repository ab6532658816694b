"""Recorded roulette spins: a plain list, or one column of a table."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..errors import Ambiguous, BadInput, quoted
from ..probability.work import Work
from .rows import Row, Rows, cell, counts_rows, describe_column, usual_width
from .text import Skips, plain_words

MOST_SPINS = 2_000_000
EVERY_COLUMN = "all"
_MOST_COLUMNS = 300
# Lines, or cells of one long line, between reports of progress.
_PIECE = 20_000

_COLOUR = (
    r"(?:red|black|green|rouge|noir|vert|rot|schwarz|gr[uü]n|rojo|negro|verde|rosso|nero|[rbg])"
)
_BESIDE = rf"[\s(/-]*(?:{_COLOUR}|odd|even|low|high)\)?"
_SPIN = re.compile(rf"(?:{_COLOUR}\s*)?(0?\d\d?)(?:[.,]00?)?(?:{_BESIDE})*", re.IGNORECASE)
_ASIDE = re.compile(
    rf"{_BESIDE}|\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}\S*|\d\d?:\d\d\S*|[ap]m", re.IGNORECASE
)
_LABEL = re.compile(r"^[^\W\d][^:,;]*:(?!\d\d)|^#?\d+[.):](?=\s)")
_TOKENS = re.compile(r"""[^\s,;|\[\]"']+""")
_SPIN_HEADING = re.compile(
    r"^(winning |spin )?(number|result|pocket|outcome|spin|extraction|numero|zahl|ergebnis|"
    r"resultat|resultado|nummer|value)s?$"
)
_PADDED_TO_THREE = re.compile(r"0(?!00)\d\d")
_ONE_AMOUNT = re.compile(r"\D*[^\W\d]\D*[1-9]\d?[, ]000\D*")
_SUMMARY = re.compile(r"(sub|grand )?total|sum\b|summe|average|mean\b|count\b", re.IGNORECASE)


class Spins(NamedTuple):
    pockets: list[str]
    source: str
    skipped: Skips
    notes: list[str]


class _Layout(NamedTuple):
    """`column` is `None` for a plain list. `width` is set where only spaces separate cells."""

    column: int | None
    heading: Row | None = None
    width: int = 0


@lru_cache(maxsize=4_096)
def _pocket(text: str) -> str | None:
    match = _SPIN.fullmatch(text) if len(text) < 40 else None
    if not match or int(match[1]) > 36:
        return None
    # A row of zeros is a pocket of its own, but 07 is just 7.
    return match[1].lstrip("0") or match[1]


def read_spins(text: str, column: str | None = None) -> Work[Spins]:
    """`column` is a number from 1, a heading, or "all"; it is needed only where there is doubt."""
    table, skipped = Rows(text), Skips()
    layout = _layout(table, column)
    pockets: list[str] = []
    lines, reported = len(table), 0
    for row in table:
        if layout.heading and (
            row.line <= layout.heading.line or row.cells == layout.heading.cells
        ):
            if row.cells != layout.heading.cells:
                skipped.add(row.line, row.text, "a title above the table")
        elif layout.column is None and len(row.cells) <= _PIECE:
            pockets += _listed(row, skipped)
        elif layout.column is None:
            for start in range(0, len(row.cells), _PIECE):
                pockets += _listed(row._replace(cells=row.cells[start : start + _PIECE]), skipped)
                yield (row.line - 1 + start / len(row.cells)) / lines
        else:
            pockets += _in_column(row, layout, skipped)
        if len(pockets) > MOST_SPINS:
            raise BadInput("file", f"has more than the limit of {MOST_SPINS:,} spins")
        if row.line > reported + _PIECE:
            reported = row.line
            yield row.line / lines
    if not pockets:
        raise BadInput("file", f"has no spins from 0 to 36, 00 or 000{skipped.first_problem()}")
    source = "a plain list" if layout.column is None else _describe(layout.column, layout.heading)
    pockets, notes = _unpadded(pockets, _first_numbers(table, layout))
    return Spins(pockets, source, skipped, notes)


def _first_numbers(table: Rows, layout: _Layout) -> Iterator[str]:
    """The digits of the first spins, as they were written."""
    columns = slice(None) if layout.column is None else slice(layout.column, layout.column + 1)
    for row in table.sample:
        for token in _TOKENS.findall(_LABEL.sub("", " ".join(row.cells[columns][:_PIECE]))):
            if _pocket(token):
                yield from re.findall(r"\d+", token)[:1]


def _unpadded(pockets: list[str], written: Iterator[str]) -> tuple[list[str], list[str]]:
    """The pockets and any notes. Among numbers such as 07 or 007, a row of zeros may be just 0."""
    zeros = {"0", "00", "000"}.intersection(pockets)
    if zeros == {"000"} and any(map(_PADDED_TO_THREE.fullmatch, written)):
        note = "Numbers are padded to three digits, so 000 was read as the single zero."
        return ["0" if pocket == "000" else pocket for pocket in pockets], [note]
    if "00" in zeros and "0" not in zeros and any(re.fullmatch("0[1-9]", it) for it in written):
        note = "Numbers are padded with zeros and no 0 occurs, so 00 may be the single zero."
        return pockets, [note]
    return pockets, []


def _listed(row: Row, skipped: Skips) -> list[str]:
    if len(row.cells) == 1 and (only := _pocket(row.cells[0])):
        return [only]
    # "Stake: 1,000" is not a 1 and a triple zero.
    if len(row.text) < 100 and _ONE_AMOUNT.fullmatch(row.text):
        skipped.add(row.line, row.text, "text, not spins")
        return []
    found = _TOKENS.findall(_LABEL.sub("", " ".join(row.cells)))
    tokens = [token for token in found if _pocket(token) or not _ASIDE.fullmatch(token)]
    pockets = [pocket for token in tokens if (pocket := _pocket(token))]
    if len(pockets) == len(tokens) > 0 and not _SUMMARY.match(row.text):
        return pockets
    strays = [token for token in tokens if not _pocket(token)]
    # The numbers in a title such as "Table 5, 12 March" are not spins.
    if len(pockets) <= 3 * sum(any(map(str.isalpha, it)) for it in strays) or not strays:
        is_number = len(tokens) == 1 and not tokens[0].isalpha()
        skipped.add(row.line, row.text, _not_a_spin(tokens[0]) if is_number else "text, not spins")
        return []
    for token in strays:
        skipped.add(row.line, token, _not_a_spin(token))
    return pockets


def _in_column(row: Row, layout: _Layout, skipped: Skips) -> list[str]:
    assert layout.column is not None
    value = cell(row, layout.column)
    pocket = _pocket(value)
    if _SUMMARY.match(row.cells[0]):
        reason = "a summary, not a spin"
    elif not pocket:
        reason = _not_a_spin(value) if value else f"nothing in column {layout.column + 1}"
    elif layout.width and len(row.cells) != layout.width and not _is_data(row):
        reason = "does not line up with the table"
    else:
        return [pocket]
    skipped.add(row.line, row.text, reason)
    return []


def _not_a_spin(text: str) -> str:
    return f"{quoted(text)} is not a pocket (0 to 36, 00 or 000)"


def _is_data(row: Row) -> bool:
    return all(_pocket(it) or _ASIDE.fullmatch(it) or not it or it[0].isdigit() for it in row.cells)


def _describe(column: int, heading: Row | None) -> str:
    return describe_column(column, cell(heading, column) if heading else "")


def _layout(table: Rows, wanted: str | None) -> _Layout:
    rows = [row for row in table.sample if any(map(_pocket, row.cells))]
    if not rows or (width := usual_width(rows)) > _MOST_COLUMNS:
        return _Layout(None)
    alike = [row for row in rows if len(row.cells) == width]
    heading = _heading(table, alike, width)
    alike = [row for row in alike if not heading or row.line > heading.line]
    if wanted:
        column = None if wanted == EVERY_COLUMN else _named_column(wanted, heading, width)
    elif width == 1 or (len(alike) < 0.6 * len(rows) and not heading):
        column = _ragged_column(rows)
    else:
        column = _spin_column(alike, heading)
    return _Layout(column, heading, 0 if table.separator else width)


def _heading(table: Rows, rows: list[Row], width: int) -> Row | None:
    """The row of words just above the first row of the table proper."""
    above = [row for row in table.sample if row.line < rows[0].line]
    for row in reversed(above[-2:]):
        filled = sum(map(bool, row.cells))
        fits = len(row.cells) == width or (table.separator and filled > 1)
        if fits and any(map(str.isalpha, row.text)) and not any(map(_pocket, row.cells)):
            return row
    return None


def _named_column(wanted: str, heading: Row | None, width: int) -> int:
    names = [plain_words(name) for name in heading.cells] if heading else []
    if wanted.isdecimal() and 1 <= int(wanted[:9]) <= max(width, len(names)):
        return int(wanted) - 1
    if plain_words(wanted) in names:
        return names.index(plain_words(wanted))
    raise BadInput("column", f"must be 1 to {width}, a heading, or all, not {quoted(wanted)}")


def _ragged_column(rows: list[Row]) -> int | None:
    """Rows of uneven length are a plain list, unless the first cell numbers them."""
    if usual_width(rows) > 1 and counts_rows([row.cells[0] for row in rows]):
        raise _which_column(rows, None, list(range(1, usual_width(rows))))
    return None


def _spin_column(rows: list[Row], heading: Row | None) -> int | None:
    columns = list(zip(*(row.cells for row in rows), strict=True))
    used = [at for at, cells in enumerate(columns) if any(cells)]
    likely = [at for at in used if _could_be_spins(columns[at], alone=len(used) == 1)]
    varied = [at for at in likely if not _is_too_narrow(columns[at])] or likely
    titled = [
        at for at in likely if heading and _SPIN_HEADING.match(plain_words(cell(heading, at)))
    ]
    others = [at for at in varied if at not in titled]
    if len(titled) == 1 and (titled[0] in varied or not others):
        return titled[0]
    if len(varied) == 1 or not varied:
        return varied[0] if varied and len(rows) + bool(heading) > 1 else None
    is_grid = len(used) >= 5 or len(rows) <= 2
    if (varied == used and is_grid and not heading) or (len(rows) == 1 and not heading):
        return None
    raise _which_column(rows, heading, varied)


def _could_be_spins(cells: tuple[str, ...], *, alone: bool) -> bool:
    pockets = sum(bool(_pocket(text)) for text in cells)
    filled = sum(map(bool, cells))
    return pockets > 0.5 * filled and 2 * filled >= len(cells) and (alone or not counts_rows(cells))


def _is_too_narrow(cells: tuple[str, ...]) -> bool:
    """Whether a wheel would hardly ever give so few different numbers, as a code does."""
    return len(cells) >= 6 and len(set(cells)) <= min(12, len(cells) // 3)


def _which_column(rows: list[Row], heading: Row | None, columns: list[int]) -> Ambiguous:
    choices = {
        str(at + 1): f"{_describe(at, heading)}: {', '.join(cell(row, at) for row in rows[:4])}…"
        for at in columns[:12]
    }
    choices[EVERY_COLUMN] = "every number, row by row"
    return Ambiguous("column", "more than one column could hold the spins; choose one", choices)
