"""Telling a table's heading from its titles and its data."""

import re
from collections.abc import Callable, Sequence

from .cells import Row, cell
from .text import plain_words

RowTest = Callable[[Row], bool]

_HEADING_WORD = re.compile(
    r"\b(names?|nom|nombre|naam|members?|players?|owner|who|wer|qui|spieler|joueur|"
    r"person|date|datum|fecha|data|day|time|"
    r"draw|tickets?|lines?|id|no|nr|balls?|numbers?|bonus|extra|powerball|mega|stars?|pb)\b|#"
)
_VALUE = re.compile(r"[-+$€£]?\d[\d\s.,:/-]*+(T[\d:.+Z-]+)?")
_MOST_ROWS_BELOW_A_HEADING = 10


def find_heading(
    rows: Sequence[Row], width: int, is_data: RowTest, *, is_spaced: bool
) -> Row | None:
    """The row of labels above the first data, or a first row that just numbers the columns."""
    first = next((at for at, row in enumerate(rows) if is_data(row)), None)
    if first is None:
        return None
    if first + 1 < len(rows) and _numbers_the_columns(rows[first], rows[first + 1]):
        return rows[first]
    above = rows[max(0, first - _MOST_ROWS_BELOW_A_HEADING) : first]
    labelled = [row for row in above if _is_labels(row) or _numbers_the_columns(row, rows[first])]
    if is_spaced:
        # Any title splits into words, so only one with a word for each column can be a heading.
        fitting = [row for row in labelled if len(row.cells) == width]
    else:
        fitting = [row for row in labelled if filled(row) > 1 or _labels_one_column(row, width)]
    return max(reversed(fitting), key=lambda row: min(filled(row), width), default=None)


def filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _labels_one_column(row: Row, width: int) -> bool:
    """A title padded with empty cells starts in the first; a lone label need not."""
    return width == 1 or not row.cells[0]


def _is_labels(row: Row) -> bool:
    """Words, of which few stand beside a value: "Ann,3,9" is a faulty row, and no heading."""
    values = sum(bool(_VALUE.fullmatch(text)) for text in row.cells)
    has_list = any(len(re.findall(r"\d+", text)) > 3 for text in row.cells)
    return any(map(str.isalpha, row.text)) and 4 * values < filled(row) and not has_list


def _numbers_the_columns(row: Row, below: Row) -> bool:
    """Whether this is "Name,1,2,3,4,5,6" or "Ball 3,Ball 2,Ball 1", unlike "Ann,1,2,3,4,5,6"."""
    numbered = {at: re.findall(r"\d+", text) for at, text in enumerate(row.cells)}
    numbered = {at: found for at, found in numbered.items() if found}
    if len(numbered) < 3 or any(len(found) > 1 or len(found[0]) > 2 for found in numbered.values()):
        return False
    numbers = [int(found[0]) for found in numbered.values()]
    # Extra balls may be numbered afresh: 1, 2, 3, 4, 5, 1, 2.
    if set(numbers) != set(range(1, max(numbers) + 1)) or max(numbers) < 3:
        return False
    for at, text in enumerate(row.cells):
        is_word, under = any(map(str.isalpha, text)), cell(below, at)
        if is_word and text != under and _HEADING_WORD.search(plain_words(text)):
            if at not in numbered or plain_words(text).split()[0] not in plain_words(under):
                return True
        elif (is_word and _VALUE.fullmatch(under)) or (at == 0 and not text and under):
            return True
    return False
