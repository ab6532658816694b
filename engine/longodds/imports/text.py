"""From a file's bytes to its text, and what a reader reports about that text."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from ..errors import BadInput, quoted

MOST_BYTES = 50_000_000
MOST_LISTED = 2_000
MOST_SKIPPED = 100_000

# With more to choose from, a short list is often taken for the wrong one.
_USUAL_ENCODINGS = (
    *("ascii", "cp1252", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "an .xls spreadsheet, or an Office file with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_NOT_TEXT_AT_ALL = "is not text; save it as CSV or plain text, or name its encoding"
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")


class Skip(NamedTuple):
    line: int
    text: str
    reason: str


class LeftOut(NamedTuple):
    skipped: list[Skip]
    skipped_count: int


class Skips:
    """Lines that were left out: all are counted, and the first `MOST_LISTED` are listed.

    Past `MOST_SKIPPED` the file in `field` is refused, so that junk is not read to its end.
    """

    def __init__(self, field: str = "file") -> None:
        self._field = field
        self.count = 0
        self.listed: list[Skip] = []

    def add(self, line: int, text: str, reason: str) -> None:
        self.count += 1
        if self.count > MOST_SKIPPED:
            problem = f"has more than the limit of {MOST_SKIPPED:,} lines that cannot be read"
            raise BadInput(self._field, problem + self.first_problem())
        if self.count <= MOST_LISTED:
            self.listed.append(Skip(line, text if len(text) <= 80 else text[:79] + "…", reason))

    def summary(self) -> LeftOut:
        return LeftOut(self.listed, self.count)

    def first_problem(self) -> str:
        return f" (line {self.listed[0].line}: {self.listed[0].reason})" if self.listed else ""


class Decoded(NamedTuple):
    text: str
    # Only if the text is not Unicode and has letters beyond ASCII.
    encoding: str | None = None


def decode(content: bytes | str, field: str) -> str:
    """The text alone, for a file that has no choice of encoding: a strategy, a plan or a record."""
    return read_text(content, field).text


def read_text(content: bytes | str, field: str, encoding: str | None = None) -> Decoded:
    """The text, with line feeds for line ends and without byte-order marks."""
    require_small_enough(len(content), field)
    text, taken = (
        (content, "utf-8") if isinstance(content, str) else _from_bytes(content, field, encoding)
    )
    if "\0" in text:
        raise BadInput(field, _NOT_TEXT_AT_ALL)
    if not text.isascii() or "\x1a" in text:
        text = _INVISIBLE.sub("", text).encode(errors="replace").decode()
    if "\r" in text:
        # Some exports end their lines with two returns and a line feed.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, None if taken.startswith("utf") or text.isascii() else taken)


def require_small_enough(size: int, field: str, when: str = "") -> None:
    if size > MOST_BYTES:
        raise BadInput(field, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB{when}")


def _from_bytes(content: bytes, field: str, named: str | None) -> tuple[str, str]:
    """The text, and Python's name for its encoding."""
    for start, kind in _NOT_TEXT.items():
        if content.startswith(start):
            raise BadInput(field, f"is {kind}; save it as CSV or plain text")
    encoding = named or _detected_encoding(content)
    if not encoding:
        raise BadInput(field, _NOT_TEXT_AT_ALL)
    # Text in an unknown encoding is taken for cp1252, with a note. Its numbers are still right.
    errors = "replace" if encoding == "cp1252" and not named else "strict"
    try:
        return content.decode(encoding, errors), codecs.lookup(encoding).name
    except UnicodeDecodeError as error:
        where = f"byte {error.start + 1:,}"
        if named:
            raise BadInput(
                "encoding", f"the file is not in {quoted(named)} (see {where})"
            ) from None
        raise BadInput(
            field, f"is damaged {encoding.upper()} text (see {where}); save it again"
        ) from None
    except (LookupError, ValueError):
        problem = f"{quoted(encoding)} is not an encoding of text, such as utf-8, cp1250 or gbk"
        raise BadInput("encoding", problem) from None


def _detected_encoding(content: bytes) -> str | None:
    import chardet  # Late, so that only someone who opens a file waits for it.

    return chardet.detect(
        content, max_bytes=MOST_BYTES, include_encodings=_USUAL_ENCODINGS, compat_names=False
    )["encoding"]


def plain_words(text: str) -> str:
    """Lower case words without accents or punctuation, for comparing headings."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    letters = (it for it in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(it))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", "".join(letters).casefold()))


def whole_number(text: str) -> int | None:
    """A number as people and spreadsheets write it: 7, 07, 7.0 or 7,00."""
    match = re.fullmatch(r"(\d{1,15})(?:[.,]0{1,2})?", text)
    return int(match[1]) if match else None
