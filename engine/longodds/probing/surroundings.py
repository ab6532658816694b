"""A strategy's *surroundings*: all that its code can reach besides its own attributes.

A solver follows only the attributes. So it must know if the strategy draws lots, looks outside the
game, or keeps some of its memory in a global, a class or a closure.
"""

import builtins
import sys
from array import array
from collections import deque
from collections.abc import Iterator
from numbers import Number
from random import Random
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from ..errors import Unsolvable
from ..probability.chance import ENTROPY
from .snapshots import USES_RANDOMNESS, is_written_in_python
from .watches import (
    AttributesWatch,
    CellWatch,
    ContentsWatch,
    GlobalWatch,
    Watch,
    attributes_of,
)

# Modules whose answers depend on their arguments alone. Any other may not, so it means an estimate.
HARMLESS_MODULES = frozenset(
    "abc array bisect builtins cmath collections contextlib copy dataclasses decimal enum "  # noqa: SIM905
    "fractions functools future heapq itertools json longodds math numbers operator pprint re "
    "reprlib statistics string textwrap types typing".split()
)
_RANDOM_MODULES = frozenset({"random", "secrets", "uuid"})
_OUTSIDE_BUILTINS = frozenset(
    {"open", "input", "id", "hash", "eval", "exec", "globals", "__import__"}
)
_WRAPPED = ("__func__", "__wrapped__", "fget", "fset", "func", "args", "keywords")
_MOST_OBJECTS = 20_000

Part = tuple[object, str]


class Surroundings:
    """Found by following the names in a class's code, and watched from then on."""

    def __init__(self, strategy: type) -> None:
        self.objects: list[object] = []
        # The author's own classes and functions, and the modules from which the rest comes.
        self.classes: list[type] = []
        self.functions: list[FunctionType] = []
        self.modules: set[str] = set()
        self._watches: list[Watch] = []
        self._obstacle: str | None = None
        self._draws = ENTROPY.draws
        if is_authors(strategy):
            self._explore(strategy)

    def check(self) -> None:
        """Raise `Unsolvable` if the code is unpredictable, or has changed any of this."""
        if self.classes and ENTROPY.draws != self._draws:
            self._obstruct(USES_RANDOMNESS)
        for watch in self._watches:
            if changed := watch.change():
                self._obstruct(f"the strategy changes {changed}")
        if self._obstacle:
            raise Unsolvable(self._obstacle)

    def _obstruct(self, reason: str) -> None:
        self._obstacle = self._obstacle or reason

    def _explore(self, strategy: type) -> None:
        seen, pending = set(), deque[Part]([(strategy, strategy.__name__)])
        while pending:
            thing, what = pending.popleft()
            if id(thing) in seen or isinstance(thing, Number | str | bytes | None):
                continue
            seen.add(id(thing))
            self.objects.append(thing)
            pending += self._parts(thing, what)
            if len(seen) > _MOST_OBJECTS:
                return self._obstruct("the strategy's globals are too large to watch")
        return None

    def _parts(self, thing: Any, what: str) -> Iterator[Part]:
        """Start watching one object, and give the objects that it leads to."""
        if is_authors(thing):
            yield from self._authors_parts(thing)
            return
        if isinstance(thing, MethodType | BuiltinFunctionType) and not _is_plain_function(thing):
            yield thing.__self__, what
            yield getattr(thing, "__func__", None), what
            return
        if isinstance(thing, Iterator):
            self._obstruct(f"{what} is an iterator, which cannot be snapshotted")
            return
        if not (is_authors(type(thing)) or self._is_harmless(_origin(thing), what)):
            return
        if isinstance(thing, type | ModuleType):
            if _origin(thing) == "longodds":
                self._watches.append(AttributesWatch(thing, f"the attribute {thing.__name__}."))
            return
        if isinstance(thing, dict | list | set | deque | bytearray | array):
            self._watches.append(ContentsWatch(thing, what))
        if isinstance(thing, dict | list | set | deque | tuple | frozenset):
            items = [*thing, *thing.values()] if isinstance(thing, dict) else thing
            yield from ((item, f"part of {what}") for item in items)
        if is_written_in_python(type(thing)) or is_authors(type(thing)):
            yield from self._attribute_parts(thing, f"{what}.")
            yield type(thing), what
        for name in (
            _WRAPPED if callable(thing) or isinstance(thing, property | classmethod) else ()
        ):
            yield getattr(thing, name, None), what

    def _authors_parts(self, thing: Any) -> Iterator[Part]:
        if isinstance(thing, type):
            self.classes.append(thing)
            yield from ((base, f"a base of {thing.__name__}") for base in thing.__bases__)
            yield from self._attribute_parts(thing, f"the class attribute {thing.__name__}.")
        else:
            yield from self._attribute_parts(thing, f"the attribute {thing.__name__}.")
        if isinstance(thing, FunctionType):
            self.functions.append(thing)
            yield from self._function_parts(thing)

    def _attribute_parts(self, thing: object, what: str) -> Iterator[Part]:
        self._watches.append(AttributesWatch(thing, what))
        for name, value in attributes_of(thing).items():
            is_method = isinstance(value, FunctionType) and not name.startswith("__annotate")
            if is_method or not name.startswith("__"):
                yield value, what + name

    def _function_parts(self, function: FunctionType) -> Iterator[Part]:
        names, code = function.__globals__, function.__code__
        for name, is_import, line in _names_in(code):
            where = f"{name}, on line {line}"
            if is_import:
                self._is_harmless(name, where)
            elif name in names or not hasattr(builtins, name):
                self._watches.append(GlobalWatch(names, name))
                value = names.get(name)
                is_code = isinstance(value, ModuleType) or callable(value)
                yield value, where if is_code else f"the global {name}"
            elif name in _OUTSIDE_BUILTINS:
                self._obstruct(f"the strategy uses {where}, which can reach outside the game")
        for default in [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]:
            yield default, f"a default argument of {function.__name__}"
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            what = f"{name}, in the closure of {function.__name__}"
            self._watches.append(watch := CellWatch(cell, what))
            yield watch.first, what

    def _is_harmless(self, module: str, what: str) -> bool:
        """Whether this comes from a harmless module. If not, that is an obstacle."""
        package = module.partition(".")[0].strip("_")
        self.modules.add(package)
        if package in _RANDOM_MODULES:
            self._obstruct(f"{USES_RANDOMNESS}, through {what}")
        elif package not in HARMLESS_MODULES:
            self._obstruct(
                f"the strategy uses {what}, and the module {package} is not known to be harmless"
            )
        return package in HARMLESS_MODULES


