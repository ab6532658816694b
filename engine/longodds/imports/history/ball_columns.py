"""Finding the columns of a draw history that hold the balls."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...errors import Ambiguous, BadInput, quoted
from ..balls import EXTRA_WORDS, Shape, numbers_in, problem_with
from ..rows import Row, cell, counts_rows

_EXTRA = re.compile(rf"\b({EXTRA_WORDS}|mega|special|extra|red|[sl] \d)\b")
_OTHER_DRAW = re.compile(r"\b(double|plus|second draw|joker|zusatz\w*)\b")
_NOT_BALLS = re.compile(
    r"multipl|plier|power play|prize|jackpot|winners|gagnant|rapport|gewinner|quote|machine|"
    r"\b(id|set|week|year|month|day|sequence|product|wins|(draw|drawing) (no|nr|number|#))\b"
)
_ORDINALS = re.compile(
    r"\b(\d+( (st|nd|rd|th)\b)?|first|second|third|fourth|fifth|sixth|"
    r"one|two|three|four|five|six)\b"
)
# An older drum may have had more balls than today's, but no lottery has had more than this.
_ANY_DRUM = range(1, 101)


class Slot(NamedTuple):
    """Where one number stands: its column, and its place among the `width` in that cell."""

    column: int
    place: int
    width: int


class BallColumns(NamedTuple):
    main: list[Slot]
    extra: list[Slot]

    def __str__(self) -> str:
        columns = list(dict.fromkeys(slot.column + 1 for slot in self.main + self.extra))
        in_a_run = len(columns) > 2 and columns == list(range(columns[0], columns[-1] + 1))
        return f"{columns[0]}-{columns[-1]}" if in_a_run else ",".join(map(str, columns))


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
        ]

    def chosen(self, columns: str) -> BallColumns:
        wanted: list[int] = []
        for part in columns.replace(" ", "").split(","):
            match = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
            if not match:
                raise BadInput("columns", f"must be like 2, 5-10 or 3,4,7, not {quoted(columns)}")
            wanted += range(int(match[1]) - 1, int(match[2] or match[1]))
        slots = [slot for column in wanted if column >= 0 for slot in self._slots_in(column)]
        drawn, extra = self._shape.drawn, self._shape.extra_drawn
        if len(slots) < drawn:
            raise BadInput("columns", f"hold {len(slots)} numbers a row, and a draw has {drawn}")
        return BallColumns(slots[:drawn], slots[drawn : drawn + extra])

    def found(self) -> BallColumns:
        usable = [slot for slot in self._slots if self._could_be_ball(slot)]
        mains = self._distinct(self._by_heading(usable) or self._by_content(usable))
        mains = [it for it in mains if not _OTHER_DRAW.search(self._names[it[0].column])] or mains
        if not mains:
            shape = self._shape
            raise BadInput(
                "file",
                f"has no columns with {shape.drawn} different numbers from 1 to "
                f"{shape.numbers[-1]} in each row, as {shape.label} needs; check the game",
            )
        layouts = [BallColumns(main, self._extra_beside(main)) for main in mains]
        if len(layouts) > 1:
            choices = {str(it): f"columns {it}: {self._example(it)}" for it in layouts[:12]}
            raise Ambiguous(
                "columns", "more than one set of columns could hold the draw; choose one", choices
            )
        self._refuse_larger_draws(layouts[0])
        return layouts[0]

    def _example(self, layout: BallColumns) -> str:
        found = (read_slots(row, layout.main) for row in self._rows)
        return " ".join(map(str, next(filter(None, found))))

    def _slots_in(self, column: int) -> list[Slot]:
        counts = Counter(len(numbers_in(text)) for row in self._rows if (text := cell(row, column)))
        width = counts.most_common(1)[0][0] if counts else 0
        return [Slot(column, place, width) for place in range(width)]

    def _values(self, slot: Slot) -> list[int]:
        return [number for row in self._rows for number in read_slots(row, [slot])]

    def _could_be_ball(self, slot: Slot, drum: range = _ANY_DRUM) -> bool:
        values = self._values(slot)
        if _NOT_BALLS.search(self._names[slot.column]) or counts_rows(list(map(str, values))):
            return False
        is_constant = len(values) >= 8 and len(set(values)) == 1
        return not is_constant and sum(value in drum for value in values) >= 0.7 * len(values)

    def _fit(self, slots: list[Slot]) -> float:
        """Of the rows that fill these slots, the share that could be a draw."""
        draws = [it for row in self._rows if len(it := read_slots(row, slots)) == len(slots)]
        good = sum(not problem_with(balls, _ANY_DRUM, len(slots)) for balls in draws)
        return good / len(draws) if draws else 0.0

    def _is_sorted(self, slots: list[Slot]) -> bool:
        draws = [read_slots(row, slots) for row in self._rows]
        return sum(balls == sorted(balls) for balls in draws) >= 0.95 * len(draws)

    def _stem(self, column: int) -> str:
        """A heading without its ordinal; an empty one continues the heading to its left."""
        while column and not self._names[column]:
            column -= 1
        return " ".join(_ORDINALS.sub("", self._names[column]).split())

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
        for slot in slots:
            if not runs or slot.column > runs[-1][-1].column + 1:
                runs.append([])
            runs[-1].append(slot)
        return [main for run in runs for main in self._windows(run)]

    def _windows(self, run: list[Slot]) -> list[list[Slot]]:
        """The places in a run of numbers where the main balls could stand."""
        drawn, extra = self._shape.drawn, self._shape.extra_drawn
        windows = [run[start : start + drawn] for start in range(len(run) - drawn + 1)]
        windows = [it for it in windows if self._fit(it) >= 0.6]
        if len(windows) > 1:
            main_only = [it for it in windows if not any(map(self._is_named_extra, it))]
            windows = main_only or windows
            if len(self._rows) >= 3:
                windows = [it for it in windows if self._is_sorted(it)] or windows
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
        return slot.width < self._shape.drawn and bool(_EXTRA.search(self._names[slot.column]))

    def _extra_beside(self, main: list[Slot]) -> list[Slot]:
        shape = self._shape
        drum = range(shape.extra_numbers.start, 2 * shape.extra_numbers.stop)
        free = [it for it in self._slots if it not in main and self._could_be_ball(it, drum)]
        after = [
            it for it in free if main[-1] < it and it.column <= main[-1].column + shape.extra_drawn
        ]
        before = [
            it for it in free if it < main[0] and it.column >= main[0].column - shape.extra_drawn
        ]
        in_same_cell = [it for it in after if it.column == main[-1].column]
        named = [
            it
            for it in free
            if self._is_named_extra(it) and not _OTHER_DRAW.search(self._names[it.column])
        ]
        for slots in (in_same_cell, named, after, before):
            if len(slots) >= shape.extra_drawn:
                return slots[: shape.extra_drawn]
        return []

    def _refuse_larger_draws(self, layout: BallColumns) -> None:
        """Sorted balls that run on into the "extra" belong to a game that draws more of them."""
        both = layout.main + layout.extra[:1]
        if layout.extra and len(self._rows) >= 10 and self._is_sorted(both):
            shape = self._shape
            problem = f"has more than the {shape.drawn} main balls of {shape.label}; check the game"
            raise BadInput("file", problem)
