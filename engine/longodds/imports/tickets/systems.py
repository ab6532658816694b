"""System entries: lines with more main numbers than are picked."""

import re

from ..balls import EXTRA_WORDS, Shape, numbers_in

MOST_IN_A_SYSTEM = 30
_BEFORE_EXTRA = re.compile(rf"[+|/*]|\b(?:{EXTRA_WORDS})\b", re.IGNORECASE)


def system_shape(numbers: list[int], shape: Shape) -> Shape:
    """The shape of a line that has all these numbers. The last are still its extra balls."""
    return shape._replace(drawn=shape.drawn + max(0, len(numbers) - shape.on_a_ticket))


def system_problem(text: str, own: Shape, shape: Shape) -> str | None:
    """Why a line whose `own` shape is not the game's cannot be a system entry."""
    if own == shape:
        return None
    if own.drawn > MOST_IN_A_SYSTEM:
        return f"has more than the limit of {MOST_IN_A_SYSTEM} main numbers"
    extra = shape.on_a_ticket - shape.drawn
    parts = _BEFORE_EXTRA.split(text)
    set_apart = len(numbers_in(parts[1].strip())) if len(parts) == 2 else 0
    if extra < set_apart < own.drawn:
        return f"has {set_apart} extra numbers, not {extra}; a system adds main numbers only"
    return None
