"""Checks on what a strategy's code can reach: its bases, class attributes, globals and modules.

`idioms` reads names. These make sure that no name has been given another meaning, and that nothing
which can see the order of the dice has been given another name.
"""

from collections.abc import Iterator
from types import BuiltinFunctionType, FunctionType, ModuleType, WrapperDescriptorType

from ....strategy.origins import is_authors, is_made_for_a_dataclass
from ....strategy.surroundings import Surroundings
from ...game import ShipCaptainCrew
from ...strategies import STRATEGIES
from .doubt import OrderDoubt
from .idioms import ENGINE_NAMES, REFLECTION, SAFE_MODULES, own_names
from .source import Sources

_ENGINE_CLASSES = [entry.kind for entry in STRATEGIES.values()]
_SAFE_ORIGINS = SAFE_MODULES | {"builtins", "typing"}
# Python calls other special methods unasked, so a loop that only seems to read could run them.
_SPECIAL_METHODS = {"__init__", "__repr__", "__str__"}
_MADE_FOR_A_NAMED_TUPLE = {"__new__", "__getnewargs__", "__replace__"}
_MADE_FOR_ANY_CLASS = ("__dict__", "__weakref__", "__annotate")


def doubts_about_bases(strategy: type, sources: Sources) -> Iterator[OrderDoubt]:
    for base in strategy.__mro__[:-1]:
        if base in _ENGINE_CLASSES:
            for name, value in vars(base).items():
                if is_authors(value):
                    reason = f"{name} has been put into {base.__name__} itself"
                    yield OrderDoubt(reason, _line_of(name, value, sources))
        elif not is_authors(base):
            reason = f"the strategy inherits from {base.__name__}, which may look at the order"
            yield OrderDoubt(reason, sources.first_mention({base.__name__}))


def doubts_about_objects(
    strategy: type, surroundings: Surroundings[ShipCaptainCrew], sources: Sources
) -> Iterator[OrderDoubt]:
    reserved = ENGINE_NAMES - own_names(strategy)
    for kind in surroundings.classes:
        for name, value in vars(kind).items():
            if name in reserved or _is_special_method(kind, name, value):
                reason = f"{kind.__name__} defines {name}, which the proof does not follow"
                yield OrderDoubt(reason, _line_of(name, value, sources))
    for thing in surroundings.objects:
        if not _is_safe(thing):
            name = getattr(thing, "__name__", type(thing).__name__)
            reason = f"the strategy uses {name}, which the proof does not follow"
            yield OrderDoubt(
                reason, sources.first_mention(_names_for(thing, surroundings) or {name})
            )


def _line_of(name: str, value: object, sources: Sources) -> int | None:
    if isinstance(value, FunctionType) and is_authors(value) and value.__name__ == name:
        return value.__code__.co_firstlineno
    return sources.first_mention({name})


def _is_special_method(kind: type, name: str, value: object) -> bool:
    if not name.startswith("__") or name.startswith(_MADE_FOR_ANY_CLASS):
        return False
    if is_made_for_a_dataclass(value):
        return False
    if name in _SPECIAL_METHODS and isinstance(value, FunctionType):
        return False
    if name in _MADE_FOR_A_NAMED_TUPLE and issubclass(kind, tuple) and "_fields" in vars(kind):
        return False
    return callable(value) or hasattr(value, "__get__")


def _is_safe(thing: object) -> bool:
    if isinstance(thing, type) and is_authors(thing):
        return type(thing) is type
    if is_authors(thing) or is_authors(type(thing)):
        return True
    if isinstance(thing, ModuleType):
        return thing.__name__ in SAFE_MODULES
    if isinstance(thing, property | WrapperDescriptorType):
        return False
    if isinstance(thing, type) and issubclass(thing, ShipCaptainCrew):
        return thing in _ENGINE_CLASSES
    named = thing if isinstance(thing, type | FunctionType | BuiltinFunctionType) else type(thing)
    origin = (named.__module__ or "builtins").lstrip("_")
    return origin in _SAFE_ORIGINS and named.__name__ not in REFLECTION


def _names_for(thing: object, surroundings: Surroundings[ShipCaptainCrew]) -> set[str]:
    """The globals and class attributes that stand for an object."""
    scopes = [
        *(function.__globals__ for function in surroundings.functions),
        *map(vars, surroundings.classes),
    ]
    return {name for scope in scopes for name, value in scope.items() if value is thing}
