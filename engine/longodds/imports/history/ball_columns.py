"""Finding the columns of a draw history that hold the balls."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from ...errors import Ambiguous, BadInput, quoted
from ..balls import EXTRA_WORDS, Shape, numbers_in, problem_with
from ..cells import Row, cell
from ..table import counts_rows

EXTRA_NAME = re.compile(rf"\b({EXTRA_WORDS}|mega|special|extra|red|[sl] \d)\b")
OTHER_DRAW = re.compile(r"\b(double|plus|second draw|joker|zusatz\w*)\b")
NOT_BALLS = re.compile(
    r"multipl|plier|power play|prize|jackpot|winners|gagnant|rapport|gewinner|quote|machine|"
    r"\b(id|set|week|year|month|day|sequence|product|wins|(draw|drawing) (no|nr|number|#))\b"
)
_ORDINALS = re.compile(
    r"\b(\d+( (st|nd|rd|th)\b)?|first|second|third|fourth|fifth|sixth|"
    r"one|two|three|four|five|six)\b"
)
# An older drum may have had more balls than today's, but no lottery has had more than this.
ANY_DRUM = range(1, 101)
_MULTIPLIERS = {1, 2, 3, 4, 5, 10}
# With fewer rows than this, a pattern in a column may well be chance.
_ENOUGH_ROWS = 8
# How many of the numbers in a row are searched for the balls.
_MOST_SLOTS = 300


class NoDraws(BadInput):
    """A table in which no draws of the game are found. They may be another game's."""

    def __init__(self, problem: str) -> None:
        super().__init__("file", problem)


class Slot(NamedTuple):
    """Where one number stands: its column, and its place among the `width` in that cell."""

    column: int
    place: int
    width: int


class BallColumns(NamedTuple):
    main: list[Slot]
    extra: list[Slot]

    def draws(self, rows: list[Row]) -> Iterator[tuple[Row, list[int], list[int]]]:
        """Each row, with its main balls and its extra ones."""
        counted = list(range(1, len(self.main) + 1))
        for row in rows:
            balls = read_slots(row, self.main)
            # "Ball 1, Ball 2, Ball 3" is the heading of a further table.
            if sorted(balls) == counted and cell(row, self.main[0].column)[0].isalpha():
                balls = []
            yield row, balls, read_slots(row, self.extra)

    def roles(self) -> dict[int, str]:
        extra = {slot.column: "extra" for slot in self.extra}
        return extra | {slot.column: "ball" for slot in self.main}

    def place(self) -> str:
        return f"column{'s' * (len(self.roles()) > 1)} {self}"

    def __str__(self) -> str:
        columns = list(dict.fromkeys(slot.column + 1 for slot in self.main + self.extra))
        in_a_run = len(columns) > 2 and columns == list(range(columns[0], columns[-1] + 1))
        return f"{columns[0]}-{columns[-1]}" if in_a_run else ",".join(map(str, columns))


def listed_columns(columns: str) -> list[int]:
    """The columns in a list such as "3,5-7", counted from 0."""
    wanted: list[int] = []
    for part in filter(None, columns.replace(" ", "").split(",")):
        match = re.fullmatch(r"([1-9]\d{0,2})(?:-(\d{1,3}))?", part)
        if not match:
            problem = f"must be like 2, 5-10, 3,4,7 or 3-7+2, not {quoted(columns)}"
            raise BadInput("columns", problem)
        wanted += range(int(match[1]) - 1, int(match[2] or match[1]))
    return list(dict.fromkeys(wanted))


def without_ordinals(name: str) -> str:
    return " ".join(_ORDINALS.sub("", name).split())


def read_slots(row: Row, slots: Sequence[Slot]) -> list[int]:
    """The numbers found. A cell with too many or too few gives none: which is which is unknown."""
    cells = ((numbers_in(cell(row, slot.column)), slot) for slot in slots)
    return [numbers[slot.place] for numbers, slot in cells if len(numbers) == slot.width]


