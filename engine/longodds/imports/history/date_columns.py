"""Finding the column of a draw history that holds the date, and the order of its parts."""

import re
from collections.abc import Iterator

from ...errors import BadInput
from ..cells import Row, cell
from ..dates import Readings, read_date

_DATE = re.compile(r"date|datum|fecha|\bdata\b|time")
_NOT_THE_DRAW = re.compile(r"forclusion|expir|claim|next|deadline|until|updated|created|paid")
# What a spreadsheet adds to a part of a date, as in 7.0 or 2,021.
_FORMATTING = re.compile(r"(?<=\d)[.,]00?$|(?<=^[12])[,.\s](?=\d{3}$)")
_PARTS = (
    re.compile(r"(draw )?(year|yyyy|yy|jahr|annee|ano|anno|jaar)"),
    re.compile(r"(draw )?(month|mm|mmm|monat|mois|mes|mese|maand)"),
    re.compile(r"(draw )?(day|dd|tag|jour|dia|giorno|dag|date)"),
)


class DateColumn:
    """One column of dates, or several that hold a date's parts."""

    def __init__(self, columns: tuple[int, ...], bare_numbers: bool = False) -> None:
        self.columns, self._bare_numbers = columns, bare_numbers

    def text(self, row: Row) -> str:
        if len(self.columns) == 1:
            return cell(row, self.columns[0])
        return " ".join(_FORMATTING.sub("", cell(row, column)) for column in self.columns).strip()

    def read(self, row: Row) -> Readings | None:
        return read_date(self.text(row), bare_numbers=self._bare_numbers)

    def fits(self, rows: list[Row]) -> bool:
        # A few numbers side by side are easily mistaken for a date, so these must all be one.
        share = 0.6 if len(self.columns) == 1 else 0.9
        return sum(bool(self.read(row)) for row in rows) >= share * len(rows)


def date_columns(rows: list[Row], names: list[str], wanted: int | None) -> list[DateColumn]:
    """Every place that could hold the draw's date. `wanted` counts from 1, and 0 is none."""
    if wanted == 0:
        return []
    found: list[DateColumn] = []
    for candidate in _candidates(max(len(row.cells) for row in rows), names):
        taken = {column for it in found for column in it.columns}
        if taken.isdisjoint(candidate.columns) and candidate.fits(rows[:100]):
            found.append(candidate)
    if wanted is None:
        return found
    if chosen := [it for it in found if wanted - 1 in it.columns]:
        return chosen + [it for it in found if it not in chosen]
    raise BadInput("date_column", f"column {wanted} does not hold dates")


def may_be_draw_date(column: DateColumn, names: list[str]) -> bool:
    return not any(_NOT_THE_DRAW.search(names[at]) for at in column.columns if at < len(names))


def _candidates(width: int, names: list[str]) -> Iterator[DateColumn]:
    for column in range(width):
        yield DateColumn((column,), column < len(names) and bool(_DATE.search(names[column])))
    years, months, days = (
        [at for at, it in enumerate(names) if part.fullmatch(it)] for part in _PARTS
    )
    yield from (
        DateColumn((year, month, day)) for year in years for month in months for day in days
    )
    for span in (2, 3):
        for start in range(width - span + 1):
            yield DateColumn(tuple(range(start, start + span)))
