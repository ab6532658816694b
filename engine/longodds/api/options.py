"""The kinds of option that operations take. Each reads JSON values and typed text alike."""

import re
from base64 import b64decode
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, Literal, NamedTuple

from ..errors import BadInput, quoted, require_one_of

MOST_SEED = 10**15
_GROUPED = re.compile(r"\d{1,3}([,\s']\d{3})+(\.\d\d?)?")


class File(NamedTuple):
    name: str
    content: bytes | str


class Option(NamedTuple):
    """`parse` turns a given value into what the operation gets, or raises `BadInput`."""

    name: str
    label: str
    kind: Literal["whole", "money", "choice", "flag", "text", "file"]
    parse: Callable[[Any], Any]
    default: Any = None
    choices: Mapping[str, str] | None = None
    limits: tuple[int, int] | None = None
    # How many times it may be given; 0 for an option that takes a single value.
    repeats: int = 0
    positional: bool = False

    def read(self, given: Any) -> Any:
        if self.repeats:
            values = given if isinstance(given, list) else [] if given is None else [given]
            if len(values) > self.repeats:
                raise BadInput(self.name, f"can be given at most {self.repeats} times")
            return [self.parse(value) for value in values]
        if given is None or (given == "" and self.kind != "text"):
            return None if self.default is None else self.parse(self.default)
        return self.parse(given)


def _ungrouped(number: str) -> str:
    return re.sub(r"[,\s']", "", number) if _GROUPED.fullmatch(number) else number


def parse_whole(name: str, least: int, most: int, given: object) -> int:
    text = _ungrouped(str(given).strip())
    if not re.fullmatch(r"[-+]?\d+", text):
        raise BadInput(name, f"must be a whole number, not {quoted(given)}")
    if len(text) > 20 or not least <= int(text) <= most:
        raise BadInput(name, f"must be from {least:,} to {most:,}, not {quoted(given)[1:-1]}")
    return int(text)


def whole(name: str, label: str, least: int, most: int, default: int | None = None) -> Option:
    parse = partial(parse_whole, name, least, most)
    return Option(name, label, "whole", parse, default, limits=(least, most))


def list_items(text: str) -> list[str]:
    """A dash after a number separates, and any other is a minus sign."""
    return re.sub(r"[,;]|(?<=\d)\s*[-–]", " ", text).split()


def wholes(
    name: str, label: str, each: tuple[int, int], most: int, default: str | None = None
) -> Option:
    """A list such as 1-3-2-6 or "6, 5, 4"."""

    def parse(given: object) -> list[int]:
        text = " ".join(map(str, given)) if isinstance(given, list) else str(given)
        parts = list_items(text)
        if len(parts) > most:
            raise BadInput(name, f"can have at most {most} numbers, not {len(parts)}")
        if default and not parts:
            return parse(default)
        return [parse_whole(name, *each, part) for part in parts]

    return Option(name, label, "text", parse, default)


def parse_money(name: str, most: int, given: object) -> Fraction:
    text = _ungrouped(str(given).strip().strip("$€£% "))
    if not re.fullmatch(r"\d{1,20}([.,]\d\d?)?|\.\d\d?", text):
        raise BadInput(name, f"must be a number such as 2.50 or 1,000,000, not {quoted(given)}")
    if (amount := Fraction(text.replace(",", "."))) > most:
        raise BadInput(name, f"must be at most {most:,}, not {text}")
    return amount


def money(name: str, label: str, most: int, default: int | None = None) -> Option:
    return Option(name, label, "money", partial(parse_money, name, most), default, limits=(0, most))


def choice(name: str, label: str, choices: Mapping[str, str], default: str | None = None) -> Option:
    def parse(given: object) -> str:
        require_one_of(name, str(given), choices)
        return str(given)

    return Option(name, label, "choice", parse, default, choices)


def flag(name: str, label: str) -> Option:
    def parse(given: object) -> bool:
        word = str(given).lower()
        require_one_of(name, word, ("1", "0", "true", "false"))
        return word in ("1", "true")

    return Option(name, label, "flag", parse, False)


def text(name: str, label: str, longest: int, default: str | None = None) -> Option:
    def parse(given: object) -> str:
        if len(str(given)) > longest:
            raise BadInput(name, f"is longer than the limit of {longest:,} characters")
        return str(given)

    return Option(name, label, "text", parse, default)


def file(name: str, label: str, *, positional: bool = False) -> Option:
    """Given as text, or as {"name", "text"} or {"name", "base64"}."""

    def parse(given: object) -> File:
        match given:
            case File():
                return given
            case str():
                return File("", given)
            case {"name": str(title), "text": str(content)}:
                return File(title, content)
            case {"name": str(title), "base64": str(content)}:
                return File(title, b64decode(content))
        raise BadInput(name, "is not a file")

    return Option(name, label, "file", parse, positional=positional)


SEED = whole("seed", "Seed", 0, MOST_SEED)
