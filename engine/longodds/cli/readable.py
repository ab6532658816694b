"""A reply as text for a terminal."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from ..api.replies import Json
from ..probability.figures import ALMOST_NEVER, LEAST_PERCENTAGE, scientific

_MOST_SKIPPED = 20
# From this up, "1 in N" says less than a percentage.
_LIKELY = 0.25
# The keys whose figures are probabilities, and so are shown in per cent or as "1 in N".
_CHANCES = {
    "qualify",
    "scores",
    "shares",
    "ahead",
    "broke",
    "short",
    "goal",
    "endings",
    "chance",
    "ever",
    "any_prize",
    "any_match",
    "profit",
    "ceiling",
    "with_chips",
    *("from_next_trial", "some_player", "some_number", "longest"),
    *("at_most", "exactly", "at_least"),
    *("all_seen", "some_unseen", "one_unseen", "any_repeat"),
    *("consecutive", "repeat", "neighbours", "repeats", "odd"),
    *("best", "random", "apart", "condition"),
}
# The keys whose plain numbers are money, and so show both digits of any cents.
_AMOUNTS = {"amount", "balance", "cost", "paid", "pot", "price", "prize", "spent", "won"}
_SOME_RANGES_MISS = "Ranges are 95% intervals: by luck alone, about one in twenty misses the truth."
_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# The other controls, and Unicode's marks, embeddings, overrides and isolates of direction.
_STEERING = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def readable(reply: Json, shown: str) -> str:
    """Lay out the keys of a reply that `shown` lists, in that order, leaving out empty ones.

    In `shown`, spaces separate the keys, and "picks:name,prize" chooses a table's columns.
    Here and for the keys, "pocket=outcome" gives another title.
    Notes and notices are never left out: they come last, unless `shown` gives them a place.
    """
    lines: list[str] = []
    entries = dict.fromkeys([*shown.split(), "notes", "notices"])
    for key, _, columns in (entry.partition(":") for entry in entries):
        key, _, title = key.partition("=")
        if reply.get(key) not in (None, "", [], {}, ()):
            lines += _lines_for(title or key, reply[key], columns.split(",") if columns else None)
    if reply.get("method") == "estimated":
        lines.append(_SOME_RANGES_MISS)
    # Only the layout starts a new line: no name, note or cell can.
    return re.sub("\n{3,}", "\n\n", "\n".join(map(one_line, lines))).strip()


def _title(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _lines_for(key: str, value: Any, columns: list[str] | None) -> Iterator[str]:
    if key == "coach":
        yield from readable(value, "aim holds:keep,worth review").split("\n")
    elif key == "first":
        yield f"{'First bet':<19} {value['words']}"
    elif key in ("random", "apart"):
        prize = value.get("any_prize")
        yield from [f"{f'Any prize, {key}':<19} {_text(key, prize, in_full=True)}"] if prize else ()
    elif key == "tickets" and isinstance(value, list):
        yield from ("", *value, "")
    elif isinstance(value, dict) and "value" not in value:
        yield from _table(key, [{"": name, key: part} for name, part in value.items()], None)
    elif key == "shares":
        rows = [{"seat": seat, key: share} for seat, share in enumerate(value, 1)]
        yield from _table(key, rows, None)
    elif isinstance(value, list) and isinstance(value[0], dict):
        yield from _table(key, value[:_MOST_SKIPPED] if key == "skipped" else value, columns)
        if key == "skipped" and len(value) > _MOST_SKIPPED:
            yield from ("  … and more: --json lists them.", "")
        if key == "systems":
            yield from (
                f"{row['system']}: {note}" for row in value for note in row.get("notes", ())
            )
    elif key == "level_for_goal":
        yield f"{_title(key):<19} {', '.join(value)}"
    elif key == "about":
        yield from (value, "")
    elif key in ("transcript", "notes", "notices"):
        yield from value
    elif key in ("printed", "python"):
        yield from value.split("\n")
    else:
        yield f"{_title(key):<19} {_text(key, value, in_full=True)}"


def _table(key: str, rows: list[Json], columns: list[str] | None) -> Iterator[str]:
    titles = {it.partition("=")[0]: it.rpartition("=")[2] for it in columns or rows[0]}
    names = [name for name in titles if any(name in row for row in rows)]
    cells = [["" if name == key else _title(titles[name]) for name in names]]
    cells += [
        [_text(name, row.get(name), in_full=len(names) <= 3) for name in names] for row in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    yield from ("", _title(key))
    for row in cells:
        if any(row):
            yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
    yield ""


def _number(value: float) -> str:
    return (
        f"{value:,.6f}".rstrip("0").rstrip(".")
        if 1e-4 <= abs(value) < 1e21 or not value
        else f"{value:.4g}"
    )


def _one_in(chance: float) -> str:
    if chance < ALMOST_NEVER:
        return f"1 in {1 / Decimal(chance):.3g}"
    return f"1 in {1 / chance:,.2f}".removesuffix(".00")


def _chance(chance: float) -> str:
    return _one_in(chance) if 0 < chance < LEAST_PERCENTAGE else f"{100 * chance:.6g}%"


def _text(key: str, value: Any, *, in_full: bool) -> str:
    """A value on one line. With `in_full`, a figure also shows its fraction, range and sd."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float() if key in _AMOUNTS and value == round(value, 2):
            return f"{value:,.2f}".removesuffix(".00")
        case float():
            return _number(value)
        case {"value": float()}:
            return _figure(value, is_chance=key in _CHANCES, in_full=in_full)
        case dict():
            parts = (_text(name, part, in_full=False) for name, part in value.items())
            return f"({' '.join(parts)})"
        case list() | tuple():
            return " ".join(_text(key, part, in_full=False) for part in value)
    return one_line(str(value))


def _figure(figure: Json, *, is_chance: bool, in_full: bool) -> str:
    if "log10" in figure:
        return f"1 in {scientific(-figure['log10'])}" if is_chance else scientific(figure["log10"])
    show = _chance if is_chance else _number
    details = []
    if is_chance and LEAST_PERCENTAGE <= figure["value"] < _LIKELY:
        details.append(_one_in(figure["value"]))
    if "fraction" in figure:
        details.append(figure["fraction"].removesuffix("/1"))
    if "low" in figure:
        details.append(f"{show(figure['low'])} to {show(figure['high'])}")
    if "sd" in figure:
        details.append(f"sd {_number(figure['sd'])}")
    return show(figure["value"]) + (f"  ({'; '.join(details)})" if details and in_full else "")


def one_line(text: str) -> str:
    """Users' text, made unable to steer the terminal or to reorder what stands beside it."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], _BREAKS.sub(" ", text))
