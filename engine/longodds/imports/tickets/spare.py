"""Lines that all have one number too many: a row number before them, or a stake after them."""

from ...errors import Ambiguous
from ..balls import Shape, ticket_problem
from ..table import counts_rows

SPARE = {
    "first": "The first number is not a ball",
    "last": "The last number is not a ball",
    "none": "They are all balls",
}
_MOST_SHARES = 10


def without(spare: str, numbers: list[int], shape: Shape) -> list[int]:
    if spare == "none" or len(numbers) != shape.on_a_ticket + 1:
        return numbers
    return numbers[1:] if spare == "first" else numbers[:-1]


def find_spare(lines: list[list[int]], shape: Shape) -> str:
    """A key of `SPARE`. A few long lines among right ones are mistakes, and have no spare."""
    long = [numbers for numbers in lines if len(numbers) == shape.on_a_ticket + 1]
    if len(long) < 2 or 2 * len(long) <= sum(map(bool, lines)):
        return "none"
    if counts_rows([str(numbers[0]) for numbers in long]):
        return "first"
    fitting = [end for end in ("first", "last") if _leaves_tickets(end, long, shape)]
    if not fitting:
        return "none"
    if fitting == ["first"] and all(numbers[0] not in shape.numbers for numbers in long):
        return "first"
    is_in_order = all(numbers[: shape.drawn] == sorted(numbers[: shape.drawn]) for numbers in long)
    # A second extra ball, from another game, would always be above the first.
    is_small = all(numbers[-1] <= _MOST_SHARES for numbers in long)
    is_a_ball = all(numbers[-1] > numbers[-2] for numbers in long)
    if "last" in fitting and is_small and not is_a_ball and (is_in_order or len(fitting) == 1):
        return "last"
    problem = f"the lines have {shape.on_a_ticket + 1} numbers, and {shape.label} takes one fewer"
    raise Ambiguous("ticket_spare", problem, {key: SPARE[key] for key in (*fitting, "none")})


def _leaves_tickets(end: str, lines: list[list[int]], shape: Shape) -> bool:
    right = sum(not ticket_problem(without(end, numbers, shape), shape) for numbers in lines)
    return right >= 0.8 * len(lines)
