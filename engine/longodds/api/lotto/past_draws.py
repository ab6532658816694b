"""A file of past draws, for the operations that read one."""

from typing import NamedTuple

from ...errors import BadInput
from ...imports.balls import Shape
from ...imports.dates import ORDERS
from ...imports.history.draws import History, PastDraw, read_draws
from ...imports.text import LeftOut
from ...lotto.formats import Format
from ...probability.work import Work
from ...settings.declared import Settings
from ...settings.kinds import GivenFile, choice, text, whole
from ..replies import Inline
from ..uploads import required_text


class HistoryColumns(Settings):
    """How to read a history. What is left out is found from the file."""

    columns = text("Columns with the balls", 100, default=None)
    date_column = whole("Column with the date", 1, 300, default=None)
    date_order = choice("Order of dates", ORDERS, default=None)


class HistoryReading(NamedTuple):
    """What was read, so that the user can see that it was read rightly."""

    left_out: Inline[LeftOut]
    draws: int
    older: int
    read_from: str
    first_draws: list[PastDraw]
    notes: list[str]


def shape_of(game: Format) -> Shape:
    """What the readers of files need to know of a format."""
    if not game.extra:
        return Shape(game.label, game.numbers, game.drawn, since=game.since)
    return Shape(
        game.label,
        game.numbers,
        game.drawn,
        extra_name=game.extra.name,
        extra_numbers=game.extra.numbers or game.numbers,
        extra_drawn=game.extra.drawn,
        is_bonus=game.has_bonus,
        since=game.since,
        former_extra=game.extra.formerly,
    )


def read_history(
    given: GivenFile | None, field: str, game: Format, how: HistoryColumns
) -> Work[History]:
    """Read the file given for the option `field`, and name that option in any complaint."""
    content, shape = required_text(given, field), shape_of(game)
    try:
        return (yield from read_draws(content, shape, how.columns, how.date_column, how.date_order))
    except BadInput as bad:
        if bad.field == "file":
            raise BadInput(field, bad.problem) from None
        raise


def what_was_read(history: History) -> HistoryReading:
    return HistoryReading(
        left_out=history.skipped.summary(),
        draws=len(history.draws),
        older=history.older,
        read_from=history.source,
        first_draws=history.draws[:5],
        notes=history.notes,
    )
