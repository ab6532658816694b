"""Reading a user's strategy: its classes, its functions, and the lines on which names stand."""

import dis
from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import NamedTuple

from .origins import is_users

_READS = {"LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR"}


class AttributesUsed(NamedTuple):
    # Each with its line.
    assigned: list[tuple[str, int]]
    read: set[str]


def methods_of(kind: type) -> Iterator[FunctionType]:
    """The functions in a class's own body."""
    for value in vars(kind).values():
        parts = [value]
        if isinstance(value, property):
            parts = [value.fget, value.fset]
        elif isinstance(value, staticmethod | classmethod):
            parts = [value.__func__]
        yield from (part for part in parts if isinstance(part, FunctionType))


def own_classes(strategy: type) -> list[type]:
    """The strategy, its author's base classes, and the helper classes beside it."""
    beside = [value for value in _defined_beside(strategy) if isinstance(value, type)]
    return [kind for kind in dict.fromkeys([*strategy.__mro__, *beside]) if is_users(kind)]


def own_functions(strategy: type) -> list[FunctionType]:
    """The methods of those classes, and the helper functions beside them."""
    beside = [value for value in _defined_beside(strategy) if isinstance(value, FunctionType)]
    return beside + [method for kind in own_classes(strategy) for method in methods_of(kind)]


def attributes_used(functions: Iterable[FunctionType]) -> AttributesUsed:
    used = AttributesUsed([], set())
    for function in functions:
        for step, line in _steps(function.__code__):
            if step.opname == "STORE_ATTR":
                used.assigned.append((step.argval, line))
            # A method that passes the call on to `super()` is not thereby used.
            elif step.opname in _READS and step.argval != function.__name__:
                used.read.add(step.argval)
    return used


def mentions(code: CodeType, name: str) -> bool:
    """Whether it has the name in it, as an attribute or as text."""
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return name in code.co_names + code.co_consts or any(mentions(it, name) for it in inner)


def line_in(strategy: type, method: str, using: str | None = None) -> int | None:
    """The line on which the author's method first uses a name, or else on which it starts."""
    owner = next((kind for kind in strategy.__mro__ if method in vars(kind)), object)
    function = vars(owner).get(method)
    if not (is_users(owner) and isinstance(function, FunctionType)):
        return None
    lines = (line for step, line in _steps(function.__code__) if using and step.argval == using)
    return next(lines, function.__code__.co_firstlineno)


def at_line(line: int | None, note: str) -> str:
    """A note as the editor reads it: "Line 6: …"."""
    return f"Line {line}: {note}" if line else note[0].upper() + note[1:]


def _steps(code: CodeType) -> Iterator[tuple[dis.Instruction, int]]:
    """Each instruction with its line, those of inner functions and comprehensions too."""
    for step in dis.get_instructions(code):
        yield step, (step.positions and step.positions.lineno) or code.co_firstlineno
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _steps(constant)


def _defined_beside(strategy: type) -> list[type | FunctionType]:
    """The functions and classes of the strategy's file that it may use: not other strategies."""
    engines = tuple(kind for kind in strategy.__mro__[:-1] if not is_users(kind))
    listed = [part for value in vars(strategy).values() if type(value) is tuple for part in value]
    in_file = [value for method in methods_of(strategy) for value in method.__globals__.values()]
    return [
        value
        for value in listed + in_file
        if isinstance(value, type | FunctionType)
        and value.__module__ == strategy.__module__
        and not (isinstance(value, type) and issubclass(value, engines))
    ]


class GlobalUse(NamedTuple):
    name: str
    line: int | None
    assigns: bool = False


class ImportUse(NamedTuple):
    """`from ..a.b import c` has the module "a.b", the names `("c",)` and level 2."""

    module: str
    names: tuple[str, ...]
    level: int
    line: int | None


@lru_cache(maxsize=1024)
def uses_in(code: CodeType) -> tuple[GlobalUse | ImportUse, ...]:
    """Those of the functions and comprehensions inside it too."""
    uses: list[GlobalUse | ImportUse] = []
    steps = [it for it in _steps(code) if it[0].opname != "EXTENDED_ARG"]
    for place, (step, line) in enumerate(steps):
        if step.opname == "IMPORT_NAME":
            level, names = (earlier.argval for earlier, _ in steps[place - 2 : place])
            uses.append(ImportUse(step.argval, names or (), level, line))
        elif step.opname.endswith("_GLOBAL") or step.opname == "LOAD_NAME":
            uses.append(GlobalUse(step.argval, line, step.opname == "STORE_GLOBAL"))
    return tuple(uses)
