"""Names in a strategy that were meant to be the game's, such as `throwsLeft` for `throws_left`.

Python accepts such a name in silence, and the game never looks at it.
"""

import dis
import linecache
import re
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType
from typing import NamedTuple

_ENGINE = __name__.partition(".")[0]
# The names in the games' sources that differ from ours by more than their spelling.
_RENAMED = {"myState": "state", "rollThisDie": "is_held", "initialize": "__init__"}
_LIKE_INIT = re.compile(r"_*init_*|__(int|innit|inti)__", re.IGNORECASE)
_READS = {"LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR"}


class Misspelling(NamedTuple):
    line: int
    written: str
    meant: str

    @property
    def advice(self) -> str:
        return f"{self.written} has no effect on the game. Did you mean {self.meant}?"


def misspelt_names(strategy: type, base: type) -> list[str]:
    """A sentence for each misspelling, starting with its line."""
    return [f"Line {slip.line}: {slip.advice}" for slip in misspellings(strategy, base)]


def misspellings(strategy: type, base: type = object) -> list[Misspelling]:
    """What the author defines or assigns under another spelling of one of the game's names.

    A name that the author's code also reads is the author's own, and is left alone.
    """
    if not _is_users(strategy):
        return []
    beside = _defined_beside(strategy)
    classes = [*strategy.__mro__, *(value for value in beside if isinstance(value, type))]
    own_classes = [kind for kind in dict.fromkeys(classes) if _is_users(kind)]
    functions = [value for value in beside if isinstance(value, FunctionType)]
    functions += [method for kind in own_classes for method in _methods(kind)]
    assigned, read = _attributes_used(function.__code__ for function in functions)

    found = []
    for kind in own_classes:
        # A mixin's names end up in the strategy; any other class answers to its own bases.
        theirs = _games_names(strategy if kind in strategy.__mro__ else kind)
        for name in vars(kind).keys() - read:
            written = name.removeprefix(f"_{kind.__name__}")
            meant = meant_by(written, theirs)
            if meant and meant not in vars(kind):
                found.append(Misspelling(_line_of(kind, name), written, meant))
    theirs = _games_names(strategy) | set(dir(base))
    for name, line in assigned:
        if name not in read and (meant := meant_by(name, theirs - {"__init__"})):
            found.append(Misspelling(line, name, meant))
    return sorted(set(found))


def meant_by(written: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `written` spells in another way, if there is one."""
    names = set(names)
    if written in names or written.isupper():
        return None
    if meant := "__init__" if _LIKE_INIT.fullmatch(written) else _RENAMED.get(written):
        return meant if meant in names else None
    if written.startswith("_"):
        return None
    by_letters = {_letters(name): name for name in sorted(names) if not name.startswith("_")}
    return by_letters.get(_letters(written))


def code_within(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of the functions and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_within(constant)


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def _is_users(kind: type) -> bool:
    return kind is not object and kind.__module__.partition(".")[0] != _ENGINE


def _methods(kind: type) -> Iterator[FunctionType]:
    for value in vars(kind).values():
        if isinstance(value, property):
            yield from (part for part in (value.fget, value.fset) if isinstance(part, FunctionType))
        elif isinstance(value, staticmethod | classmethod):
            if isinstance(value.__func__, FunctionType):
                yield value.__func__
        elif isinstance(value, FunctionType):
            yield value


def _defined_beside(strategy: type) -> list[type | FunctionType]:
    """The functions and classes of the strategy's file that it may use: not other strategies."""
    game_class = [kind for kind in strategy.__mro__ if kind is not object][-1]
    listed = [part for value in vars(strategy).values() if type(value) is tuple for part in value]
    in_file = [value for method in _methods(strategy) for value in method.__globals__.values()]
    return [
        value
        for value in listed + in_file
        if isinstance(value, type | FunctionType)
        and value.__module__ == strategy.__module__
        and not (isinstance(value, type) and game_class in value.__mro__)
    ]


def _attributes_used(codes: Iterable[CodeType]) -> tuple[list[tuple[str, int]], set[str]]:
    """The attributes that are assigned, each with its line; and those that are read."""
    assigned, read = [], set()
    for outer in codes:
        for code in code_within(outer):
            for step in dis.get_instructions(code):
                if step.opname == "STORE_ATTR":
                    line = step.positions and step.positions.lineno
                    assigned.append((step.argval, line or code.co_firstlineno))
                # A method that passes the call on to `super()` is not thereby used.
                elif step.opname in _READS and step.argval != outer.co_name:
                    read.add(step.argval)
    return assigned, read


def _games_names(kind: type) -> set[str]:
    """What a class inherits from the engine, with the attributes that its constructors set."""
    names = set[str]()
    for base in kind.__mro__[:-1]:
        if not _is_users(base):
            starts = [method.__code__ for method in _methods(base) if method.__name__ == "__init__"]
            names |= {*vars(base), *(name for name, _ in _attributes_used(starts)[0])}
    return names


def _line_of(kind: type, name: str) -> int:
    value = vars(kind)[name]
    if isinstance(value, FunctionType):
        return value.__code__.co_firstlineno
    # Python keeps no line for a plain class attribute, so look for it in the text.
    for method in _methods(kind):
        for line, text in enumerate(linecache.getlines(method.__code__.co_filename), 1):
            if re.match(rf"\s+(def\s+)?{re.escape(name)}\s*[:=(]", text):
                return line
    return getattr(kind, "__firstlineno__", 1)
