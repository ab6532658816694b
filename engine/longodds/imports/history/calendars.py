"""The day of each draw, and whether it came before the present drum."""

from datetime import date

from ...errors import Ambiguous, quoted
from ..balls import Shape
from ..cells import Row
from ..dates import ORDERS, Readings
from ..table import FileTable
from .date_columns import DateColumn


class Calendar:
    """The dates of one column, with the order of day and month settled or shown not to matter."""

    def __init__(
        self, column: DateColumn, rows: list[Row], shape: Shape, order: str | None
    ) -> None:
        self.column, self._since = column, shape.since
        readings = {row.line: both for row in rows if (both := column.read(row))}
        proven = {"dmy" if it.dmy else "mdy" for it in readings.values() if not all(it)}
        self._order = order or (proven.pop() if len(proven) == 1 else None)
        self._readings = readings
        for row in rows if self._order is None else ():
            both = readings.get(row.line)
            if both and all(both) and self._is_old(both.dmy) != self._is_old(both.mdy):
                text = quoted(column.text(row))
                turn = shape.since if shape.is_since_stated else "the drum changed"
                problem = (
                    f"in line {row.line}, {text} may be before or after {turn}; choose the order"
                )
                raise Ambiguous("date_order", problem, ORDERS)

    def day(self, row: Row) -> date | None:
        both = self._readings.get(row.line, Readings(None, None))
        return (both.mdy or both.dmy) if self._order == "mdy" else (both.dmy or both.mdy)

    def both_days(self, row: Row) -> tuple[date, date] | None:
        """The two days that a date could be, while the order is unknown."""
        dmy, mdy = self._readings.get(row.line, Readings(None, None))
        return (dmy, mdy) if dmy and mdy and dmy != mdy and not self._order else None

    def label(self, row: Row) -> str:
        """The ISO date, or the file's own spelling where the order is unknown."""
        both, day = self._readings.get(row.line), self.day(row)
        is_known = both and (self._order or both.dmy == both.mdy)
        return day.isoformat() if day and is_known else self.column.text(row)[:40]

    def is_old(self, row: Row) -> bool:
        return self._is_old(self.day(row))

    def _is_old(self, day: date | None) -> bool:
        return bool(day and self._since and day < self._since)


def agreed_calendar(calendars: list[Calendar], rows: list[Row], table: FileTable) -> Calendar:
    """The first, unless the choice decides which draws are from an older drum."""
    if len(calendars) > 1 and len({tuple(map(it.is_old, rows)) for it in calendars}) > 1:
        starts = [it.column.columns[0] for it in calendars]
        choices = {str(at + 1): table.describe(at) for at in starts}
        problem = "more than one column could be the draw's date; choose one"
        raise Ambiguous("date_column", problem, choices)
    return calendars[0]
