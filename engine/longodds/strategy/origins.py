"""Where code comes from: its author, the engine, or a module that may or may not be harmless."""

import sys
from importlib.util import find_spec
from random import Random
from types import BuiltinFunctionType, FunctionType, ModuleType

from .snapshots import is_written_in_python

ENGINE = "longodds"
# Modules whose answers depend on their arguments alone. Any other may not, so it means an estimate.
HARMLESS_MODULES = frozenset(
    "abc array bisect builtins cmath collections contextlib copy dataclasses decimal enum "  # noqa: SIM905
    "fractions functools future heapq itertools json longodds math numbers operator pprint re "
    "reprlib statistics string textwrap types typing".split()
)
RANDOM_MODULES = frozenset({"random", "secrets", "uuid"})


def origin_of(thing: object) -> str:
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


def is_users(kind: type) -> bool:
    return kind is not object and kind.__module__.partition(".")[0] != ENGINE


def is_authors(thing: object) -> bool:
    """Whether a class, a function or a module is a user's own: no part of Python or a package."""
    if not isinstance(thing, type | FunctionType | ModuleType):
        return False
    origin = origin_of(thing)
    if isinstance(thing, type) and origin == "builtins":
        # So says a class that `exec` made outside any module.
        return thing is not object and is_written_in_python(thing)
    if origin == ENGINE or origin in sys.stdlib_module_names:
        return False
    path = getattr(sys.modules.get(origin), "__file__", None) or ".py"
    return origin == "__main__" or _is_authors_file(path)


def is_authors_package(name: str) -> bool:
    """The same for a package's name, without importing it."""
    if name in sys.modules:
        return is_authors(sys.modules[name])
    if name in sys.stdlib_module_names or not (found := find_spec(name)):
        return False
    return _is_authors_file(found.origin or ".py")


def is_made_for_a_dataclass(method: object) -> bool:
    """Whether `dataclass` wrote this method, which then only stores, shows or compares fields."""
    method = getattr(method, "__wrapped__", method) if isinstance(method, FunctionType) else None
    return isinstance(method, FunctionType) and (
        method.__code__.co_qualname.startswith("__create_fn__")
        or origin_of(method) == "dataclasses"
    )


def _is_authors_file(path: str) -> bool:
    return path.endswith(".py") and "-packages" not in path
