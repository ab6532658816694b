"""What a log says beside its spins: when each came, and at which table."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ...errors import Ambiguous, BadInput, quoted
from ..cells import Row, cell
from ..dates import read_date
from ..table import FileTable, counts_rows
from ..text import whole_number

MOST_TABLES = 50

_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*([ap]m)?", re.IGNORECASE)
_UNIX_TIME = re.compile(r"1\d{9}(\d{3}|\.\d+)?")
_TABLE = r"(table|wheel|tisch|kessel|mesa|tavolo|tafel)"
_TABLE_HEADING = re.compile(rf"(\w+ )*{_TABLE}( (id|no|nr|name|number|#))?")
_TABLE_NAME = re.compile(rf"{_TABLE}(?![^\W\d])[ _#-]*\w{{1,20}}", re.IGNORECASE)


def order_notes(table: FileTable, *, newest_first: bool) -> list[str]:
    """A warning if the log's own times, or its numbering, go against the order of play."""
    rows = table.sample[:200]
    directions = {_direction(moments) for moments in _moments(rows)} - {0}
    what = "times"
    if not directions and table.width > 1 and counts_rows([row.cells[0] for row in rows]):
        numbers = [whole_number(row.cells[0].strip("#.:)")) for row in rows]
        directions = {_direction([(number,) for number in numbers if number is not None])}
        what = "row numbers"
    if directions == {-1} and not newest_first:
        return [
            f"The {what} run backwards, but the spins were played from the top. "
            'To play them as they came, choose "newest first".'
        ]
    if directions == {1} and newest_first and what == "times":
        return ['The times run forwards, so "newest first" plays the spins backwards.']
    return []


def _moments(rows: Sequence[Row]) -> list[list[tuple[int, ...]]]:
    """The rows' days and seconds, read day first and read month first."""
    readings: list[list[tuple[int, ...]]] = [[], []]
    for row in rows:
        cells = row.cells[:50]
        days = next(filter(None, map(read_date, cells)), None)
        seconds = _seconds(cells)
        if days or seconds is not None:
            for moments, day in zip(readings, days or (None, None), strict=True):
                if day or not days:
                    moments.append((day.toordinal() if day else 0, seconds or 0))
    return [moments for moments in readings if len(moments) == max(map(len, readings))]


def _seconds(cells: list[str]) -> int | None:
    if time := _TIME.search(" ".join(cells)[:2_000]):
        hour = int(time[1])
        if time[4]:
            hour = hour % 12 + (12 if time[4].lower() == "pm" else 0)
        return 3_600 * hour + 60 * int(time[2]) + int(time[3] or 0)
    return next((int(text[:10]) for text in cells if _UNIX_TIME.fullmatch(text)), None)


def _direction(moments: Sequence[tuple[int, ...]]) -> int:
    """1 if most steps go forwards, -1 if most go backwards, else 0."""
    steps = Counter(earlier < later for earlier, later in pairwise(moments) if earlier != later)
    if steps[True] > 2 * steps[False]:
        return 1
    return -1 if steps[False] > 2 * steps[True] else 0


class TablesInLog:
    """Follows which roulette table each row is from: by a column, or by lines such as "Table 2"."""

    def __init__(self, table: FileTable, spin_columns: Sequence[int], wanted: str | None) -> None:
        self.column = _table_column(table, spin_columns)
        self.names: list[str] = []
        self._wanted = (wanted or "").strip().casefold()
        above = _TABLE_NAME.match(table.heading.text) if table.heading else None
        self._current = above[0] if above and table.width == 1 else ""

    def admits(self, row: Row) -> bool:
        if self.column is not None:
            self._current = cell(row, self.column)[:100]
        elif row.text[0].isalpha() and (named := _TABLE_NAME.match(row.text)):
            self._current = named[0]
        return not self._wanted or self._current.casefold() == self._wanted

    def count_current(self) -> None:
        if self._current and self._current not in self.names and len(self.names) < MOST_TABLES:
            self.names.append(self._current)

    def require_the_wanted(self) -> None:
        if not self._wanted or self._wanted in map(str.casefold, self.names):
            return
        if not self.names:
            raise BadInput("only_table", "cannot be chosen, since the log names no tables")
        choices = {name: name for name in self.names}
        raise Ambiguous("only_table", f"the log has no table {quoted(self._wanted)}", choices)

    def notes(self) -> list[str]:
        if len(self.names) < 2 or self._wanted:
            return []
        some = ", ".join(map(quoted, self.names[:5])) + ("…" if len(self.names) > 5 else "")
        return [
            f"The log has spins from several tables ({some}), which were played and tested as "
            "one wheel. Choose one table to keep them apart."
        ]


def _table_column(table: FileTable, spin_columns: Sequence[int]) -> int | None:
    for at, name in enumerate(table.names):
        if at not in spin_columns and _TABLE_HEADING.fullmatch(name):
            return at
    rows = table.sample[:20]
    for at in range(min(table.width, 50) if spin_columns else 0):
        if rows and all(_TABLE_NAME.match(cell(row, at)) for row in rows):
            return at
    return None
