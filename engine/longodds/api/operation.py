"""What an operation is, and how replies are shaped."""

from collections.abc import Callable, Generator, Mapping
from fractions import Fraction
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeVar

from ..errors import BadInput
from ..probability.chance import fresh_seed
from ..probability.figures import Figure
from ..probability.work import Work
from .options import SEED, Option

Reply = dict[str, Any]
Request = SimpleNamespace
Result = TypeVar("Result")

_MOST_DIGITS = 18


class Progress(NamedTuple):
    """`so_far` builds a partial reply; it is called only when someone will look at it."""

    share: float
    so_far: Callable[[], Reply] | None = None


Job = Generator[Progress, None, Reply]


class Operation(NamedTuple):
    """`shown` lists the keys that the command line prints. The summary is `run`'s docstring."""

    run: Callable[[Request], Reply | Job]
    options: tuple[Option, ...]
    shown: str

    @property
    def summary(self) -> str:
        return first_paragraph(self.run)

    def request(self, given: Mapping[str, object]) -> Request:
        for name in given.keys() - {option.name for option in self.options}:
            raise BadInput(name, "is not an option of this command")
        values = {option.name: option.read(given.get(option.name)) for option in self.options}
        if SEED in self.options and values["seed"] is None:
            values["seed"] = fresh_seed()
        return Request(**values)


def first_paragraph(documented: object) -> str:
    return " ".join((documented.__doc__ or "").split("\n\n")[0].split())


def progress_of(
    work: Work[Result], start: float = 0.0, end: float = 1.0
) -> Generator[Progress, None, Result]:
    """Run some work as the stretch of a job from `start` to `end`."""
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        yield Progress(start + (end - start) * share)


def figure(number: Figure | Fraction | float) -> Reply:
    value, low, high, sd = number if isinstance(number, Figure) else Figure(number)
    shaped: Reply = {"value": float(value)}
    if (
        isinstance(value, Fraction)
        and max(abs(value.numerator), value.denominator) < 10**_MOST_DIGITS
    ):
        shaped["fraction"] = f"{value.numerator}/{value.denominator}"
    parts = {"low": low, "high": high, "sd": sd}
    return shaped | {name: part for name, part in parts.items() if part is not None}


def amount(money: Fraction | int) -> float | int:
    """Money for JSON: whole where it is whole."""
    return int(money) if money.denominator == 1 else float(money)


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."
