"""Names in a strategy that were meant to be the game's, such as `throwsLeft` or `evalute`.

Python accepts such a name in silence, and the game never looks at it.
"""

import linecache
import re
from collections.abc import Iterable
from types import FunctionType
from typing import NamedTuple

from .origins import is_users
from .own_code import attributes_used, methods_of, own_classes, own_functions

# The names in the games' sources that differ from ours by more than their spelling.
_RENAMED = {"myState": "state", "rollThisDie": "is_held", "initialize": "__init__"}
_LIKE_INIT = re.compile(r"_*init_*|__(int|innit|inti)__", re.IGNORECASE)
# How alike two names must be, as difflib measures it. A method that nothing calls is suspect
# already, so less will do for it: `won` is 0.67 of `win`.
_ALIKE, _ALIKE_FOR_A_METHOD = 0.85, 0.65


class Misspelling(NamedTuple):
    line: int
    written: str
    meant: str


def misspelt_names(strategy: type, base: type) -> list[str]:
    """A sentence for each misspelling, starting with its line."""
    return [
        f"Line {line}: {written} has no effect on the game. Did you mean {meant}?"
        for line, written, meant in misspellings(strategy, base)
    ]


def misspellings(strategy: type, base: type = object) -> list[Misspelling]:
    """What the author defines or assigns under another spelling of one of the game's names.

    A name that the author's code also reads is the author's own, and is left alone.
    """
    if not is_users(strategy):
        return []
    assigned, read = attributes_used(own_functions(strategy))
    found = []
    for kind in own_classes(strategy):
        # A mixin's names end up in the strategy; any other class answers to its own bases.
        heir = strategy if kind in strategy.__mro__ else kind
        theirs = games_names(heir)
        for name in vars(kind).keys() - read:
            written = name.removeprefix(f"_{kind.__name__}")
            meant = meant_by(written, theirs)
            if not meant and isinstance(vars(kind)[name], FunctionType):
                meant = _method_meant_by(written, theirs, heir)
            if meant and meant not in vars(kind):
                found.append(Misspelling(line_of(kind, name), written, meant))
    theirs = games_names(strategy) | set(dir(base))
    values = {name for name in theirs if not callable(getattr(strategy, name, None))}
    for name, line in assigned:
        if name in read or name in theirs:
            continue
        if meant := meant_by(name, theirs - {"__init__"}) or nearest(name, values):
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


def nearest(written: str, names: Iterable[str], least: float = _ALIKE) -> str | None:
    """The public one of `names` that `written` is a letter or two away from, if there is one."""
    from difflib import get_close_matches  # Slow to load, and only for users' classes.

    if written.startswith("_") or written.isupper():
        return None
    by_letters = {_letters(name): name for name in sorted(names) if not name.startswith("_")}
    close = get_close_matches(_letters(written), by_letters, n=1, cutoff=least)
    return by_letters[close[0]] if close else None


def _method_meant_by(written: str, theirs: set[str], kind: type) -> str | None:
    if written in theirs:
        return None
    methods = [name for name in theirs if isinstance(getattr(kind, name, None), FunctionType)]
    same_start = [name for name in methods if name[0] == written[0]]
    return nearest(written, methods) or nearest(written, same_start, _ALIKE_FOR_A_METHOD)


def games_names(kind: type) -> set[str]:
    """What a class inherits from the engine, with the attributes that its constructors set."""
    names = set[str]()
    for base in kind.__mro__[:-1]:
        if not is_users(base):
            starts = [method for method in methods_of(base) if method.__name__ == "__init__"]
            names |= {*vars(base), *(name for name, _ in attributes_used(starts).assigned)}
    return names


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def line_of(kind: type, name: str) -> int:
    """The line on which a class's body defines a name."""
    value = vars(kind)[name]
    if isinstance(value, FunctionType):
        return value.__code__.co_firstlineno
    # Python keeps no line for a plain class attribute, so look for it in the text.
    for method in methods_of(kind):
        for line, text in enumerate(linecache.getlines(method.__code__.co_filename), 1):
            if re.match(rf"\s+(def\s+)?{re.escape(name)}\s*[:=(]", text):
                return line
    return getattr(kind, "__firstlineno__", 1)
