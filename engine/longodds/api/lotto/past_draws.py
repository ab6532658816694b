"""A file of past draws, for the operations that read one."""

from collections.abc import Generator

from ...errors import BadInput
from ...imports.balls import Shape
from ...imports.dates import ORDERS
from ...imports.history.draws import History, read_draws
from ...lotto.formats import Format
from ..operation import Progress, Reply, Request, progress_of
from ..options import choice, text, whole
from ..uploads import required_text, skipped_lines


def shape_of(game: Format) -> Shape:
    if not game.extra:
        return Shape(game.label, game.numbers, game.drawn, since=game.since)
    name, numbers, drawn, formerly = game.extra
    extra = name, numbers or game.numbers, drawn, game.has_bonus
    return Shape(game.label, game.numbers, game.drawn, *extra, game.since, formerly)


def read_history(request: Request, field: str, game: Format) -> Generator[Progress, None, History]:
    settings = request.columns, request.date_column, request.date_order
    try:
        return (
            yield from progress_of(
                read_draws(required_text(request, field), shape_of(game), *settings)
            )
        )
    except BadInput as bad:
        raise BadInput(field, bad.problem) if bad.field == "file" else bad from None


def what_was_read(history: History) -> Reply:
    return skipped_lines(history.skipped) | {
        "draws": len(history.draws),
        "older": history.older,
        "read_from": history.source,
        "first_draws": [draw._asdict() for draw in history.draws[:5]],
        "notes": history.notes,
    }


READING = (
    text("columns", "Columns with the balls", 100),
    whole("date_column", "Column with the date", 1, 300),
    choice("date_order", "Order of dates", ORDERS),
)
