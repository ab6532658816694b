"""Functions under `functools.cache` or `lru_cache`, in which a strategy can keep its memory.

A cache of numbers only saves time. One that hands out a list, say, hands out the same list each
time, with whatever the last session left in it.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from gc import get_referents
from numbers import Number
from typing import Any
from weakref import WeakSet

from .origins import ENGINE, origin_of

CachedFunction = type(cache(len))

_FIXED = (str, bytes, Number, range, Enum, type, type(None))
# A function gives the same kinds of thing all along, so only its first answers are examined.
_MOST_MISSES_EXAMINED = 500
# Those that nobody but a session or a turn has filled.
_ONCE_EMPTY: WeakSet[Any] = WeakSet()


class Cache:
    def __init__(self, function: Any, what: str) -> None:
        self.what = what
        self._function = function
        self._misses_examined = 0
        self._keeps_memory = False
        if not function.cache_info().currsize:
            _ONCE_EMPTY.add(function)

    @property
    def began_empty(self) -> bool:
        return self._function in _ONCE_EMPTY

    def keeps_memory(self) -> bool:
        """Whether it has been seen to hold anything that can change."""
        misses = min(self._function.cache_info().misses, _MOST_MISSES_EXAMINED)
        if misses != self._misses_examined and not self._keeps_memory:
            self._misses_examined = misses
            self._keeps_memory = not all(map(_is_fixed, self.contents()))
        return self._keeps_memory

    def empty(self) -> None:
        self._function.cache_clear()

    def contents(self) -> list[object]:
        """The arguments and the results, which only the garbage collector can list."""
        function = self._function
        own = id(vars(function)), id(function.__wrapped__)
        held = [part for part in get_referents(function) if id(part) not in own]
        # The cache's own dictionary comes last. With a limit on its size, it has only links.
        entries = [part for part in held if type(part) is dict][-1]
        held = [part for part in held if part is not entries]
        if function.cache_info().maxsize is None:
            held += [*entries, *entries.values()]
        return held


def _is_fixed(value: object) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(_is_fixed, value))
    # A bare object is the mark that sets keyword arguments apart.
    if isinstance(value, _FIXED) or type(value) is object:
        return True
    if not vars(type(value)).get("__hash__"):
        return False
    # It is frozen: a dataclass that says so, or a value of the engine's such as a `Bet`.
    if is_dataclass(value):
        return all(_is_fixed(getattr(value, field.name)) for field in fields(value))
    return origin_of(value) == ENGINE
