"""A strategy's *surroundings*: all that its code can reach besides its own attributes.

A solver follows only the attributes. So it must know if the strategy draws lots, looks outside the
game, or keeps some of its memory in a global, a class or a closure. And whatever one session or
turn leaves in such a place must be put back before the next.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from types import ModuleType
from typing import Any, Generic, TypeVar

from ..errors import BadInput, Unsolvable
from ..probability.rng import ENTROPY
from ..probability.work import Answer, Job, each_step_within
from .origins import is_authors, is_users, origin_of
from .own_random import OwnRandom
from .reach import Part, Reach, namespace_of
from .snapshots import USES_RANDOMNESS
from .strategy_file import file_of
from .watches import Watch

Strategy = TypeVar("Strategy")

_INSTALLED = "the strategy comes from an installed package, which is not known to be harmless"


class Surroundings(Generic[Strategy]):
    """Watched from now on. `shared` are the engine's things that a strategy could write on.

    What is inside the things `apart` is none of the strategy's memory, and is left to run on.
    """

    def __init__(
        self, strategy: type[Strategy], shared: Iterable[Part] = (), apart: Iterable[object] = ()
    ) -> None:
        self._strategy, self._file = strategy, file_of(namespace_of(strategy))
        self._is_built_in = not is_users(strategy)
        self._is_installed = not (self._is_built_in or is_authors(strategy))
        self._reach = reach = Reach(origin_of(strategy) if self._is_installed else "", apart)
        self._changed: str | None = None
        self._draws, self._starts = ENTROPY.draws, 0
        if not self._is_built_in:
            if loan := _LOAN.get():
                loan.put_back()
            reach.follow([(strategy, strategy.__name__)])
            reach.watch_shared(shared)
            reach.watch_libraries()
        self.objects = reach.objects
        # The author's own.
        self.classes, self.functions = reach.classes, reach.functions

    def check(self) -> None:
        """Raise `Unsolvable` if the code is unpredictable, or has ever changed any of this."""
        if self._is_built_in:
            return
        if self._unpredictable:
            raise Unsolvable(self._unpredictable)
        if ENTROPY.draws != self._draws:
            raise Unsolvable(USES_RANDOMNESS)
        for cache in self._reach.caches:
            if cache.keeps_memory():
                raise Unsolvable(f"{cache.what} has a cache of things that can change")
        for watch in self._reach.watches:
            self._changed = self._changed or watch.change()
        if self._changed:
            raise Unsolvable(f"the strategy changes {self._changed}")

    def afresh(self) -> type[Strategy]:
        """Go back to the first state, and give the class to start a session or a turn with."""
        if self._is_built_in:
            return self._strategy
        if loan := _LOAN.get():
            loan.include(self)
        self.put_back()
        self._starts += 1
        iterator = self._reach.iterator
        is_stale = not self._empty_caches() or iterator
        if self._file and (is_stale or (self._starts > 1 and self._is_drawn_when_loaded)):
            return self._file.run_again(self._strategy, self._helpers)
        if iterator:
            raise _cannot_rewind(iterator)
        return self._strategy

    @contextmanager
    def put_back_after(self) -> Iterator[None]:
        """For one session of an object that its owner made, whose class cannot be made anew."""
        if self._reach.iterator:
            raise _cannot_rewind(self._reach.iterator)
        try:
            yield
        finally:
            self.put_back()
            self._empty_caches()

    def _empty_caches(self) -> bool:
        """Empty those that may do more than save time. False if one was filled beforehand."""
        caches = self._reach.caches
        if caches and not (self._changed or self._unpredictable):
            caches = [cache for cache in caches if cache.keeps_memory()]
        for cache in caches:
            if cache.began_empty:
                cache.empty()
        return all(cache.began_empty for cache in caches)

    def put_back(self) -> None:
        """Random sources run on, or else every session would make the same choices."""
        changed = _put_back_all(self._reach.watches)
        self._changed = self._changed or changed

    def set_aside(self) -> list[tuple[Watch, object]]:
        """Put everything back, random sources too, and give what was there."""
        held = _changes([*self._reach.watches, *self._reach.random_sources])
        self.put_back()
        _put_back_all(self._reach.random_sources)
        return held

    @cached_property
    def _unpredictable(self) -> str | None:
        reach = self._reach
        if self._is_installed:
            return _INSTALLED
        if reach.iterator:
            return f"{reach.iterator} is an iterator, which cannot be snapshotted"
        if not reach.is_complete:
            return "the strategy's globals are too large to watch"
        if reach.sealed:
            return f"{reach.outside}; anything kept in {reach.sealed} is not put back"
        return reach.outside or self._outside_when_loaded

    @cached_property
    def _outside_when_loaded(self) -> str | None:
        from .loading import outside_when_loaded  # Slow to load, and only for users' classes.

        return outside_when_loaded(self._reach)

    @cached_property
    def _is_drawn_when_loaded(self) -> bool:
        """Whether the first state is itself a random choice, to be made anew for each session."""
        draws = (self._outside_when_loaded or "").startswith(USES_RANDOMNESS)
        return bool(draws and self._file and not self._file.seeds_random)

    @cached_property
    def _helpers(self) -> list[ModuleType]:
        """The author's imported modules that the file uses, each after those that it imports."""
        assert self._file
        used = {names.get("__name__") for names, _ in self._reach.globals}
        used |= {kind.__module__ for kind in self.classes} | self._file.imports
        # A module moves to the end of `sys.modules` when it has finished loading.
        modules = (module for name, module in list(sys.modules.items()) if name in used)
        return [module for module in modules if is_authors(module) and module.__spec__]


