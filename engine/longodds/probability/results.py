"""What the library's results share: they show themselves, at a prompt and in a notebook."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from fractions import Fraction
from typing import Annotated, Any, TypeVar, dataclass_transform

from .distribution import Distribution, plain

_Part = TypeVar("_Part")
# For a field whose own fields stand, in JSON, among those of the record that has it.
Inline = Annotated[_Part, "inline"]
Grid = list[list[str]]

_MOST_ROWS = 40


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Result:
    """A subclass is a frozen dataclass. Fields that are `None` or `repr=False` are not shown."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, repr=False, kw_only=True)

    def __repr__(self) -> str:
        lines = [type(self).__name__]
        parts = dict(_parts(self))
        width = max(map(len, parts))
        for name, value in parts.items():
            if _is_table(value):
                lines += [f"  {name}", *(f"    {line}" for line in _aligned(_grid(value)))]
            else:
                lines.append(f"  {name:<{width}}  {_text(value)}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        from html import escape  # Slow to load, and only notebooks call this.

        def cell(value: Any) -> str:
            is_short = isinstance(value, Distribution) and len(value) <= _MOST_ROWS
            if not (is_short or _is_table(value)):
                return escape(_text(value))
            head, *body = _grid(value)
            return table(row(head, "th") + "".join(row(cells, "td") for cells in body))

        def row(cells: list[str], tag: str) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(text)}</{tag}>" for text in cells) + "</tr>"

        def table(rows: str) -> str:
            return f"<table>{rows}</table>"

        rows = (
            f'<tr><th>{name}</th><td style="text-align: left">{cell(value)}</td></tr>'
            for name, value in _parts(self)
        )
        return table(f"<caption>{type(self).__name__}</caption>{''.join(rows)}")


def _parts(record: Any) -> Iterator[tuple[str, Any]]:
    """The names and values to show of a dataclass or a named tuple."""
    if is_dataclass(record):
        names = [field.name for field in fields(record) if field.repr]
    else:
        names = record._fields
    for name in names:
        if getattr(record, name) not in (None, "", ()):
            yield name, getattr(record, name)


def _is_table(value: object) -> bool:
    return type(value) is tuple and (is_dataclass(value[0]) or hasattr(value[0], "_fields"))


def _grid(value: Any) -> Grid:
    """A heading and rows, for a distribution or a tuple of records."""
    if isinstance(value, Distribution):
        rows = [[_text(amount), repr(value.chance_of([amount]))] for amount in value]
        return [["value", "chance"], *rows]
    records = [dict(_parts(record)) for record in value[:_MOST_ROWS]]
    names = list(dict.fromkeys(name for record in records for name in record))
    rows = [[_text(record.get(name, "")) for name in names] for record in records]
    if len(value) > _MOST_ROWS:
        rows.append(["…" for _ in names])
    return [names, *rows]


def _aligned(grid: Grid) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    for cells in grid:
        yield "  ".join(map(str.ljust, cells, widths)).rstrip()


def _text(value: Any) -> str:
    if isinstance(value, Mapping) and not isinstance(value, Distribution):
        return ", ".join(f"{key} {_text(part)}" for key, part in value.items())
    if type(value) in (tuple, list):
        return " ".join(map(_text, value))
    if isinstance(value, float):
        return f"{value:,.6g}"
    return str(plain(value) if isinstance(value, Fraction) else value)
