"""A lottery's past draws, as operators and archives publish them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ...errors import Ambiguous, BadInput, quoted
from ...probability.work import Work
from ..balls import Shape, numbers_in, problem_with
from ..dates import ORDERS, Readings
from ..json_rows import json_rows, looks_like_json
from ..rows import Row, Rows, cell, describe_column, usual_width
from ..text import Skips, plain_words
from .ball_columns import BallColumns, BallFinder, read_slots
from .date_columns import DateColumn, date_columns, may_be_draw_date

MOST_DRAWS = 100_000
_SAMPLE = 150
_MOST_COLUMNS = 300


class PastDraw(NamedTuple):
    line: int
    date: str
    balls: list[int]
    extra: list[int]


class History(NamedTuple):
    """`older` counts the skipped draws that came from an earlier drum."""

    draws: list[PastDraw]
    skipped: Skips
    older: int
    source: str
    notes: list[str]


def read_draws(
    text: str,
    shape: Shape,
    columns: str | None = None,
    date_column: int | None = None,
    date_order: str | None = None,
) -> Work[History]:
    if text.count("\n") > 40 * MOST_DRAWS:
        raise _too_many()
    rows = json_rows(text) if looks_like_json(text) else _at_most(Rows(text))
    if len(rows) > MOST_DRAWS + 100:
        raise _too_many()
    sample, heading = _sample_and_heading(rows, shape)
    names = [plain_words(name) for name in heading.cells] if heading else []
    dated = date_columns(sample, names, date_column)
    finder = BallFinder(sample, names, shape, {at for it in dated for at in it.columns})
    layout = finder.chosen(columns) if columns else finder.found()
    body = [row for row in rows if not heading or row.cells != heading.cells]
    dated = dated[:1] if date_column else [it for it in dated if may_be_draw_date(it, names)]
    calendars = [_Calendar(it, body, shape, date_order) for it in dated]
    _require_agreement(calendars, body, heading)
    return (yield from _read(body, shape, layout, calendars[0] if calendars else None))


def _too_many() -> BadInput:
    return BadInput("file", f"has more than the limit of {MOST_DRAWS:,} draws")


def _at_most(table: Iterable[Row]) -> list[Row]:
    return [row for row, _ in zip(table, range(MOST_DRAWS + 101), strict=False)]


def _sample_and_heading(rows: list[Row], shape: Shape) -> tuple[list[Row], Row | None]:
    """Rows of numbers from all through the file, and the row of words above the first of them."""

    def holds_a_draw(row: Row) -> bool:
        cells = row.cells[:_MOST_COLUMNS]
        return sum(len(numbers_in(text)) for text in cells) >= shape.drawn

    first = next((at for at, row in enumerate(rows) if holds_a_draw(row)), None)
    if first is None:
        raise BadInput("file", f"has no line with the {shape.drawn} numbers of a draw")
    if _numbers_the_balls(rows[first]) and first + 1 < len(rows):
        first += 1
    spread = rows[first :: 1 + len(rows) // _SAMPLE]
    sample = [
        row for row in (rows[first:] if len(rows) < 2 * _SAMPLE else spread) if holds_a_draw(row)
    ]
    sample = [row._replace(cells=row.cells[:_MOST_COLUMNS]) for row in sample or [rows[first]]]
    width = usual_width(sample)
    for row in reversed(rows[max(0, first - 3) : first]):
        named = sum(map(bool, row.cells))
        if abs(len(row.cells) - width) <= 1 and (named > 1 or width == 1):
            return sample, row
    return sample, None


def _numbers_the_balls(row: Row) -> bool:
    """Whether this is a heading such as "Date, 1, 2, 3, 4, 5, 6, Bonus"."""
    digits = [text for text in row.cells if any(map(str.isdigit, text))]
    has_words = any(text.isalpha() and len(text) > 3 for text in row.cells)
    counted = [[number] for number in range(1, 4)]
    starts = [list(numbers_in(text)) for text in digits[:3]] == counted
    return starts and (has_words or not digits[0].isdigit())


class _Calendar:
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
                problem = (
                    f"line {row.line}: {text} may be before or after the drum changed; "
                    "choose the order"
                )
                raise Ambiguous("date_order", problem, ORDERS)

    def day(self, row: Row) -> date | None:
        both = self._readings.get(row.line, Readings(None, None))
        return (both.mdy or both.dmy) if self._order == "mdy" else (both.dmy or both.mdy)

    def label(self, row: Row) -> str:
        """The ISO date, or the file's own spelling where the order is unknown."""
        both, day = self._readings.get(row.line), self.day(row)
        is_known = both and (self._order or both.dmy == both.mdy)
        return day.isoformat() if day and is_known else self.column.text(row)[:40]

    def is_old(self, row: Row) -> bool:
        return self._is_old(self.day(row))

    def _is_old(self, day: date | None) -> bool:
        return bool(day and self._since and day < self._since)


