"""The places in which code can keep a value. Each can tell if it has changed, and be put back."""

from collections import deque
from collections.abc import Iterable
from copy import copy
from random import Random
from types import CellType
from typing import Any, Protocol

from .snapshots import attributes_of

_ABSENT = object()


class Watch(Protocol):
    # What the place held when the watch began: `write(first)` puts it back.
    first: Any

    def change(self) -> str | None:
        """What has changed since the watch began, in words; `None` if nothing has."""

    def read(self) -> Any: ...

    def write(self, value: Any, /) -> None: ...


def _differ(now: Any, before: Any) -> bool:
    try:
        return now is not before and bool(now != before)
    except Exception:
        return True  # Arrays, for one, cannot say whether they are equal.


class GlobalWatch:
    def __init__(self, names: dict[str, Any], name: str) -> None:
        self._names, self._name = names, name
        self.first = self.read()

    def change(self) -> str | None:
        changed = self._names.get(self._name, _ABSENT) is not self.first
        return f"the global {self._name}" if changed else None

    def read(self) -> Any:
        return self._names.get(self._name, _ABSENT)

    def write(self, value: object) -> None:
        if value is _ABSENT:
            self._names.pop(self._name, None)
        else:
            self._names[self._name] = value


class CellWatch:
    """A variable of an enclosing function."""

    def __init__(self, cell: CellType, what: str) -> None:
        self._cell, self._what = cell, what
        self.first = self.read()

    def change(self) -> str | None:
        return None if self.read() is self.first else self._what

    def read(self) -> Any:
        try:
            return self._cell.cell_contents
        except ValueError:
            return _ABSENT

    def write(self, value: object) -> None:
        if value is _ABSENT:
            del self._cell.cell_contents
        else:
            self._cell.cell_contents = value


def _is_not_special(name: str) -> bool:
    # Python adds some names of its own, as when an object is first copied.
    return not name.startswith("__")


class AttributesWatch:
    """The attributes of an object, class, function or module. A name completes `what`."""

    def __init__(self, thing: object, what: str) -> None:
        self._thing, self._what = thing, what
        self.first = self.read()

    def change(self) -> str | None:
        now = self.read()
        names = self._unlike(now, self.first) if _differ(now, self.first) else None
        return self._what + names[0] if names else None

    def read(self) -> Any:
        return attributes_of(self._thing)

    def write(self, attributes: dict[str, Any]) -> None:
        # Through the base class, since a frozen dataclass refuses the usual way.
        base: Any = type if isinstance(self._thing, type) else object
        for name in self._unlike(self.read(), attributes):
            if name in attributes:
                base.__setattr__(self._thing, name, attributes[name])
            else:
                base.__delattr__(self._thing, name)

    def _unlike(self, one: dict[str, Any], other: dict[str, Any]) -> list[str]:
        names = filter(_is_not_special, other | one)
        return [name for name in names if one.get(name, _ABSENT) is not other.get(name, _ABSENT)]


class NamedAttributesWatch(AttributesWatch):
    """Only some attributes of a module or class, whose others are its library's own business."""

    def __init__(self, thing: object, what: str, names: Iterable[str]) -> None:
        self._live, self._names = vars(thing), tuple(names)
        super().__init__(thing, what)

    def read(self) -> Any:
        return {name: self._live[name] for name in self._names if name in self._live}


class GroupWatch:
    """The attributes of many things that seldom change, all checked by one comparison."""

    def __init__(self, things: Iterable[tuple[object, str]]) -> None:
        things = list(things)
        self._watches = [AttributesWatch(thing, what) for thing, what in things]
        self._live = [vars(thing) for thing, _ in things]
        self.first = self._unchanged = self.read()

    def change(self) -> str | None:
        if not _differ(self._live, self._unchanged):
            return None
        for watch in self._watches:
            if changed := watch.change():
                return changed
        self._unchanged = self.read()  # Only Python's own names were added.
        return None

    def read(self) -> Any:
        return [watch.read() for watch in self._watches]

    def write(self, attributes: list[dict[str, Any]]) -> None:
        for watch, own, live in zip(self._watches, attributes, self._live, strict=True):
            if _differ(live, own):
                watch.write(own)


class ContentsWatch:
    """The items of a list, a dictionary, a set or the like."""

    def __init__(self, items: Any, what: str) -> None:
        self._items, self._what = items, what
        self.first = self.read()

    def change(self) -> str | None:
        return self._what if _differ(self._items, self.first) else None

    def read(self) -> Any:
        # A subclass may take other arguments than its base, so it is copied as that base.
        for kind in (dict, list, set, deque):
            if isinstance(self._items, kind):
                return kind(self._items)
        return copy(self._items)

    def write(self, contents: Any) -> None:
        items = self._items
        if isinstance(items, dict | set):
            items.clear()
            items.update(contents)
        elif isinstance(items, deque):
            items.clear()
            items.extend(contents)
        else:
            items[:] = contents


class RandomWatch:
    """How far a `random.Random` has got."""

    def __init__(self, source: Random, what: str) -> None:
        self._source, self._what = source, what
        self.first = self.read()

    def change(self) -> str | None:
        return None if self.read() == self.first else self._what

    def read(self) -> Any:
        return self._source.getstate()

    def write(self, state: Any) -> None:
        self._source.setstate(state)