def _put_back_all(watches: list[Watch]) -> str | None:
    """Put back each place that has changed, and name one of them."""
    first_changed = None
    # A list's items come before the list, which can only be compared once they are put back.
    for watch in reversed(watches):
        if watch.change():
            # Two watches may see one place, and the earlier has the author's own name for it.
            first_changed = first_changed or next(filter(None, (it.change() for it in watches)))
            watch.write(watch.first)
    return first_changed


def _changes(watches: list[Watch]) -> list[tuple[Watch, object]]:
    return [(watch, watch.read()) for watch in watches if watch.change()]


def _cannot_rewind(iterator: str) -> BadInput:
    return BadInput(
        "strategy",
        f"{iterator} is an iterator, which cannot be wound back for each session or turn; "
        "keep a list there, and the place in it in an attribute of self",
    )


class Loan:
    """The surroundings that one job plays in. Between its steps they are as their owner left them.

    So it does not matter whether the job ends, fails or is stopped, or what runs in between. The
    `random` module is borrowed too, and starts from the job's seed.
    """

    def __init__(self, seed: int) -> None:
        self._random = OwnRandom(seed)
        self._borrowed: list[Surroundings[object]] = []
        self._own_watches: list[Watch] = []
        self._held: list[tuple[Watch, object]] = []

    def include(self, surroundings: Surroundings[Any]) -> None:
        if surroundings not in self._borrowed:
            self._borrowed.append(surroundings)

    def watch(self, watch: Watch) -> None:
        """Add a place whose changes last for the whole job."""
        self._own_watches.append(watch)

    def put_back(self) -> None:
        for surroundings in self._borrowed:
            surroundings.put_back()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        outer = _LOAN.set(self)
        try:
            for watch, value in reversed(self._held):
                watch.write(value)
            with self._random.in_charge():
                yield
        finally:
            _LOAN.reset(outer)
            self._held = [held for borrowed in self._borrowed for held in borrowed.set_aside()]
            self._held += _changes(self._own_watches)
            _put_back_all(self._own_watches)


# The loan of the job whose step is running.
_LOAN: ContextVar[Loan | None] = ContextVar("loan", default=None)


def on_its_own(job: Job[Answer], strategy: type, seed: int) -> Job[Answer]:
    """The same job, which repeats with its seed and leaves a user's code as it found it."""
    return each_step_within(job, Loan(seed).in_use) if is_users(strategy) else job
