"""All that some code can reach, found by following the names in it, with a watch on each place."""

import builtins
import random
import sys
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, MutableMapping
from dataclasses import MISSING
from functools import cached_property
from importlib import __import__ as run_import
from io import IOBase
from numbers import Number
from operator import ne
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, TypeGuard

from ..probability.rng import ENTROPY
from .caches import Cache, CachedFunction
from .origins import (
    ENGINE,
    HARMLESS_MODULES,
    RANDOM_MODULES,
    is_authors,
    is_authors_package,
    is_made_for_a_dataclass,
    origin_of,
)
from .own_code import GlobalUse, ImportUse, attributes_used, uses_in
from .snapshots import USES_RANDOMNESS, attributes_of, is_written_in_python
from .watches import (
    AttributesWatch,
    ContentsWatch,
    GroupWatch,
    Watch,
    attribute_watch,
    cell_watch,
    global_watch,
)

CONTAINERS = (dict, list, set, deque, bytearray, array)
_REACH_ANY_GLOBAL = frozenset({"eval", "exec", "globals"})
_OUTSIDE_BUILTINS = _REACH_ANY_GLOBAL | {"open", "input", "id", "hash", "__import__"}
_WRAPPED = ("__func__", "__wrapped__", "fget", "fset", "func", "args", "keywords")
_WRAPPERS = (property, classmethod, cached_property)
_PLAIN = (int, str, float, bytes, type(None))
_DATA = (*_PLAIN, Number, tuple, *CONTAINERS, MutableMapping)
_MOST_OBJECTS = 20_000

Namespace = dict[str, Any]
# An object, and the words for the place in which it was found.
Part = tuple[object, str]


