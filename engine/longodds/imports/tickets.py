"""Lottery tickets, one to a line, each with or without a name."""

import re
from typing import NamedTuple

from ..errors import BadInput, quoted
from .balls import EXTRA_WORDS, Shape, numbers_in, problem_with
from .dates import read_date
from .rows import Row, Rows, counts_rows
from .text import Skips, plain_words

MOST_TICKETS = 10_000
_LONGEST_LINE = 500

_ABOUT_THE_TICKET = re.compile(
    r"\b(price|cost|paid|amount|shares?|stake|id|line|row|ticket|date|name|member|player)\b"
    r"|^(no|nr|#)$"
)
_LABEL = re.compile(r"([^\W\d][^:]*|#?\d+):(?!\d\d\b)|(#?\d+)[.)](?=\s)")
_NAME_FIRST = re.compile(r"(\D*[^\W\d]\S*)\s+(\d.*)")


class Ticket(NamedTuple):
    line: int
    label: str
    balls: list[int]
    extra: list[int]


def read_tickets(text: str, shape: Shape) -> tuple[list[Ticket], Skips]:
    table, wrong = Rows(text), Skips()
    rows = [row for row, _ in zip(table, range(MOST_TICKETS + 10), strict=False)]
    heading = next((row for row in rows[:5] if _is_heading(row, rows)), None)
    if len(rows) - bool(heading) > MOST_TICKETS:
        raise BadInput("tickets", f"has more than the limit of {MOST_TICKETS:,} lines")
    rows = [row for row in rows if not heading or row.cells != heading.cells]
    if heading:
        heading, *rows = _extra_columns_last(heading, rows)
    aside = _columns_about_tickets(heading) if table.separator else set()
    lines = [_parts(row, aside, bool(table.separator), shape) for row in rows]
    wanted = shape.drawn + (0 if shape.is_bonus else shape.extra_drawn)
    firsts = [str(numbers[0]) for _, numbers in lines if len(numbers) == wanted + 1]
    numbered = 2 * len(firsts) > len(lines) and counts_rows(firsts)
    tickets = []
    for row, (label, numbers) in zip(rows, lines, strict=True):
        if numbered and numbers:
            label, numbers = f"{numbers[0]} {label}".strip(), numbers[1:]
        if problem := _problem(label, numbers, wanted, shape):
            wrong.add(row.line, row.text, problem)
        else:
            main, extra = numbers[: shape.drawn], numbers[shape.drawn :]
            tickets.append(Ticket(row.line, label[:80], sorted(main), sorted(extra)))
    return tickets, wrong


def read_one_draw(text: str, shape: Shape) -> tuple[list[int], list[int]]:
    numbers, wanted = list(numbers_in(text.strip())), shape.drawn + shape.extra_drawn
    problem = _problem(text, numbers, wanted, shape)
    if not problem and shape.is_bonus and numbers[-1] in numbers[:-1]:
        problem = f"{numbers[-1]} cannot be both a main ball and the bonus ball"
    if problem:
        raise BadInput("draw", problem)
    return sorted(numbers[: shape.drawn]), sorted(numbers[shape.drawn :])


def _problem(label: str, numbers: list[int], wanted: int, shape: Shape) -> str | None:
    if not numbers:
        return f"{quoted(label)} is not a list of numbers"
    if len(numbers) != wanted:
        parts = f" ({shape.drawn}, then the {shape.extra_name})" if wanted > shape.drawn else ""
        return f"needs {wanted} numbers{parts}, not {len(numbers)}"
    main, extra = numbers[: shape.drawn], numbers[shape.drawn :]
    return problem_with(main, shape.numbers, shape.drawn) or problem_with(
        extra, shape.extra_numbers, wanted - shape.drawn, shape.extra_name
    )


def _is_heading(row: Row, rows: list[Row]) -> bool:
    words = sum(any(map(str.isalpha, text)) for text in row.cells)
    filled = sum(map(bool, row.cells))
    return (
        words == filled > 1
        and len(row.cells) == len(rows[-1].cells)
        and ":" not in row.text
        and (all(len(re.findall(r"\d+", text)) <= 1 for text in row.cells))
    )


def _extra_columns_last(heading: Row, rows: list[Row]) -> list[Row]:
    """A line lists its extra balls last, wherever a table has their columns."""
    is_extra = [bool(re.search(rf"\b({EXTRA_WORDS})\b", plain_words(it))) for it in heading.cells]
    order = sorted(range(len(is_extra)), key=is_extra.__getitem__)
    return [
        row._replace(cells=[row.cells[at] for at in order]) if len(row.cells) == len(order) else row
        for row in (heading, *rows)
    ]


def _columns_about_tickets(heading: Row | None) -> set[int]:
    names = enumerate(map(plain_words, heading.cells if heading else []))
    return {at for at, name in names if _ABOUT_THE_TICKET.search(name) and "numbers" not in name}


def _parts(row: Row, aside: set[int], has_separator: bool, shape: Shape) -> tuple[str, list[int]]:
    """A line's words and its numbers."""
    if len(row.text) > _LONGEST_LINE:
        return row.text, []
    words: list[str] = []
    numbers: list[int] = []
    for column, text in enumerate(row.cells if has_separator else [" ".join(row.cells)]):
        if not numbers and (label := _LABEL.match(text)):
            words.append(label[1] or label[2])
            text = text[label.end() :].strip()
        found, name_first = numbers_in(text), _NAME_FIRST.fullmatch(text)
        if (column in aside and len(found) < shape.drawn) or _is_date(text):
            words.append(text)
        elif found and not (name_first and not numbers and len(found) == 1):
            numbers += found
        elif name_first and not numbers and len(rest := numbers_in(name_first[2])) > 1:
            words.append(name_first[1].rstrip(",;:-"))
            numbers += rest
        else:
            words.append(text)
    return " ".join(filter(None, words)), numbers


def _is_date(text: str) -> bool:
    return bool(re.search(r"\d{4}|/.*/", text) and read_date(text))
