"""Histories with one ball to a row, as databases and statistics packages export them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import median_low
from typing import NamedTuple

from ..balls import Shape
from ..cells import Row, cell
from ..text import plain_words, whole_number
from .ball_columns import ANY_DRUM, EXTRA_NAME, NOT_BALLS, OTHER_DRAW, without_ordinals

_DRAW_NAME = re.compile(r"\b(id|draw\w*|concurso|tirage|ziehung|sorteo)\b")
_PLACE_NAME = re.compile(r"\b(pos|position|order|index|slot|rank|sequence)\b")
_YES = {"1", "true", "yes", "y", "x", "ja", "oui"}
# A draw may have rows for a multiplier, a second bonus and the like.
_SPARE_ROWS = 4
_SAMPLE_DRAWS = 100
_MOST_COLUMNS = 20


class BallRows(NamedTuple):
    """Rows with the same `keys` are one draw. `kinds` say which of its balls a row holds."""

    keys: tuple[int, ...]
    ball: int
    kinds: list[int]
    names: list[str]
    shape: Shape

    def draws(self, rows: list[Row]) -> Iterator[tuple[Row, list[int], list[int]]]:
        """Each draw's first row, its main balls and its extra ones."""
        for group in _grouped(rows, self.keys):
            # A row that is exported twice is still one ball.
            distinct = list({tuple(row.cells): row for row in group}.values())
            yield group[0], *self._balls(distinct if self.kinds else group)

    def roles(self) -> dict[int, str]:
        return (
            dict.fromkeys(self.keys, "draw")
            | dict.fromkeys(self.kinds, "kind")
            | {self.ball: "ball"}
        )

    def place(self) -> str:
        return f"column {self.ball + 1}, one to a row"

    def _balls(self, group: list[Row]) -> tuple[list[int], list[int]]:
        for column in self.kinds:
            places = [whole_number(cell(row, column)) for row in group]
            if None not in places and len(set(places)) == len(group):
                group = [row for _, row in sorted(zip(places, group, strict=True))]
        extra = [row for row in group if self._is_extra(row)]
        others = [row for row in group if not self._is_extra(row)]
        labels = [self._label(row) for row in others]
        usual = Counter(labels).most_common(1)[0][0] if labels else ""
        main = [row for row, label in zip(others, labels, strict=True) if label == usual]
        drawn, extra_drawn = self.shape.drawn, self.shape.extra_drawn
        if not extra and len(main) == drawn + extra_drawn:
            main, extra = main[:drawn], main[drawn:]
        elif not extra and len(others) == drawn + extra_drawn:
            extra = [row for row in others if row not in main and self._may_be_extra(row)]
        return self._numbers(main), self._numbers(extra)

    def _numbers(self, rows: list[Row]) -> list[int]:
        return [it for row in rows if (it := whole_number(cell(row, self.ball))) is not None]

    def _label(self, row: Row) -> str:
        return without_ordinals(plain_words(" ".join(cell(row, it) for it in self.kinds)))

    def _is_extra(self, row: Row) -> bool:
        return bool(EXTRA_NAME.search(self._label(row))) or any(
            EXTRA_NAME.search(self.names[it]) and cell(row, it).lower() in _YES for it in self.kinds
        )

    def _may_be_extra(self, row: Row) -> bool:
        label = self._label(row)
        return not NOT_BALLS.search(label) and (self.shape.is_bonus or not OTHER_DRAW.search(label))


def ball_rows(
    rows: list[Row], names: list[str], dates: tuple[int, ...], shape: Shape, wanted: int | None
) -> BallRows | None:
    """The layout, if the table has it. `dates` are the date's columns, and `wanted` the ball's."""
    width = max(len(row.cells) for row in rows[:_SAMPLE_DRAWS])
    if width > _MOST_COLUMNS or shape.drawn < 2:
        return None
    names = names + [""] * (width - len(names))
    others = [column for column in range(width) if column not in dates]
    # Two draws on one day are told apart by their numbers.
    numbered = [(*dates, it) for it in others if _DRAW_NAME.search(names[it]) or not any(names)]
    most = shape.drawn + shape.extra_drawn + _SPARE_ROWS
    for keys in filter(None, [*numbered, dates, *((column,) for column in others)]):
        groups = _grouped(rows, keys)
        if not shape.drawn <= median_low(map(len, groups)) <= most:
            continue
        groups = [group for group in groups if shape.drawn <= len(group) <= most][:_SAMPLE_DRAWS]
        varying = [it for it in others if _mostly(groups, it, lambda cells: len(set(cells)) > 1)]
        balls = [it for it in varying if _holds_balls(groups, it, names[it], shape)]
        if wanted is not None:
            balls = [wanted] if wanted in varying else []
        if len(balls) == 1:
            kinds = [it for it in varying if it != balls[0] and _recurs(groups, it)]
            return BallRows(keys, balls[0], kinds, names, shape)
    return None


def _grouped(rows: list[Row], keys: tuple[int, ...]) -> list[list[Row]]:
    groups: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(cell(row, key) for key in keys), []).append(row)
    return list(groups.values())


def _mostly(groups: list[list[Row]], column: int, holds: Callable[[list[str]], bool]) -> bool:
    return sum(holds([cell(row, column) for row in group]) for group in groups) > 0.7 * len(groups)


def _holds_balls(groups: list[list[Row]], column: int, name: str, shape: Shape) -> bool:
    def is_a_draw(cells: list[str]) -> bool:
        balls = {it for it in map(whole_number, cells) if it is not None and it in ANY_DRUM}
        # Numbers in an unbroken run count the balls or the rows.
        return len(balls) >= shape.drawn and max(balls) - min(balls) >= len(balls)

    is_named_otherwise = _PLACE_NAME.search(name) or NOT_BALLS.search(name)
    return not is_named_otherwise and _mostly(groups, column, is_a_draw)


def _recurs(groups: list[list[Row]], column: int) -> bool:
    """Whether every draw has much the same values here, unlike a column of row numbers."""
    values = {cell(row, column) for group in groups for row in group}
    return len(values) <= max(map(len, groups)) + 2
