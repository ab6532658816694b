"""Notices when a strategy depends on more than its own attributes, which a solver cannot follow."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..errors import Unsolvable
from ..probability.chance import ENTROPY
from .snapshots import USES_RANDOMNESS, is_written_in_python, slot_names

_RANDOM_MODULES = frozenset({"random", "_random", "secrets", "uuid"})
_OUTSIDE_MODULES = frozenset({"os", "posix", "nt", "sys", "time", "datetime", "js", "importlib"})
_OUTSIDE_BUILTINS = frozenset({"open", "input", "id", "eval", "exec", "__import__"})
_READS_OUTSIDE = "the strategy reads the clock or something else outside the game"
_MOST_OBJECTS = 20_000


class Surroundings:
    """Everything that a module's code can reach besides an instance: watched for changes."""

    def __init__(self, module: ModuleType | None = None) -> None:
        self.objects: list[object] = []
        self._watched: list[tuple[Callable[[], object], object, str]] = []
        self._obstacle: str | None = None
        self._module = module
        if module:
            self._explore(vars(module))

    def check(self) -> None:
        """Raise `Unsolvable` if the module is unpredictable, or has changed since it loaded."""
        if self._obstacle:
            raise Unsolvable(self._obstacle)
        for read, before, obstacle in self._watched:
            if read() != before:
                self._obstacle = obstacle
                raise Unsolvable(self._obstacle)

    def _explore(self, names: dict[str, Any]) -> None:
        self._watch(names.copy, "a global variable")
        self._watched.append((lambda: ENTROPY.draws, ENTROPY.draws, USES_RANDOMNESS))
        seen = set()
        pending = [
            (value, f"the global {name}") for name, value in names.items() if name[:2] != "__"
        ]
        while pending:
            thing, what = pending.pop()
            if id(thing) not in seen and not isinstance(thing, int | float | str | bytes | None):
                seen.add(id(thing))
                self.objects.append(thing)
                pending += self._parts(thing, what)
            if len(seen) > _MOST_OBJECTS:
                self._obstacle = "the strategy's globals are too large to watch"
                return

    def _parts(self, thing: Any, what: str) -> Iterator[tuple[object, str]]:
        """Start watching one object, and give the objects that it leads to."""
        own = self._module and getattr(thing, "__module__", None) == self._module.__name__
        if isinstance(thing, type):
            if own or thing.__module__.startswith("longodds."):
                self._watch(vars(thing).copy, f"a class attribute of {thing.__name__}")
            if own:
                yield from ((base, what) for base in thing.__bases__)
                for name, value in vars(thing).items():
                    yield value, f"the class attribute {thing.__name__}.{name}"
        elif isinstance(thing, FunctionType):
            if own:
                yield from self._function_parts(thing)
        elif isinstance(thing, Random) or isinstance(getattr(thing, "__self__", None), Random):
            if not what.startswith("the global"):  # A global counts once a function names it.
                self._obstacle = USES_RANDOMNESS
        elif isinstance(thing, Iterator):
            self._obstacle = f"{what} is an iterator, which cannot be snapshotted"
        elif isinstance(thing, dict):
            self._watch(partial(_items, thing), what)
            yield from ((part, f"part of {what}") for pair in thing.items() for part in pair)
        elif isinstance(thing, list | set | deque | bytearray | tuple | frozenset):
            self._watch(partial(tuple, thing), what)
            yield from ((part, f"part of {what}") for part in thing)
        elif is_written_in_python(type(thing)) and (own or type(thing).__module__ == "types"):
            self._watch(partial(_attributes, thing), what)
            yield from ((part, f"part of {what}") for part in _attributes(thing).values())
        elif not isinstance(thing, ModuleType):
            for name in ("__func__", "__self__", "__wrapped__", "fget", "func", "args"):
                yield getattr(thing, name, None), what

    def _function_parts(self, function: FunctionType) -> Iterator[tuple[object, str]]:
        name = function.__name__
        for used in _names_in(function.__code__):
            self._obstacle = self._obstacle or _obstacle(used, function.__globals__.get(used))
        yield vars(function), f"an attribute of the function {name}"
        for default in (function.__defaults__, function.__kwdefaults__):
            yield default, f"a default argument of {name}"
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # An empty cell.
                what = f"a variable in the closure of {name}"
                yield cell.cell_contents, what
                self._watch(partial(getattr, cell, "cell_contents"), what)

    def _watch(self, read: Callable[[], object], what: str) -> None:
        self._watched.append((read, read(), f"the strategy changes {what}"))


def _items(mapping: dict[Any, Any]) -> list[tuple[Any, Any]]:
    return list(mapping.items())


def _attributes(thing: object) -> dict[str, Any]:
    slots = {name: getattr(thing, name, None) for name in slot_names(type(thing))}
    return {**getattr(thing, "__dict__", {}), **slots}


def _names_in(code: CodeType) -> Iterator[str]:
    """The globals that a function reads and the modules that it imports."""
    import dis  # Slow to load, and needed for users' code only.

    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME", "IMPORT_NAME"):
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _obstacle(name: str, value: object) -> str | None:
    if value is None:
        origin = name
    elif isinstance(value, ModuleType):
        origin = value.__name__
    else:
        origin = getattr(value, "__module__", None) or ""
    origin = origin.partition(".")[0]
    if origin in _RANDOM_MODULES or isinstance(getattr(value, "__self__", value), Random):
        return USES_RANDOMNESS
    if origin in _OUTSIDE_MODULES or (value is None and name in _OUTSIDE_BUILTINS):
        return _READS_OUTSIDE
    return None
