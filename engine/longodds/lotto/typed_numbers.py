"""Numbers as people type them: the lines that they play, and a night's result.

The line "3-9-27-31-40-5" has the main numbers, then the extra ones. "q2" is the seed's second quick
pick. "11:q2" takes over at draw 11, so a later line never changes what an earlier one won.
"""

import re
from collections.abc import Sequence

from ..errors import BadInput, quoted
from ..files.balls import Shape, numbers_in, problem_with, ticket_problem
from ..settings.kinds import parse_whole
from .formats import Draw, Format

MOST_DRAWS = 10_000


def lines_by_first_draw(
    given: Sequence[str], game: Format, picks: Sequence[Draw]
) -> dict[int, Draw]:
    lines: dict[int, Draw] = {}
    for entry in given:
        start, _, numbers = entry.rpartition(":")
        first = _first_draw(start or "1")
        if first in lines:
            raise BadInput("line", f"is given twice for draw {first}; a draw has one line")
        lines[first] = _line(numbers.strip(), game, picks)
    return lines


def _first_draw(text: str) -> int:
    try:
        # A line may be waiting for the draw after the last.
        return parse_whole("line", 1, MOST_DRAWS + 1, text)
    except BadInput as bad:
        raise BadInput("line", f"the line’s first draw {bad.problem}") from None


def _line(text: str, game: Format, picks: Sequence[Draw]) -> Draw:
    if quick := re.fullmatch(r"q(\d+)", text):
        if not 1 <= int(quick[1]) <= len(picks):
            raise BadInput(
                "line", f"{text} is not among the quick picks, which number {len(picks)}"
            )
        return picks[int(quick[1]) - 1]
    numbers = numbers_in(text)
    if not numbers:
        raise BadInput("line", f"{quoted(text)} is not a list of numbers")
    cut = game.picks if game.second_drum else len(numbers)
    line = Draw(numbers[:cut], numbers[cut:])
    problem = problem_with(line.balls, game.numbers, game.picks)
    if not problem and game.extra and game.second_drum:
        problem = problem_with(line.extra, game.second_drum, game.extra_drawn, game.extra.name)
    if problem:
        raise BadInput("line", problem)
    return line.ascending()


def read_typed_draws(text: str, shape: Shape, rounds: int) -> list[tuple[list[int], list[int]]]:
    """The main balls and the extra ones of up to `rounds` draws, one after another."""
    parts = [numbers_in(part.strip()) for part in re.split(r"[;\n]", text) if part.strip()]
    if not parts or not all(parts):
        raise BadInput("draw", f"{quoted(text)} is not a list of numbers")
    numbers = [number for part in parts for number in part]
    size = shape.drawn + shape.extra_drawn
    if rounds == 1:
        return [_one_draw(numbers, shape)]
    if len(numbers) % size or len(numbers) > size * rounds:
        problem = f"needs {size} numbers for each of {rounds} rounds, not {len(numbers)} in all"
        raise BadInput("draw", problem)
    return [_one_draw(numbers[at : at + size], shape) for at in range(0, len(numbers), size)]


def _one_draw(numbers: list[int], shape: Shape) -> tuple[list[int], list[int]]:
    # Unlike a ticket, a draw has the bonus balls too.
    if problem := ticket_problem(numbers, shape._replace(is_bonus=False)):
        raise BadInput("draw", problem)
    main, extra = numbers[: shape.drawn], numbers[shape.drawn :]
    if shape.is_bonus and (twice := set(main) & set(extra)):
        raise BadInput("draw", f"{min(twice)} cannot be both a main ball and the bonus ball")
    return sorted(main), sorted(extra)
