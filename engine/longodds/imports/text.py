"""From a file's bytes to its text, and what a reader reports about that text."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from ..errors import BadInput

MOST_BYTES = 50_000_000
MOST_LISTED = 2_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")


class Skip(NamedTuple):
    line: int
    text: str
    reason: str


class LeftOut(NamedTuple):
    skipped: list[Skip]
    skipped_count: int


class Skips:
    """Lines that were left out: all are counted, and the first `MOST_LISTED` are listed."""

    def __init__(self) -> None:
        self.count = 0
        self.listed: list[Skip] = []

    def add(self, line: int, text: str, reason: str) -> None:
        self.count += 1
        if self.count <= MOST_LISTED:
            self.listed.append(Skip(line, text if len(text) <= 80 else text[:79] + "…", reason))

    def summary(self) -> LeftOut:
        return LeftOut(self.listed, self.count)

    def first_problem(self) -> str:
        return f" (line {self.listed[0].line}: {self.listed[0].reason})" if self.listed else ""


def decode(content: bytes | str, field: str) -> str:
    """The text, with line feeds for line ends and without byte-order marks."""
    if len(content) > MOST_BYTES:
        raise BadInput(field, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    text = content if isinstance(content, str) else _decode_bytes(content, field)
    if "\0" in text:
        raise BadInput(field, "is not text; save it as CSV or plain text")
    if not text.isascii() or "\x1a" in text:
        text = _INVISIBLE.sub("", text).encode(errors="replace").decode()
    return re.sub("\r+\n|\r", "\n", text) if "\r" in text else text


def _decode_bytes(content: bytes, field: str) -> str:
    for start, kind in _NOT_TEXT.items():
        if content.startswith(start):
            raise BadInput(field, f"is {kind}; save it as CSV or plain text")
    if wide := _wide_encoding(content):
        try:
            return content.decode(wide)
        except UnicodeDecodeError:
            raise BadInput(field, f"is damaged {wide.upper()} text; save it again") from None
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:2_000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if 4 * abs(even - odd) > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def plain_words(text: str) -> str:
    """Lower case words without accents or punctuation, for comparing headings."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    letters = (it for it in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(it))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", "".join(letters).casefold()))


def whole_number(text: str) -> int | None:
    """A number as people and spreadsheets write it: 7, 07, 7.0 or 7,00."""
    match = re.fullmatch(r"(\d{1,15})(?:[.,]0{1,2})?", text)
    return int(match[1]) if match else None
