"""The one way in: from a file's bytes to its text, with what had to be assumed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import BadInput, quoted
from ..probability.work import Work
from .cells import first_line_longer_than
from .text import read_text
from .workbook import is_workbook, read_sheet

# Both leave room for two million spins: on every other line, or all on one.
MOST_LINES = 4_000_000
LONGEST_LINE = 10_000_000


class Opening(NamedTuple):
    """How a file was opened, so that the page can offer other ways."""

    # Only if the text is not Unicode and has letters beyond ASCII.
    encoding: str | None = None
    # Only for a workbook.
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


class Document(NamedTuple):
    """A workbook's sheet comes as text too: tab-separated, quoted by `csv`, a line for each row."""

    text: str
    opening: Opening = Opening()
    notes: tuple[str, ...] = ()


def open_document(
    content: bytes | str, field: str, encoding: str | None = None, sheet: str | None = None
) -> Work[Document]:
    """`encoding` matters only to the bytes of a text file, and `sheet` only to a workbook."""
    yield 0.0
    if isinstance(content, bytes) and is_workbook(content):
        chosen = yield from read_sheet(content, field, sheet)
        text = read_text(chosen.text, field).text
        opening = Opening(sheet=chosen.name, sheets=chosen.all_names)
    else:
        text, taken = read_text(content, field, encoding)
        opening = Opening(encoding=taken)
    _check_lines(text, field)
    return Document(text, opening, tuple(_notes(opening)))


def _check_lines(text: str, field: str) -> None:
    """Nothing is split or copied, so a refusal takes little time and no memory."""
    if text.count("\n", 0, -1) >= MOST_LINES:
        raise BadInput(field, f"has more than the limit of {MOST_LINES:,} lines")
    if line := first_line_longer_than(LONGEST_LINE, text):
        problem = f"line {line:,} is longer than the limit of {LONGEST_LINE:,} characters"
        raise BadInput(field, problem)


def _notes(opening: Opening) -> Iterator[str]:
    if opening.encoding:
        name = re.sub(r"^cp(?=125\d$)", "Windows-", opening.encoding)
        yield f"The text was read in the {name} encoding. If letters look wrong, choose another."
    if len(opening.sheets) > 1:
        yield f"The workbook has {len(opening.sheets)} sheets; {quoted(opening.sheet)} was read."