def _require_agreement(calendars: list[_Calendar], rows: list[Row], heading: Row | None) -> None:
    if len({tuple(map(it.is_old, rows)) for it in calendars}) > 1:
        starts = [it.column.columns[0] for it in calendars]
        choices = {
            str(at + 1): describe_column(at, cell(heading, at) if heading else "") for at in starts
        }
        raise Ambiguous(
            "date_column", "more than one column could be the draw's date; choose one", choices
        )


def _read(
    rows: list[Row], shape: Shape, layout: BallColumns, calendar: _Calendar | None
) -> Work[History]:
    draws: list[PastDraw] = []
    skipped, older, outside = Skips(), 0, 0
    first_seen: dict[object, int] = {}
    for done, row in enumerate(rows):
        if done % 2_000 == 1_999:
            yield done / len(rows)
        balls, day = read_slots(row, layout.main), calendar.day(row) if calendar else None
        when = calendar.label(row) if calendar else ""
        if not balls:
            problem = f"has no draw in column{'s' * (len(str(layout)) > 2)} {layout}"
        elif calendar and calendar.is_old(row):
            problem, older = f"from an older drum, before {shape.since}", older + 1
        elif problem := problem_with(balls, shape.numbers, shape.drawn) or "":
            outside += 1
        elif calendar and shape.since and not day:
            problem = f"the date {quoted(when)} cannot be read, so its drum is unknown"
        elif (
            day and (first := first_seen.setdefault((day, frozenset(balls)), row.line)) != row.line
        ):
            problem = f"repeats the draw on line {first}"
        if problem:
            skipped.add(row.line, row.text, problem)
        else:
            extra = _checked_extra(read_slots(row, layout.extra), balls, shape, day)
            draws.append(PastDraw(row.line, when, sorted(balls), extra))
    if not draws or (outside > 5 and outside > len(draws) / 4):
        what = "many draws that do not fit" if draws else "no draws from the present drum of"
        raise BadInput("file", f"has {what} {shape.label}{skipped.first_problem()}")
    source = f"balls in column{'s' * (not str(layout).isdigit())} {layout}"
    if calendar:
        source += f", dates in column {calendar.column.columns[0] + 1}"
    return History(draws, skipped, older, source, list(_notes(draws, shape, bool(calendar))))


def _checked_extra(extra: list[int], balls: list[int], shape: Shape, day: date | None) -> list[int]:
    """The extra balls, or none if they are missing or impossible: the main balls still count."""
    numbers = shape.extra_numbers
    if shape.former_extra and (day is None or day < shape.former_extra[1]):
        numbers = shape.former_extra[0]
    if problem_with(extra, numbers, shape.extra_drawn) or (shape.is_bonus and extra[0] in balls):
        return []
    return sorted(extra)


def _notes(draws: list[PastDraw], shape: Shape, is_dated: bool) -> Iterable[str]:
    if shape.since and not is_dated:
        yield (
            f"No dates were found, so draws from before {shape.since}, on another drum, "
            "cannot be left out."
        )
    if lacking := sum(len(draw.extra) < shape.extra_drawn for draw in draws):
        yield (
            f"{lacking:,} of the draws have no usable {shape.extra_name}; their main "
            "balls still count."
        )
    highest = max(draw.balls[-1] for draw in draws)
    if len(draws) >= 200 and highest < shape.numbers[-1]:
        yield (
            f"No ball above {highest} occurs, though {shape.label} has "
            f"{shape.numbers[-1]}: check the game."
        )
