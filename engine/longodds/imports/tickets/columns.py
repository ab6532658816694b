"""Which columns of a table hold a ticket's name, its main balls and its extra balls."""

import re
from collections import Counter
from typing import NamedTuple

from ..balls import EXTRA_WORDS, Shape, numbers_in
from ..cells import WORDS, Row, cell
from ..table import FileTable, counts_rows
from .lines import Line, is_mark, starts_with_label

_NAME = re.compile(r"\b(\w*name|nom|nombre|naam|member|player|owner|who|person|holder)s?\b")
_SERIAL = re.compile(r"\b(id|line|row|ticket|entry|ref|serial)\b|^(no|nr|#)$")
_ASIDE = re.compile(
    r"\b(price|cost|paid|pay\w*|owe[sd]?|amount|shares?|stake|date|weeks?|draws|notes?|comments?|"
    r"e ?mail|phone|status|multiplier|power ?play|megaplier|qty|quantity|won|winnings|prize)\b"
)
_BALL = re.compile(
    r"(\w+ )?(n|no|nr|num|numbers?|b|balls?|boule|zahl|pick|#)? ?\d+( \w\w)?|numbers"
)
_EXTRA = re.compile(rf"\b({EXTRA_WORDS}|extra|mega|lucky)\b")
_YES_OR_NO = re.compile(r"y(es)?|no?|true|false|x|ok|owes|due|\S+@\S+", re.IGNORECASE)


class TicketColumns(NamedTuple):
    name: tuple[int, ...]
    balls: tuple[int, ...]
    extra: tuple[int, ...]

    def read(self, row: Row) -> Line:
        label = " ".join(filter(None, (cell(row, at) for at in self.name)))
        cells = (cell(row, at) for at in self.balls + self.extra)
        return Line(
            " ".join(label.rstrip(":").split()),
            [number for text in cells for number in _numbers(text)],
        )

    def roles(self) -> dict[int, str]:
        by_role = {"name": self.name, "ball": self.balls, "extra": self.extra}
        return {at: role for role, columns in by_role.items() for at in columns}


def _numbers(text: str) -> tuple[int, ...]:
    """The numbers of a cell, which may be marked as a quick pick."""
    return numbers_in(text) or numbers_in(re.sub(r"(?i)\bqp\b", "", text).strip())


def extra_comes_first(table: FileTable) -> bool:
    """Whether the heading names the extra balls before the main ones."""
    extra = [at for at, name in enumerate(table.names) if _is_extra(name)]
    main = [at for at, name in enumerate(table.names) if _BALL.fullmatch(name) and at not in extra]
    return bool(extra and main and extra[-1] < main[0])


def _is_extra(name: str) -> bool:
    return bool(_EXTRA.search(name)) and not re.fullmatch(r"(powerball|lucky) numbers", name)


def find_columns(table: FileTable, rows: list[Row], shape: Shape) -> TicketColumns | None:
    """From the heading and from `rows` of tickets. `None` if each line is best read by itself."""
    names = table.names
    alike = [row for row in rows if len(row.cells) == table.width]
    if names and any(any(row.cells[len(names) :]) for row in alike):
        return None
    if not names and (table.separator == WORDS or len(alike) < len(rows)):
        return None
    if not alike or table.width < 2 or any(starts_with_label(row.cells[0]) for row in alike):
        return None
    names = names + [""] * (table.width - len(names))
    cells = [[row.cells[at] for row in alike] for at in range(table.width)]
    counts = [_usual_count(column) for column in cells]
    numeric = [
        at
        for at, count in enumerate(counts)
        if count >= shape.drawn or (count and not _is_about_the_ticket(names[at], cells[at]))
    ]
    extra = [at for at in numeric if _is_extra(names[at]) and counts[at] < shape.drawn]
    balls = [at for at in numeric if at not in extra]
    titled = [at for at in balls if _BALL.fullmatch(names[at])]
    wanted = shape.drawn if extra else shape.on_a_ticket
    if sum(counts[at] for at in titled) == wanted:
        balls = titled
    elif extra and sum(counts[at] for at in balls) > wanted:
        balls = [at for at in balls if not counts_rows(cells[at])]
    if sum(counts[at] for at in balls) < wanted and not extra:
        return None
    if shape.is_bonus:
        extra = []
    elif not extra:
        balls, extra = _split_off_extra(balls, counts, shape)
    name = _name_columns(names, cells, [at for at in range(table.width) if at not in numeric])
    return TicketColumns(tuple(name), tuple(balls), tuple(extra))


def _usual_count(cells: list[str]) -> int:
    """How many numbers most of a column's filled cells hold."""
    counts = Counter(len(_numbers(text)) for text in cells if text)
    return max(counts, key=lambda count: (counts[count], count), default=0)


def _is_about_the_ticket(name: str, cells: list[str]) -> bool:
    is_serial = _SERIAL.search(name) and not re.search(r"\d|numbers", name)
    if _ASIDE.search(name) or is_serial or (_NAME.search(name) and "number" not in name):
        return True
    return all(is_mark(text) and not text.endswith(".00") for text in cells if text)


def _split_off_extra(
    balls: list[int], counts: list[int], shape: Shape
) -> tuple[list[int], list[int]]:
    if sum(counts[at] for at in balls) == shape.on_a_ticket:
        for cut in range(len(balls)):
            if sum(counts[at] for at in balls[:cut]) == shape.drawn:
                return balls[:cut], balls[cut:]
    return balls, []


def _name_columns(names: list[str], cells: list[list[str]], free: list[int]) -> list[int]:
    """Those headed as names; or else the first columns of words; or else a serial number."""
    free = [at for at in free if any(cells[at]) and not _ASIDE.search(names[at])]
    if titled := [at for at in free if _NAME.search(names[at])]:
        return titled
    worded = [at for at in free if any(map(_is_name, cells[at]))]
    if worded:
        return [at for at in worded if at <= worded[0] + 1]
    return [at for at in free if _SERIAL.search(names[at])][:1]


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not is_mark(text) and not _YES_OR_NO.fullmatch(text)