def _is_plain_function(function: MethodType | BuiltinFunctionType) -> bool:
    return isinstance(function.__self__, ModuleType | None)


def _origin(thing: object) -> str:
    """The package that a module, a class, a function or an object's class comes from."""
    if isinstance(thing, ModuleType):
        name = thing.__name__
    elif isinstance(thing, FunctionType):
        name = thing.__globals__.get("__name__", "")
    elif isinstance(thing, Random):
        name = "random"
    elif isinstance(thing, type | BuiltinFunctionType):
        name = thing.__module__ or "builtins"
    else:
        name = type(thing).__module__
    return name.partition(".")[0]


def is_authors(thing: object) -> bool:
    """Whether a class, a function or a module is a user's own: no part of Python or a package."""
    if not isinstance(thing, type | FunctionType | ModuleType):
        return False
    origin = _origin(thing)
    if isinstance(thing, type) and origin == "builtins":
        # So says a class that `exec` made outside any module.
        return thing is not object and is_written_in_python(thing)
    if origin == "longodds" or origin in sys.stdlib_module_names:
        return False
    path = getattr(sys.modules.get(origin), "__file__", None) or ".py"
    return origin == "__main__" or (path.endswith(".py") and "-packages" not in path)


def _names_in(code: CodeType) -> Iterator[tuple[str, bool, int | None]]:
    """Each global that some code uses and each module that it imports, with its line."""
    import dis  # Slow to load, and needed for users' code only.

    for instruction in dis.get_instructions(code):
        operation, line = instruction.opname, instruction.positions and instruction.positions.lineno
        if operation.endswith("_GLOBAL") or operation in ("LOAD_NAME", "IMPORT_NAME"):
            yield instruction.argval, operation == "IMPORT_NAME", line or None
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