class BallFinder:
    """`names` are the headings in plain words; `taken` columns hold the date."""

    def __init__(
        self, rows: list[Row], names: list[str], shape: Shape, taken: Collection[int]
    ) -> None:
        self._rows, self._shape = rows, shape
        self._width = max(len(row.cells) for row in rows)
        self._names = names + [""] * (self._width - len(names))
        self._slots = [
            it for at in range(self._width) if at not in taken for it in self._slots_in(at)
        ][:_MOST_SLOTS]
        self._known_values: dict[Slot, list[int]] = {}
        self._known_balls: dict[tuple[Slot, range], bool] = {}

    def chosen(self, columns: str) -> BallColumns:
        """The extra balls follow a plus sign, or else the main balls."""
        before, plus, after = columns.partition("+")
        slots, extras = (
            [slot for column in listed_columns(part) for slot in self._slots_in(column)]
            for part in (before, after)
        )
        shape = self._shape
        main, spare = slots[: shape.drawn], slots[shape.drawn :]
        if len(main) < shape.drawn or (plus and spare and spare[-1].column != main[-1].column):
            problem = f"those columns hold {len(slots)} numbers a row, and a draw has {shape.drawn}"
            raise BadInput("columns", problem)
        if extras and len(extras) != shape.extra_drawn:
            problem = (
                f"those columns hold {len(extras)} extra a row, and a draw has {shape.extra_drawn}"
            )
            raise BadInput("columns", problem)
        return BallColumns(main, extras or spare[: shape.extra_drawn])

    def found(self) -> BallColumns:
        usable = [slot for slot in self._slots if self._could_be_ball(slot)]
        mains = self._distinct(self._by_heading(usable) or self._by_content(usable))
        mains = [it for it in mains if not OTHER_DRAW.search(self._names[it[0].column])] or mains
        if not mains:
            shape = self._shape
            raise NoDraws(
                f"has no columns with {shape.drawn} different numbers from 1 to "
                f"{shape.numbers[-1]} in each row, as {shape.label} needs"
            )
        layouts = [BallColumns(main, self._extra_beside(main)) for main in mains]
        self._refuse_larger_draws(layouts[0])
        if len(layouts) > 1:
            choices = {str(it): f"columns {it}: {self._example(it)}" for it in layouts[:12]}
            raise Ambiguous(
                "columns", "more than one set of columns could hold the draw; choose one", choices
            )
        return layouts[0]

    def _example(self, layout: BallColumns) -> str:
        found = (read_slots(row, layout.main) for row in self._rows)
        return " ".join(map(str, next(filter(None, found))))

    def _slots_in(self, column: int) -> list[Slot]:
        counts = Counter(len(numbers_in(text)) for row in self._rows if (text := cell(row, column)))
        width = counts.most_common(1)[0][0] if counts else 0
        return [Slot(column, place, width) for place in range(width)]

    def _values(self, slot: Slot) -> list[int]:
        if slot not in self._known_values:
            self._known_values[slot] = [it for row in self._rows for it in read_slots(row, [slot])]
        return self._known_values[slot]

    def _could_be_ball(self, slot: Slot, drum: range = ANY_DRUM) -> bool:
        if (slot, drum) not in self._known_balls:
            self._known_balls[slot, drum] = self._holds_balls(slot, drum)
        return self._known_balls[slot, drum]

    def _holds_balls(self, slot: Slot, drum: range) -> bool:
        values = self._values(slot)
        # A few balls may well run 16, 17, 18, but rows are seldom numbered at their end.
        may_run = self._is_named_extra(slot) or (len(values) < 5 and slot == self._slots[-1])
        # Nor is a row's number written inside a cell that holds just a draw.
        may_run = may_run or slot.width == self._shape.drawn
        counts = not may_run and counts_rows(list(map(str, values)))
        if counts or NOT_BALLS.search(self._names[slot.column]):
            return False
        is_constant = len(values) >= _ENOUGH_ROWS and len(set(values)) == 1
        return not is_constant and sum(value in drum for value in values) >= 0.7 * len(values)

    def _fit(self, slots: list[Slot]) -> float:
        """Of the rows that fill these slots, the share that could be a draw."""
        draws = [it for row in self._rows if len(it := read_slots(row, slots)) == len(slots)]
        good = sum(not problem_with(balls, ANY_DRUM, len(slots)) for balls in draws)
        return good / len(draws) if draws else 0.0

    def _is_sorted(self, slots: list[Slot]) -> bool:
        draws = [read_slots(row, slots) for row in self._rows]
        return any(
            sum(balls == sorted(set(balls), reverse=down) for balls in draws) >= 0.95 * len(draws)
            for down in (False, True)
        )

    def _is_one_drum(self, slots: list[Slot]) -> bool:
        """Unsorted balls reach as high in one column as in another, unlike a smaller drum's."""
        columns = [self._values(slot) for slot in slots]
        top = max(max(values) for values in columns)
        return all((max(values) / top) ** len(values) > 1e-4 for values in columns)

    def _is_multiplier(self, slot: Slot, least_rows: int = _ENOUGH_ROWS) -> bool:
        values = self._values(slot)
        is_unnamed = not self._is_named_extra(slot)
        return is_unnamed and len(values) >= least_rows and set(values) <= _MULTIPLIERS

    def _stem(self, column: int) -> str:
        """A heading without its ordinal; an empty one continues the heading to its left."""
        while column and not self._names[column]:
            column -= 1
        return without_ordinals(self._names[column])

    def _by_heading(self, slots: list[Slot]) -> list[list[Slot]]:
        """Sets of balls that share one cell, or whose headings differ only by an ordinal."""
        groups: dict[object, list[Slot]] = {}
        for slot in slots:
            if slot.width > 1 or any(self._names):
                key = slot.column if slot.width > 1 else self._stem(slot.column)
                groups.setdefault(key, []).append(slot)
        return [main for group in groups.values() for main in self._windows(group)]

    def _by_content(self, slots: list[Slot]) -> list[list[Slot]]:
        runs: list[list[Slot]] = []
        # A bonus ball must not stand in for a main ball whose column is unreadable.
        for slot in filterfalse(self._is_named_extra, slots):
            if not runs or slot.column > runs[-1][-1].column + 1:
                runs.append([])
            runs[-1].append(slot)
        return [main for run in runs for main in self._windows(run)]

    def _windows(self, run: list[Slot]) -> list[list[Slot]]:
        """The places in a run of numbers where the main balls could stand."""
        drawn, extra = self._shape.drawn, self._shape.extra_drawn
        if len(run) > drawn + extra and self._is_multiplier(run[-1], least_rows=3):
            run = run[:-1]
        windows = [run[start : start + drawn] for start in range(len(run) - drawn + 1)]
        windows = [it for it in windows if self._fit(it) >= 0.6]
        if len(windows) > 1:
            main_only = [it for it in windows if not any(map(self._is_named_extra, it))]
            windows = main_only or windows
            if len(self._rows) >= 3:
                in_order = [it for it in windows if self._is_sorted(it)]
                windows = in_order or [it for it in windows if self._is_one_drum(it)] or windows
        # A run that is exactly one draw lists the main balls first, as every operator does.
        if windows and windows[0][0] == run[0] and (len(run) <= drawn + extra or run[0].width > 1):
            return windows[:1]
        return [it for it in windows if len(self._extra_beside(it)) == extra] or windows

    def _distinct(self, mains: list[list[Slot]]) -> list[list[Slot]]:
        """Leave out columns that repeat the same balls, say in ascending order."""
        seen: dict[object, list[Slot]] = {}
        for main in mains:
            seen.setdefault(tuple(frozenset(read_slots(row, main)) for row in self._rows), main)
        return list(seen.values())

    def _is_named_extra(self, slot: Slot) -> bool:
        return slot.width < self._shape.drawn and bool(EXTRA_NAME.search(self._names[slot.column]))

    def _extra_beside(self, main: list[Slot]) -> list[Slot]:
        shape = self._shape
        drum = range(shape.extra_numbers.start, 2 * shape.extra_numbers.stop)
        free = [it for it in self._slots if it not in main and self._could_be_ball(it, drum)]
        reach = main[-1].column + shape.extra_drawn
        if len(shape.extra_numbers) > max(_MULTIPLIERS):
            multipliers = [it for it in free if self._is_multiplier(it)]
            free = [it for it in free if it not in multipliers]
            reach += any(it.column == main[-1].column + 1 for it in multipliers)
        after = [it for it in free if main[-1] < it and it.column <= reach]
        before = [
            it for it in free if it < main[0] and it.column >= main[0].column - shape.extra_drawn
        ]
        in_same_cell = [it for it in after if it.column == main[-1].column]
        named = [
            it
            for it in free
            if self._is_named_extra(it) and not OTHER_DRAW.search(self._names[it.column])
        ]
        for slots in (in_same_cell, named, after, before):
            if len(slots) >= shape.extra_drawn:
                return slots[: shape.extra_drawn]
        return []

    def _refuse_larger_draws(self, layout: BallColumns) -> None:
        """Sorted balls that run on into the next number belong to a game that draws more."""
        if len(self._rows) < 10:
            return
        first, last = self._slots.index(layout.main[0]), self._slots.index(layout.main[-1])
        following = [it for it in self._slots[last + 1 : last + 2] if self._could_be_ball(it)]
        leading = [
            it
            for it in self._slots[max(0, first - 1) : first]
            if self._could_be_ball(it) and it not in layout.extra and not self._is_multiplier(it)
        ]
        longer = [[*layout.main, it] for it in following] + [[it, *layout.main] for it in leading]
        if any(self._fit(slots) > 0.9 and self._is_sorted(slots) for slots in longer):
            shape = self._shape
            raise NoDraws(f"has more than the {shape.drawn} main balls of {shape.label}")