class Reach:
    """The code of the package `home` counts as the author's. Things `apart` are not followed."""

    def __init__(self, home: str = "", apart: Iterable[object] = ()) -> None:
        self.objects: list[object] = []
        self.classes: list[type] = []
        self.functions: list[FunctionType] = []
        self.helpers: list[ModuleType] = []
        self.globals: list[tuple[Namespace, str]] = []
        self.watches: list[Watch] = []
        self.random_sources: list[Watch] = []
        self.caches: list[Cache] = []
        # Where an iterator is kept: no watch can see inside one.
        self.iterator: str | None = None
        # Where a library's object is kept that no watch can see inside. It may be a random source.
        self.sealed: str | None = None
        # The first reason found why the code may not do the same thing twice.
        self.outside: str | None = None
        self.is_complete = True
        self._home = home
        self._seen = {id(ENTROPY), *map(id, apart)}
        self._seen_globals: set[tuple[int, str]] = set()

    def follow(self, parts: Iterable[Part]) -> None:
        pending = deque(parts)
        while pending:
            thing, what = pending.popleft()
            if id(thing) in self._seen or isinstance(thing, (*_PLAIN, Number)):
                continue
            if len(self.objects) == _MOST_OBJECTS:
                self.is_complete = False
                return
            self._seen.add(id(thing))
            self.objects.append(thing)
            pending += self._parts(thing, what)

    def follow_use(self, names: Namespace, use: GlobalUse | ImportUse) -> None:
        self.follow(self._used_parts(names, use))

    def watch_shared(self, things: Iterable[Part]) -> None:
        """Watch things of the engine's that outlive a game, and follow what was put on them."""
        things = list(things)
        self.watches.append(GroupWatch(things))
        for thing, what in things:
            self.follow(self._added_parts(thing, what))

    def watch_libraries(self) -> None:
        """Watch what the code followed so far may keep on a library's modules and classes."""
        libraries = [thing for thing in self.objects if self._is_library_code(thing)]
        if not libraries:
            return
        used = attributes_used(self.functions)
        names = sorted(used.read | {name for name, _ in used.assigned})
        for library in libraries:
            live, what = vars(library), f"the attribute {library.__name__}."
            # Only data: the engine itself swaps such things as `sys.stdout` while a job runs.
            data = {it: live.get(it) for it in names if isinstance(live.get(it), _DATA)}
            self.watches += [attribute_watch(library, name, what + name) for name in data]
            self.follow(_containers_among(data, what))

    def _is_library_code(self, thing: object) -> TypeGuard[type | ModuleType]:
        is_code = isinstance(thing, type | ModuleType) and thing is not object
        return is_code and not self._is_own(thing) and origin_of(thing) != ENGINE

    def _is_own(self, thing: object) -> bool:
        is_code = isinstance(thing, type | FunctionType | ModuleType)
        return is_code and (is_authors(thing) or origin_of(thing) == self._home)

    def _parts(self, thing: Any, what: str) -> Iterator[Part]:
        """Start watching one object, and give the objects that it leads to."""
        if self._is_own(thing):
            yield from self._authors_parts(thing)
        elif isinstance(thing, MethodType | BuiltinFunctionType) and not _is_plain_function(thing):
            yield thing.__self__, what
            yield getattr(thing, "__func__", None), what
        elif isinstance(thing, random.Random):
            self._is_harmless("random", what)
            if _has_own_state(thing):
                self.random_sources.append(Watch(what, thing.getstate, thing.setstate, ne))
        elif _is_opaque_iterator(thing):
            self.iterator = self.iterator or what
        elif not (self._is_own(type(thing)) or self._is_harmless(origin_of(thing), what)):
            yield from self._library_object_parts(thing, what)
        elif not isinstance(thing, type | ModuleType):
            yield from self._instance_parts(thing, what)
        elif origin_of(thing) == ENGINE:
            self.watch_shared([(thing, f"the attribute {thing.__name__}.")])
            bases = getattr(thing, "__bases__", ())
            yield from ((base, what) for base in bases if origin_of(base) == ENGINE)

    def _library_object_parts(self, thing: Any, what: str) -> Iterator[Part]:
        """The data in something like a `Queue`, but not its locks, streams or other machinery."""
        if hasattr(type(thing), "setflags") and thing.ndim and thing.flags.writeable:
            self.watches.append(ContentsWatch(thing, what))  # An array of NumPy's.
        elif not is_written_in_python(type(thing)):
            if not (callable(thing) or isinstance(thing, ModuleType)):
                self.sealed = self.sealed or what
        elif origin_of(thing) != "logging":  # A log is meant to outlast the session.
            self.watches.append(watch := AttributesWatch(thing, f"{what}."))
            yield from _containers_among(watch.first, f"{what}.")

    def _instance_parts(self, thing: Any, what: str) -> Iterator[Part]:
        if isinstance(thing, CONTAINERS):
            self.watches.append(ContentsWatch(thing, what))
        if isinstance(thing, dict | list | set | deque | tuple | frozenset):
            items = [*thing, *thing.values()] if isinstance(thing, dict) else thing
            yield from ((item, f"part of {what}") for item in items if type(item) not in _PLAIN)
        if is_written_in_python(type(thing)) or self._is_own(type(thing)):
            yield from self._attribute_parts(thing, f"{what}.")
            yield type(thing), what
        if isinstance(thing, CachedFunction):
            self.caches.append(found := Cache(thing, what))
            if not found.began_empty:
                yield from ((held, f"the cache of {what}") for held in found.contents())
        if callable(thing) or isinstance(thing, _WRAPPERS):
            yield from ((getattr(thing, name, None), what) for name in _WRAPPED)

    def _authors_parts(self, thing: Any) -> Iterator[Part]:
        if isinstance(thing, type):
            self.classes.append(thing)
            yield from ((base, f"a base of {thing.__name__}") for base in thing.__bases__)
            yield from self._attribute_parts(thing, f"the class attribute {thing.__name__}.")
            for field in vars(thing).get("__dataclass_fields__", {}).values():
                for default in (field.default, field.default_factory):
                    if default is not MISSING:
                        yield default, f"the default of {thing.__name__}.{field.name}"
            return
        yield from self._attribute_parts(thing, f"the attribute {thing.__name__}.")
        if isinstance(thing, FunctionType):
            self.functions.append(thing)
            yield from self._function_parts(thing)
        else:
            self.helpers.append(thing)
            self.globals += [(vars(thing), name) for name in vars(thing)]

    def _attribute_parts(self, thing: object, what: str) -> Iterator[Part]:
        self.watches.append(AttributesWatch(thing, what))
        for name, value in attributes_of(thing).items():
            is_method = isinstance(value, FunctionType) and not name.startswith("__annotate")
            if (is_method and not is_made_for_a_dataclass(value)) or not name.startswith("__"):
                yield value, what + name

    def _added_parts(self, thing: object, what: str) -> Iterator[Part]:
        """What the author may have put on something of the engine's."""
        for name, value in vars(thing).items():
            if type(value) in (*_PLAIN, bool, tuple):
                continue
            is_data = isinstance(value, (*CONTAINERS, Iterator)) and not name.startswith("_")
            if is_data or (
                not name.startswith("__") and any(map(is_authors, (value, type(value))))
            ):
                yield value, what + name

    def _function_parts(self, function: FunctionType) -> Iterator[Part]:
        code = function.__code__
        for use in uses_in(code):
            # Only sets and dictionaries see the answer of such a method.
            if (code.co_name, use[0]) != ("__hash__", "hash"):
                yield from self._used_parts(function.__globals__, use)
        for default in [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]:
            yield default, f"a default argument of {function.__name__}"
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            what = f"{name}, in the closure of {function.__name__}"
            self.watches.append(watch := cell_watch(cell, what))
            yield watch.first, what

    def _used_parts(self, names: Namespace, use: GlobalUse | ImportUse) -> Iterator[Part]:
        if isinstance(use, ImportUse):
            yield from self._imported_parts(names, use)
            return
        name, where = use.name, f"{use.name}, on line {use.line}"
        if name in names or use.assigns or not hasattr(builtins, name):
            if (id(names), name) not in self._seen_globals:
                self._seen_globals.add((id(names), name))
                self.globals.append((names, name))
                self.watches.append(global_watch(names, name))
                value = names.get(name)
                is_code = isinstance(value, ModuleType) or callable(value)
                yield value, where if is_code else f"the global {name}"
        elif name in _OUTSIDE_BUILTINS:
            self._goes_outside(f"the strategy uses {where}, which can reach outside the game")
            if name in _REACH_ANY_GLOBAL:
                self.watches.append(ContentsWatch(names, "its globals"))
                for other, value in names.items():
                    if isinstance(value, CONTAINERS) and not other.startswith("_"):
                        yield value, f"the global {other}"

    def _imported_parts(self, names: Namespace, use: ImportUse) -> Iterator[Part]:
        """A helper that is imported late is imported now, so that its first state is seen."""
        where = f"{use.module or use.names[0]}, on line {use.line}"
        if not (use.level or is_authors_package(use.module.partition(".")[0])):
            self._is_harmless(use.module, where)
            return
        try:
            yield run_import(use.module, names, None, use.names, use.level), where
        except Exception:
            # If the strategy ever gets to that line, the error is reported from there.
            self._goes_outside(f"the strategy uses {where}, which cannot be imported")

    def _is_harmless(self, module: str, what: str) -> bool:
        package = module.partition(".")[0].strip("_")
        if package in RANDOM_MODULES:
            self._goes_outside(f"{USES_RANDOMNESS}, through {what}")
        elif package not in HARMLESS_MODULES:
            self._goes_outside(
                f"the strategy uses {what}, and the module {package} is not known to be harmless"
            )
        return package in HARMLESS_MODULES

    def _goes_outside(self, reason: str) -> None:
        self.outside = self.outside or reason


def namespace_of(kind: type) -> Namespace:
    """The globals of the module that defined a class."""
    return getattr(sys.modules.get(kind.__module__), "__dict__", {})


def _containers_among(attributes: Namespace, what: str) -> Iterator[Part]:
    for name, value in attributes.items():
        # To put back the table of modules would undo the engine's own late imports.
        if isinstance(value, (*CONTAINERS, MutableMapping)) and value is not sys.modules:
            yield value, what + name


def _is_plain_function(function: MethodType | BuiltinFunctionType) -> bool:
    return isinstance(function.__self__, ModuleType | None)


def _is_opaque_iterator(thing: object) -> bool:
    """A file is an iterator too, but a strategy that writes a log keeps no memory in it."""
    is_hidden = isinstance(thing, Iterator) and not is_written_in_python(type(thing))
    return is_hidden and not isinstance(thing, IOBase)


def _has_own_state(source: random.Random) -> bool:
    """The source behind the module's functions has its state looked after by `OwnRandom`."""
    is_the_modules = source.getstate == random.getstate
    return not (is_the_modules or isinstance(source, random.SystemRandom))
