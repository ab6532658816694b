"""A long computation is a *job*: a generator, so that its caller can show progress and stop it.

It yields the share done, from 0 to 1, and returns its answer.
"""

from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any, Generic, ParamSpec, Protocol, Self, TypeVar, cast

Answer = TypeVar("Answer")
Answer_co = TypeVar("Answer_co", covariant=True)
Other = TypeVar("Other")
Arguments = ParamSpec("Arguments")

Job = Generator[float, None, Answer]


class Progress(float):
    """A share done, with a function that builds the answer so far if someone will look at it."""

    so_far: Callable[[], Any] | None

    def __new__(cls, share: float, so_far: Callable[[], Any] | None) -> Self:
        progress = super().__new__(cls, share)
        progress.so_far = so_far
        return progress


def answer_so_far(share: float) -> Callable[[], Any] | None:
    return share.so_far if isinstance(share, Progress) else None


class Steps(Generic[Answer]):
    """A job to loop over, share by share. Once the loop has run out, this has its `answer`."""

    answer: Answer

    def __init__(self, job: Job[Answer]) -> None:
        self._job = job

    def __iter__(self) -> Iterator[float]:
        self.answer = yield from self._job


def as_job(answer: Job[Answer] | Answer) -> Job[Answer]:
    """For a function that may answer at once."""
    return (yield from answer) if isinstance(answer, Generator) else answer


def finish(job: Job[Answer]) -> Answer:
    for _ in (steps := Steps(job)):
        pass
    return steps.answer


def part_of(
    job: Job[Answer], start: float, end: float, so_far: Callable[[], Any] | None = None
) -> Job[Answer]:
    """Run a job as the stretch from `start` to `end` of a larger one, whose answer is `so_far`."""
    for share in (steps := Steps(job)):
        yield Progress(start + (end - start) * share, so_far)
    return steps.answer


def converted(
    job: Job[Answer], convert: Callable[[Answer], Other], start: float = 0.0, end: float = 1.0
) -> Job[Other]:
    """The same job, with its answer and each answer so far converted."""

    def later(so_far: Callable[[], Answer]) -> Callable[[], Other]:
        return lambda: convert(so_far())

    for share in (steps := Steps(job)):
        so_far = answer_so_far(share)
        yield Progress(start + (end - start) * share, later(so_far) if so_far else None)
    return convert(steps.answer)


def stretches(parts: Collection[Other], start: float = 0.0) -> Iterator[tuple[Other, float, float]]:
    """Each part of a job, with the shares at which it starts and ends."""
    each = (1 - start) / len(parts)
    for done, part in enumerate(parts):
        yield part, start + done * each, start + (done + 1) * each


def each_step_within(
    job: Job[Answer], setting: Callable[[], AbstractContextManager[object]]
) -> Job[Answer]:
    """Other jobs run between this one's steps, so each step enters and leaves its own setting."""
    shares = iter(steps := Steps(job))
    while True:
        with setting():
            share = next(shares, None)
        if share is None:
            return steps.answer
        yield share


class Stepwise(Protocol[Arguments, Answer_co]):
    """A function that runs to its end when called, and that gives its job through `steps`."""

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer_co: ...

    def steps(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Job[Answer_co]: ...


def stepwise(job: Callable[Arguments, Job[Answer]]) -> Stepwise[Arguments, Answer]:
    """One function for both a notebook, which just calls it, and the page, which shows progress."""

    @wraps(job)
    def to_the_end(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        return finish(job(*args, **kwargs))

    vars(to_the_end)["steps"] = job
    return cast(Stepwise[Arguments, Answer], to_the_end)


def batches(total: int, largest: int) -> Iterator[int]:
    """Sizes that add up to `total`. They start small, so that a first estimate comes at once."""
    size = max(1, largest // 64)
    while total:
        yield min(size, total)
        total -= min(size, total)
        size = min(4 * size, largest)
