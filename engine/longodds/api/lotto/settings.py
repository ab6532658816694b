"""The options that choose a lottery's format, and that format as a reply."""

from ...errors import BadInput
from ...lotto.drum import MOST_BALLS, MOST_DRAWN
from ...lotto.formats import Extra, Format, custom_format, plain_format
from ...lotto.games import GAMES
from ..operation import Reply, Request
from ..options import choice, flag, whole

MOST_CUSTOM_BALLS, MOST_CUSTOM_DRAWN = 100, 20
_EXTRAS = {"none": "None", "bonus": "A bonus from the same drum", "drum": "A second drum"}
_CHOICES = {
    "plain": "Plain lotto",
    **{key: it.label for key, it in GAMES.items()},
    "custom": "Your own format",
}

GAME = choice("game", "Game", _CHOICES, "plain")
DRUMS = (
    whole("balls", "Balls", 1, 1_000_000),
    whole("drawn", "Drawn", 1, 1_000_000),
    choice("extra", "Extra balls", _EXTRAS, "none"),
    whole("extra_balls", "In the second drum", 1, MOST_CUSTOM_BALLS, 10),
    whole("extra_drawn", "Drawn from it", 1, 5, 1),
)
FORMAT = (GAME, *DRUMS, flag("with_replacement", "Put each ball back"))
LOTTERY = (GAME._replace(default=None), *DRUMS)


def format_of(request: Request) -> tuple[Format, list[str]]:
    """The format asked for, and notices about it."""
    balls, drawn = request.balls or MOST_BALLS, request.drawn or MOST_DRAWN
    if request.game is None and not (request.balls and request.drawn):
        raise BadInput("game", f"is needed: one of {', '.join(_CHOICES)}")
    key, with_replacement = request.game or "custom", getattr(request, "with_replacement", False)
    if key != "plain" and with_replacement:
        raise BadInput("with_replacement", "applies to plain lotto only")
    if key != "custom" and request.extra != "none":
        raise BadInput("extra", "applies to the custom game only")
    if key == "custom":
        return _custom(request, balls, drawn), []
    if key == "plain":
        game = plain_format(balls, drawn, with_replacement)
        return game, _lowered(game, balls, drawn)
    for field in ("balls", "drawn"):
        if getattr(request, field):
            raise BadInput(
                field, f"is fixed in {GAMES[key].label}; use the custom game to change it"
            )
    return GAMES[key], [GAMES[key].note] if GAMES[key].note else []


def _custom(request: Request, balls: int, drawn: int) -> Format:
    for field, count, most in (
        ("balls", balls, MOST_CUSTOM_BALLS),
        ("drawn", drawn, MOST_CUSTOM_DRAWN),
    ):
        if count > most:
            raise BadInput(field, f"must be at most {most}, not {count}")
    extras = {
        "none": None,
        "bonus": Extra("Bonus ball"),
        "drum": Extra("second drum", range(1, request.extra_balls + 1), request.extra_drawn),
    }
    return custom_format(balls, drawn, extras[request.extra])


def _lowered(game: Format, balls: int, drawn: int) -> list[str]:
    changes = (("balls", balls, game.balls), ("drawn", drawn, game.drawn))
    return [
        f"{asked:,} {what} lowered to {used}, the most in plain lotto; a custom format takes more."
        for what, asked, used in changes
        if asked != used
    ]


def describe(game: Format) -> Reply:
    return {
        "label": game.label,
        "balls": game.balls,
        "drawn": game.drawn,
        "extra": game.extra.name if game.extra else None,
        "extra_drawn": game.extra_drawn,
        "has_bonus": game.has_bonus,
        "currency": game.currency,
        "price": game.price,
    }


def about(game: Format, notices: list[str]) -> Reply:
    return {"format": describe(game), "game": game.label, "notices": notices}
