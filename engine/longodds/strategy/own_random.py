"""The `random` module, seeded for one job, so that a strategy which uses it repeats with a seed."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from ..probability.rng import stream


class OwnRandom:
    """Other code runs between a job's steps, so each step borrows the module."""

    def __init__(self, seed: int) -> None:
        self._state = stream(seed, 2).getstate()

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        outer = random.getstate()
        random.setstate(self._state)
        try:
            yield
        finally:
            self._state = random.getstate()
            random.setstate(outer)
