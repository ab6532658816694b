"""From text to rows of cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from .cells import Row as Row
from .text import whole_number

SAMPLE_ROWS = 1_000

# Where two separators fit equally, the earlier is less likely to be part of a value.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_WORDS = re.compile(r'"([^"]*)"|(\S+)')
_LONGEST_CSV_LINE = 100_000


class Rows:
    """The rows that are not blank. `separator` is `None` where only spaces separate cells."""

    def __init__(self, text: str) -> None:
        declared = _DECLARED.match(text)
        self._text = text[declared.end() - 1 :] if declared else text
        self.separator = declared[1] if declared else self._likeliest_separator()
        self.sample = list(islice(self, SAMPLE_ROWS))

    def __len__(self) -> int:
        """The number of lines, blank ones included."""
        return self._text.count("\n") + 1

    def __iter__(self) -> Iterator[Row]:
        for line, text in self._records():
            cells = _split(text, self.separator)
            if any(cells):
                yield Row(line, cells, text.strip())

    def _records(self) -> Iterator[tuple[int, str]]:
        """Lines, joined where a quoted cell goes on for a line or two."""
        lines = enumerate(io.StringIO(self._text), 1)
        for line, text in lines:
            if '"' in text and text.count('"') % 2 and re.search(r'(^|[\t;|,])"[^"]*$', text):
                following = list(islice(lines, 1))
                while following and '"' not in following[-1][1] and len(following) < 4:
                    if not (more := list(islice(lines, 1))):
                        break
                    following += more
                if not following or following[-1][1].count('"') % 2 == 0:
                    yield line, text
                    yield from following
                    continue
                text = " ".join([text.strip(), *(rest.strip() for _, rest in following)])
            yield line, text

    def _likeliest_separator(self) -> str | None:
        lines = list(islice((it[:5_000] for _, it in self._records() if it.strip()), 200))
        scores: dict[str | None, float] = {None: len(lines) * 0.4}
        for separator in _SEPARATORS:
            widths = Counter(len(_split(line, separator)) for line in lines if separator in line)
            del widths[1]
            scores[separator] = (max(widths.values(), default=0) + widths.total()) / 2
        best = max(scores.values())
        if not best or scores[None] == best:
            return None
        return next(it for it in _SEPARATORS if scores[it] >= max(0.8 * best, scores[None]))


def _split(text: str, separator: str | None) -> list[str]:
    if '"' not in text and "'" not in text:
        return [cell.strip() for cell in text.split(separator)] if separator else text.split()
    if not separator:
        cells = [quoted or bare for quoted, bare in _WORDS.findall(text)]
    elif len(text) > _LONGEST_CSV_LINE:
        cells = text.replace('"', "").split(separator)
    else:
        cells = next(
            csv.reader([text.rstrip("\n")], delimiter=separator, skipinitialspace=True), []
        )
    # Spreadsheets keep leading zeros by writing ="00" or '00.
    return [re.sub(r"""^="(.*)"$|^'(\d.*?)'?$""", r"\1\2", cell.strip()) for cell in cells]


def cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def usual_width(rows: Sequence[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def counts_rows(cells: Sequence[str]) -> bool:
    """Whether a column numbers the rows, upwards or downwards."""
    numbers = [whole_number(text.strip("#.:)")) for text in cells]
    steps = Counter(b - a for a, b in pairwise(numbers) if a is not None and b is not None)
    enough = len(cells) >= 3 or numbers == [1, 2]
    return enough and max(steps[1], steps[-1]) >= 0.8 * (len(cells) - 1)


def describe_column(column: int, heading: str) -> str:
    return f"column {column + 1}" + (f" ({heading[:30]})" if heading else "")
