"""The one way in: from a file's bytes to its text, with what had to be assumed."""

from typing import NamedTuple

from ..probability.work import Work
from .text import decode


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
    yield 0.0
    return Document(decode(content, field))
