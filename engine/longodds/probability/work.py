"""Long computations are generators, so that their caller can show progress and stop them."""

from collections.abc import Generator, Iterator
from typing import TypeVar

Result = TypeVar("Result")

# Yields the share done so far, and returns the result.
Work = Generator[float, None, Result]


def finish(work: Generator[object, None, Result]) -> Result:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def batches(total: int, largest: int) -> Iterator[int]:
    """Sizes that add up to `total`. They start small, so that a first estimate comes at once."""
    size = max(1, largest // 64)
    while total:
        yield min(size, total)
        total -= min(size, total)
        size = min(4 * size, largest)
