"""One sheet of an .xlsx workbook, as the text that a spreadsheet would export."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import Ambiguous, BadInput, quoted
from ..probability.work import Work
from .text import require_small_enough

if TYPE_CHECKING:
    from openpyxl import Workbook

# Excel's own limit.
MOST_ROWS = 1_048_576
# With the empty ones between others, which take time but no room in the file.
MOST_CELLS = 10_000_000

_ROWS_A_STEP = 200


class Sheet(NamedTuple):
    text: str
    name: str
    all_names: tuple[str, ...]


def is_workbook(content: bytes) -> bool:
    """A workbook is a zip archive. Other archives are refused when they are opened."""
    return content.startswith(b"PK\x03\x04")


def sheet_names(content: bytes, field: str) -> tuple[str, ...]:
    return tuple(sheet.title for sheet in _load(content, field).worksheets)


def read_sheet(content: bytes, field: str, wanted: str | None) -> Work[Sheet]:
    """The sheet of that name or number; by default, the first that is neither hidden nor empty."""
    sheets = _load(content, field).worksheets
    names = tuple(sheet.title for sheet in sheets)
    if wanted:
        candidates = [sheets[_place_of(wanted, names)]]
    else:
        candidates = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    for sheet in candidates:
        text = yield from _text_of(sheet, field)
        if text.strip():
            return Sheet(text, sheet.title, names)
    raise BadInput(field, f"has nothing on the sheet {quoted(wanted)}" if wanted else "is empty")


def _place_of(wanted: str, names: tuple[str, ...]) -> int:
    """A name comes before a number, since a sheet may be called "2"."""
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for labels in ([name.strip().casefold() for name in names], numbers):
        if wanted.strip().casefold() in labels:
            return labels.index(wanted.strip().casefold())
    choices = {name: f"Sheet {number}: {name}" for number, name in enumerate(names, 1)}
    raise Ambiguous("sheet", f"the workbook has no sheet {quoted(wanted)}", choices)


@contextmanager
def _refusing_damage(field: str) -> Iterator[None]:
    """A damaged workbook can raise almost anything, from the zip, the XML or openpyxl."""
    try:
        # The warnings are about styles and extensions, which are not read.
        with warnings.catch_warnings(action="ignore"):
            yield
    except BadInput:
        raise
    except Exception:
        problem = "is a damaged spreadsheet or another kind of zip archive; save it as .xlsx or CSV"
        raise BadInput(field, problem) from None


def _load(content: bytes, field: str) -> "Workbook":
    require_small_enough(len(content), field)
    # Late, so that only someone who opens a workbook waits for them.
    from openpyxl import load_workbook  # noqa: I001
    from zipfile import BadZipFile, ZipFile

    with _refusing_damage(field):
        with ZipFile(io.BytesIO(content)) as archive:
            unpacked_size = sum(member.file_size for member in archive.infolist())
            require_small_enough(unpacked_size, field, " when unpacked")
            if "content.xml" in archive.namelist():
                raise BadInput(
                    field, "is an OpenDocument file, such as .ods; save it as .xlsx or CSV"
                )
            # This unpacks in small pieces, so it also catches an archive that understates its size.
            if archive.testzip():
                raise BadZipFile
        return load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)


def _text_of(sheet: Any, field: str) -> Work[str]:
    # The size that a sheet declares is often wrong, so it serves only to show progress.
    declared_rows = sheet.max_row or 0
    sheet.reset_dimensions()
    rows = enumerate(sheet.iter_rows(), 1)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    number = cells = 0
    while True:
        before = number
        with _refusing_damage(field):
            for number, row in islice(rows, _ROWS_A_STEP):
                cells += len(row)
                if number > MOST_ROWS or cells > MOST_CELLS:
                    limits = f"{MOST_ROWS:,} rows or {MOST_CELLS:,} cells"
                    raise BadInput(field, f"has a sheet with more than the limit of {limits}")
                shown = [
                    "" if cell.value is None else _shown(cell.value, cell.number_format)
                    for cell in row
                ]
                # A workbook holds a repeated text only once, so it can grow far beyond its size.
                require_small_enough(text.tell() + sum(map(len, shown)), field, " when unpacked")
                writer.writerow(shown if any(shown) else [])
        if number == before:
            return text.getvalue()
        yield number / (declared_rows if declared_rows >= number else number + 10_000)


def _shown(value: object, number_format: str) -> str:
    """A cell on one line, with dates year first and numbers without grouping."""
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            digits = f"{value:.15g}"
            # The format "00" shows 7 as 07, and is how a sheet keeps roulette's double zero.
            is_padded = digits.isdecimal() and re.fullmatch("0{2,20}", number_format)
            return digits.zfill(len(number_format)) if is_padded else digits
        case datetime() if value.time() == time() and "h" not in number_format.lower():
            return value.date().isoformat()
        case datetime():
            return value.isoformat(" ", "seconds")
        case time():
            return value.isoformat("seconds")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return " ".join(str(value).splitlines()).replace("\t", " ")
