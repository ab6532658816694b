"""Hashable copies of objects: two snapshots are equal when the objects will behave alike."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Hashable, Iterable
from enum import Enum
from numbers import Number
from random import Random
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from ..errors import Unsolvable

Snapshot = Hashable

MOST_VALUES = 5_000
MOST_DEPTH = 60

# No value of one of these types equals a value of another (as 1, 1.0 and True would).
_PLAIN = frozenset({int, str, bytes, type(None)})
_CONSTANT = (Number, Enum, range, type, ModuleType)
_FUNCTIONS = frozenset({FunctionType, BuiltinFunctionType})
_HEAP_TYPE = 1 << 9
_COLLECTIONS = (list, tuple, set, frozenset, deque, bytearray)
_MAPPINGS = (dict, defaultdict, Counter, OrderedDict)

USES_RANDOMNESS = "the strategy makes random choices of its own"


class Snapshots:
    """Takes and restores snapshots. `shared` objects and `constant` types are never copied."""

    def __init__(self, shared: Iterable[object] = (), constant: tuple[type, ...] = ()) -> None:
        self._shared = {id(thing): thing for thing in shared}
        self._shared_snapshots = {key: ("shared", key) for key in self._shared}
        self._constant = constant + _CONSTANT
        self._is_constant: dict[type, bool] = {}
        self._slots: dict[type, tuple[str, ...]] = {}
        # How many values have been copied, as a measure of the work done.
        self.values = 0

    def take(self, thing: object) -> Snapshot:
        return self._freeze(thing, {}, 0)

    def restore(self, snapshot: Snapshot) -> Any:
        return self._thaw(snapshot, [])

    def values_by_attribute(self, snapshots: Iterable[Snapshot]) -> Counter[str]:
        """How many different values each attribute has among these objects."""
        values = defaultdict[str, set[Snapshot]](set)
        for snapshot in snapshots:
            for name, value in attributes_of(self.restore(snapshot)).items():
                values[name].add(self.take(value))
        return Counter({name: len(different) for name, different in values.items()})

    def _freeze(self, thing: Any, seen: dict[int, int], depth: int) -> Snapshot:
        kind: Any = type(thing)
        if kind in _PLAIN:
            plain: Snapshot = thing
            return plain
        if id(thing) in self._shared:
            return self._shared_snapshots[id(thing)]
        if id(thing) in seen:
            return "again", seen[id(thing)]
        if kind not in self._is_constant:
            self._is_constant[kind] = issubclass(kind, self._constant)
        if self._is_constant[kind] or (kind in _FUNCTIONS and _is_stateless_function(thing)):
            return "constant", kind, thing
        if depth > MOST_DEPTH or len(seen) > MOST_VALUES:
            raise Unsolvable("the strategy's memory is too large to snapshot")
        if kind is MethodType:
            return "method", thing.__func__, self._freeze(thing.__self__, seen, depth + 1)
        if kind is frozenset or (isinstance(thing, tuple) and not hasattr(thing, "__dict__")):
            return "fixed", kind, self._freeze_each(thing, seen, depth)
        seen[id(thing)] = len(seen)
        if kind in _COLLECTIONS:
            bound = thing.maxlen if kind is deque else None
            return "collection", kind, bound, self._freeze_each(thing, seen, depth)
        if kind in _MAPPINGS:
            factory = self._freeze(getattr(thing, "default_factory", None), seen, depth + 1)
            keys = self._freeze_each(thing, seen, depth)
            return "mapping", kind, factory, keys, self._freeze_each(thing.values(), seen, depth)
        attributes = getattr(thing, "__dict__", {})
        if slots := self._slots_of(kind):
            filled = {name: getattr(thing, name) for name in slots if hasattr(thing, name)}
            attributes = {**attributes, **filled}
        return (
            "object",
            kind,
            tuple(attributes),
            self._freeze_each(attributes.values(), seen, depth),
        )

    def _freeze_each(self, things: Any, seen: dict[int, int], depth: int) -> tuple[Snapshot, ...]:
        if len(things) > MOST_VALUES:
            raise Unsolvable("the strategy's memory is too large to snapshot")
        self.values += len(things)
        if _PLAIN.issuperset(map(type, things)):
            return tuple(things)
        shared = self._shared_snapshots
        return tuple(
            [
                part
                if type(part) in _PLAIN
                else shared.get(id(part)) or self._freeze(part, seen, depth + 1)
                for part in things
            ]
        )

    def _slots_of(self, kind: type) -> tuple[str, ...]:
        """The slots of a class written in Python; any other class keeps state out of sight."""
        if kind not in self._slots:
            if issubclass(kind, Random):
                raise Unsolvable(USES_RANDOMNESS)
            if not is_written_in_python(kind):
                name = "closure" if kind is FunctionType else kind.__name__
                raise Unsolvable(f"the strategy keeps a {name}, which cannot be snapshotted")
            self._slots[kind] = slot_names(kind)
        return self._slots[kind]

    def _thaw(self, frozen: Any, made: list[Any]) -> Any:
        if type(frozen) is not tuple:
            return frozen
        tag, kind = frozen[0], frozen[1]
        if tag == "shared":
            return self._shared[kind]
        if tag == "constant":
            return frozen[2]
        if tag == "again":
            return made[kind]
        if tag == "object":
            thing = SimpleNamespace() if kind is SimpleNamespace else object.__new__(kind)
            made.append(thing)
            pairs = zip(frozen[2], self._thaw_each(frozen[3], made), strict=True)
            if self._slots[kind]:
                for name, value in pairs:
                    object.__setattr__(thing, name, value)
            elif frozen[2]:
                vars(thing).update(pairs)
            return thing
        if tag == "method":
            return MethodType(kind, self._thaw(frozen[2], made))
        if tag == "fixed":
            items = self._thaw_each(frozen[2], made)
            return frozenset(items) if kind is frozenset else tuple.__new__(kind, items)
        return self._thaw_container(frozen, made)

    def _thaw_container(self, frozen: Any, made: list[Any]) -> Any:
        tag, kind, detail, *contents = frozen
        thing: Any = deque(maxlen=detail) if kind is deque else kind()
        made.append(thing)
        if tag == "collection":
            (thing.update if kind is set else thing.extend)(self._thaw_each(contents[0], made))
            return thing
        if kind is defaultdict:
            thing.default_factory = self._thaw(detail, made)
        keys, values = (self._thaw_each(part, made) for part in contents)
        for key, value in zip(keys, values, strict=True):
            thing[key] = value
        return thing

    def _thaw_each(self, frozen: tuple[Any, ...], made: list[Any]) -> list[Any]:
        return [self._thaw(it, made) if type(it) is tuple else it for it in frozen]


def is_written_in_python(kind: type) -> bool:
    """Whether all the state of such an object is in its attributes."""
    return kind is SimpleNamespace or all(
        base.__flags__ & _HEAP_TYPE and not isinstance(vars(base).get("__new__"), type(len))
        for base in kind.__mro__[:-1]
    )


def attributes_of(thing: object) -> dict[str, Any]:
    attributes = dict(getattr(thing, "__dict__", {}))
    if not isinstance(thing, type) and hasattr(thing, "__slots__"):
        slots = (name for name in slot_names(type(thing)) if hasattr(thing, name))
        attributes.update((name, getattr(thing, name)) for name in slots)
    return attributes


def slot_names(kind: type) -> tuple[str, ...]:
    return tuple(
        name
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if type(member).__name__ == "member_descriptor"
    )


def _is_stateless_function(thing: object) -> bool:
    if isinstance(thing, BuiltinFunctionType):
        return isinstance(thing.__self__, ModuleType)
    return isinstance(thing, FunctionType) and not (thing.__closure__ or thing.__defaults__)
