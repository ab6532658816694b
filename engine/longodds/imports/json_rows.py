"""A JSON list of draws, laid out as the rows of a table."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from ..errors import BadInput
from .rows import Row

# Pyodide dies, rather than raising, on JSON nested a few thousand deep.
MOST_DEPTH = 30


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[\[{\]"\d])', text))


def parse_json(text: str, field: str) -> object:
    brackets = re.findall(r"[\[\]{}]", re.sub(r'"[^"\\]*(?:\\.[^"\\]*)*"?', "", text))
    if max(accumulate(1 if it in "[{" else -1 for it in brackets), default=0) > MOST_DEPTH:
        raise BadInput(field, f"is nested more than {MOST_DEPTH} deep")
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return [json.loads(line) for line in text.splitlines() if line.strip()]
    except json.JSONDecodeError as error:
        raise BadInput(field, f"is not valid JSON at line {error.lineno}: {error.msg}") from None
    except ValueError:
        raise BadInput(field, "holds a number too long to read") from None


def json_rows(text: str) -> list[Row]:
    """A heading on line 0, then one row for each item, numbered from 1."""
    items = [dict(_flattened(item, "")) for item in _list_of_records(parse_json(text, "file"))]
    names = list(dict.fromkeys(name for item in items[:1_000] for name in item))[:500]
    rows = [Row(0, names, "")] if any(map(str.isalpha, "".join(names))) else []
    for number, item in enumerate(items, 1):
        cells = [item.get(name, "") for name in names]
        rows.append(Row(number, cells, ", ".join(filter(None, cells))))
    return rows


def _list_of_records(value: object) -> list[object]:
    if isinstance(value, list):
        return value
    if not isinstance(value, dict):
        return []
    if value and all(
        re.search(r"\d", key) and isinstance(it, list | dict) for key, it in value.items()
    ):
        return [{"date": key, "numbers": it} for key, it in value.items()]
    inner = (_list_of_records(it) for key, it in value.items() if key != "meta")
    lists = [it for it in inner if it and isinstance(it[0], list | dict)]
    return max(lists, key=len, default=[value])


def _flattened(value: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _flattened(part, f"{name} {key}".strip())
    elif not isinstance(value, list):
        yield name, "" if value is None else str(value).strip()
    elif name and all(isinstance(part, int | str) for part in value):
        yield name, " ".join(map(str, value))
    else:
        for place, part in enumerate(value, 1):
            yield from _flattened(part, f"{name} {place}".strip())
