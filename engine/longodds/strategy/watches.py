"""The places in which code can keep a value. Each can tell if it has changed, and be put back."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from operator import is_not
from types import CellType
from typing import Any

from .snapshots import attributes_of

_ABSENT = object()


def _differ(now: Any, before: Any) -> bool:
    try:
        return now is not before and bool(now != before)
    except Exception:
        return True  # Arrays, for one, cannot say whether they are equal.


class Watch:
    """`read` gives what the place holds, or a copy, and `write` puts that there again."""

    def __init__(
        self,
        what: str,
        read: Callable[[], Any],
        write: Callable[[Any], object],
        differ: Callable[[Any, Any], bool] = is_not,
    ) -> None:
        self.what, self.read, self.write, self._differ = what, read, write, differ
        self.first = read()

    def change(self) -> str | None:
        """What has changed since the watch began, in words; `None` if nothing has."""
        return self.what if self._differ(self.read(), self.first) else None


def global_watch(names: dict[str, Any], name: str) -> Watch:
    def write(value: object) -> object:
        return names.pop(name, None) if value is _ABSENT else names.update({name: value})

    return Watch(f"the global {name}", partial(names.get, name, _ABSENT), write)


def attribute_watch(library: object, name: str, what: str) -> Watch:
    """For a module or a class whose other attributes are its library's own business."""

    def write(value: object) -> None:
        return delattr(library, name) if value is _ABSENT else setattr(library, name, value)

    return Watch(what, partial(vars(library).get, name, _ABSENT), write)


def cell_watch(cell: CellType, what: str) -> Watch:
    """For a variable of an enclosing function."""

    def read() -> object:
        try:
            return cell.cell_contents
        except ValueError:
            return _ABSENT

    def write(value: object) -> None:
        if value is _ABSENT:
            del cell.cell_contents
        else:
            cell.cell_contents = value

    return Watch(what, read, write)


class ContentsWatch(Watch):
    """The items of a list, a dictionary, a set or the like."""

    def __init__(self, items: Any, what: str) -> None:
        # A subclass may take other arguments than its base, so it is copied as that base.
        base: Any = next((it for it in (dict, list, set, deque) if isinstance(items, it)), copy)
        self._items = items
        super().__init__(what, partial(base, items), self._write)

    def change(self) -> str | None:
        return self.what if _differ(self._items, self.first) else None

    def _write(self, contents: Any) -> None:
        items = self._items
        if isinstance(items, dict | set | deque):
            items.clear()
            (items.extend if isinstance(items, deque) else items.update)(contents)
        else:
            items[:] = contents


class AttributesWatch(Watch):
    """The attributes of an object, class, function or module. A name completes `what`."""

    def __init__(self, thing: object, what: str) -> None:
        self._thing = thing
        super().__init__(what, partial(attributes_of, thing), self._write)

    def change(self) -> str | None:
        now = self.read()
        names = _unlike(now, self.first) if _differ(now, self.first) else None
        return self.what + names[0] if names else None

    def _write(self, attributes: dict[str, Any]) -> None:
        # Through the base class, since a frozen dataclass refuses the usual way.
        base: Any = type if isinstance(self._thing, type) else object
        for name in _unlike(self.read(), attributes):
            if name in attributes:
                base.__setattr__(self._thing, name, attributes[name])
            else:
                base.__delattr__(self._thing, name)


def _unlike(one: dict[str, Any], other: dict[str, Any]) -> list[str]:
    # Python adds some names of its own, as when an object is first copied.
    names = (name for name in other | one if not name.startswith("__"))
    return [name for name in names if one.get(name, _ABSENT) is not other.get(name, _ABSENT)]


class GroupWatch(Watch):
    """The attributes of many things that seldom change, all checked by one comparison."""

    def __init__(self, things: Sequence[tuple[object, str]]) -> None:
        self._watches = [AttributesWatch(thing, what) for thing, what in things]
        self._live = [vars(thing) for thing, _ in things]
        super().__init__("", lambda: [watch.read() for watch in self._watches], self._write)
        self._unchanged = self.first

    def change(self) -> str | None:
        if not _differ(self._live, self._unchanged):
            return None
        if not (changed := next(filter(None, (it.change() for it in self._watches)), None)):
            self._unchanged = self.read()  # Only Python's own names were added.
        return changed

    def _write(self, attributes: list[dict[str, Any]]) -> None:
        for watch, own, live in zip(self._watches, attributes, self._live, strict=True):
            if _differ(live, own):
                watch.write(own)
