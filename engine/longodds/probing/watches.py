"""The places in which code can keep a value. Each can tell if it has changed, and be put back."""

from collections import deque
from copy import copy
from types import CellType
from typing import Any, Protocol

from .snapshots import slot_names

_ABSENT = object()


class Watch(Protocol):
    def change(self) -> str | None:
        """What has changed since the watch began, in words; `None` if nothing has."""

    def put_back(self) -> None: ...


def _differ(now: Any, before: Any) -> bool:
    try:
        return now is not before and bool(now != before)
    except Exception:
        return True  # Arrays, for one, cannot say whether they are equal.


def attributes_of(thing: object) -> dict[str, Any]:
    attributes = dict(getattr(thing, "__dict__", {}))
    if not isinstance(thing, type):
        slots = (name for name in slot_names(type(thing)) if hasattr(thing, name))
        attributes.update((name, getattr(thing, name)) for name in slots)
    return attributes


class GlobalWatch:
    def __init__(self, names: dict[str, Any], name: str) -> None:
        self._names, self._name, self._first = names, name, names.get(name, _ABSENT)

    def change(self) -> str | None:
        changed = self._names.get(self._name, _ABSENT) is not self._first
        return f"the global {self._name}" if changed else None

    def put_back(self) -> None:
        if self._first is _ABSENT:
            del self._names[self._name]
        else:
            self._names[self._name] = self._first


class CellWatch:
    """A variable of an enclosing function."""

    def __init__(self, cell: CellType, what: str) -> None:
        self._cell, self._what = cell, what
        self.first = self._read()

    def _read(self) -> object:
        try:
            return self._cell.cell_contents
        except ValueError:
            return _ABSENT

    def change(self) -> str | None:
        return None if self._read() is self.first else self._what

    def put_back(self) -> None:
        if self.first is _ABSENT:
            del self._cell.cell_contents
        else:
            self._cell.cell_contents = self.first


class AttributesWatch:
    """The attributes of an object, class, function or module. A name completes `what`."""

    def __init__(self, thing: object, what: str) -> None:
        self._thing, self._what, self._first = thing, what, attributes_of(thing)

    def _changed_names(self) -> list[str]:
        now, first = attributes_of(self._thing), self._first
        if not _differ(now, first):
            return []
        # Python adds some names of its own, as when an object is first copied.
        names = (name for name in first | now if not name.startswith("__"))
        return [name for name in names if now.get(name, _ABSENT) is not first.get(name, _ABSENT)]

    def change(self) -> str | None:
        names = self._changed_names()
        return self._what + names[0] if names else None

    def put_back(self) -> None:
        # Through the base class, since a frozen dataclass refuses the usual way.
        base: Any = type if isinstance(self._thing, type) else object
        for name in self._changed_names():
            if name in self._first:
                base.__setattr__(self._thing, name, self._first[name])
            else:
                base.__delattr__(self._thing, name)


class ContentsWatch:
    """The items of a list, a dictionary, a set or the like."""

    def __init__(self, items: Any, what: str) -> None:
        self._items, self._what, self._first = items, what, copy(items)

    def change(self) -> str | None:
        return self._what if _differ(self._items, self._first) else None

    def put_back(self) -> None:
        items = self._items
        if isinstance(items, dict | set):
            items.clear()
            items.update(self._first)
        elif isinstance(items, deque):
            items.clear()
            items.extend(self._first)
        else:
            items[:] = self._first
