"""From typed replies to JSON. A reply is a named tuple or a dataclass, and its fields are its keys.

A field whose default is `None` is left out while it is `None`. The keys of an `Inline` field stand
among the reply's own, which is how a reply adds to a library result without repeating it.
`web/tools/declarations.py` writes the same rules as the page's types.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from ..probability.distribution import Distribution, plain
from ..probability.figures import Figure

Json = dict[str, Any]


_ALREADY_JSON = frozenset({int, float, str, bool, type(None)})


class Key(NamedTuple):
    name: str
    annotation: Any
    optional: bool
    inline: bool


def is_record(kind: object) -> bool:
    return isinstance(kind, type) and (hasattr(kind, "_fields") or is_dataclass(kind))


@cache
def keys_of(record: Any) -> list[Key]:
    if is_dataclass(record):
        defaults = {field.name: field.default for field in fields(record)}
    else:
        defaults = {name: record._field_defaults.get(name, ...) for name in record._fields}
    hints = get_type_hints(record, include_extras=True)
    return [
        Key(
            name, hints[name], default is None, "inline" in getattr(hints[name], "__metadata__", ())
        )
        for name, default in defaults.items()
    ]


def to_json(value: Any) -> Any:
    if type(value) in _ALREADY_JSON:
        return value
    if type(value) in (list, tuple):
        return [part if type(part) in _ALREADY_JSON else to_json(part) for part in value]
    if isinstance(value, Figure):
        return _figure(value)
    if is_record(type(value)):
        return _record(value, type(value), frozenset())
    if isinstance(value, Fraction):
        return plain(value)
    if isinstance(value, Distribution):
        return {str(plain(amount)): _figure(value.chance_of([amount])) for amount in value}
    if isinstance(value, Mapping):
        return {str(key): to_json(part) for key, part in value.items()}
    return to_json(list(value))


def _record(record: Any, kind: Any, overridden: frozenset[str]) -> Json:
    keys, shaped = keys_of(kind), Json()
    for name, annotation, optional, inline in keys:
        value = getattr(record, name)
        if (value is None and (optional or inline)) or (name in overridden and not inline):
            continue
        if inline:
            own_names = {key.name for key in keys if not key.inline}
            shaped |= _record(value, _inlined_type(annotation), overridden | own_names)
        else:
            shaped[name] = value if type(value) in _ALREADY_JSON else to_json(value)
    return shaped


def _inlined_type(annotation: Any) -> Any:
    """The type as declared, so that the further fields of a subclass stay out of the reply."""
    declared = get_args(annotation)[0]
    return declared if is_record(declared) else get_args(declared)[0]


def _figure(figure: Figure) -> Json:
    parts = {"fraction": figure.fraction, "low": figure.low, "high": figure.high, "sd": figure.sd}
    parts["log10"] = figure.log10
    known = {name: part for name, part in parts.items() if part is not None}
    return {"value": float(figure), **known}
