"""The kinds of option. Each reads Python values, JSON values and typed text alike."""

import re
from base64 import b64decode
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from ..errors import BadInput, quoted, require_one_of
from ..probability.distribution import Amount, plain
from ..probability.rng import fresh_seed
from .declared import Option, Settings

MOST_SEED = 10**15
_GROUPED = re.compile(r"\d{1,3}([,\s']\d{3})+(\.\d\d?)?")
SCALE_WORDS = {
    **dict.fromkeys(("k", "thousand"), 10**3),
    **dict.fromkeys(("m", "mn", "mil", "mio", "million", "millions"), 10**6),
    **dict.fromkeys(("b", "bn", "billion", "billions"), 10**9),
    **dict.fromkeys(("tn", "trillion"), 10**12),
}
# A comma before three digits groups them, and one before fewer is a decimal point.
_SCALED = re.compile(
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:,\d{3}){1,4}(?:\.\d{1,12})?)"
    r"|(?P<plain>\d{0,15}\.\d{1,12}|\d{1,15}(?:,\d\d?)?))\s*(?P<scale>[a-z]+)"
)

# An option whose default is `None` may be left out, and its type says so.
Default = TypeVar("Default")


class GivenFile(NamedTuple):
    name: str
    content: bytes | str


def _ungrouped(number: str) -> str:
    return re.sub(r"[,\s']", "", number) if _GROUPED.fullmatch(number) else number


def _in_digits(number: str) -> str:
    """Write out a number such as "500m" or "1.5 billion". Any other text stays as it is."""
    found = _SCALED.fullmatch(number.lower())
    if not found or found["scale"] not in SCALE_WORDS:
        return number
    digits = (
        found["plain"].replace(",", ".") if found["plain"] else found["grouped"].replace(",", "")
    )
    amount = Fraction(digits) * SCALE_WORDS[found["scale"]]
    return str(amount) if amount.denominator == 1 else number


def parse_whole(name: str, least: int, most: int, given: object) -> int:
    text = _ungrouped(str(given).strip())
    if not re.fullmatch(r"[-+]?\d+", text):
        raise BadInput(name, f"must be a whole number, not {quoted(given)}")
    if len(text) > 20 or not least <= int(text) <= most:
        raise BadInput(name, f"must be from {least:,} to {most:,}, not {quoted(given)[1:-1]}")
    return int(text)


def whole(label: str, least: int, most: int, *, default: Default) -> Option[int | Default]:
    def parse(name: str, given: object) -> int:
        written_out = _in_digits(given.strip()) if isinstance(given, str) else given
        return parse_whole(name, least, most, written_out)

    return Option(label, "whole", parse, default, limits=(least, most))


def list_items(text: str) -> list[str]:
    """A dash after a number separates, and any other is a minus sign."""
    return re.sub(r"[,;]|(?<=\d)\s*[-–]", " ", text).split()


def _without_thousands_commas(name: str, text: str, most: int) -> str:
    """In "500-1,500" the dash separates, so the comma cannot. In "100,200,400" it does."""
    words = re.split(r"(?<=\d)\s*[-–;]\s*|,?\s+", text.strip())
    grouped = [word for word in words if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", word)]
    # "100,200, 400" is just untidy; but no number in a list is written as 000 or 050.
    is_untidy = ", " in text and re.search(r"\d{3},\d", text)
    is_clear = (len(words) > 1 and not is_untidy) or re.search(r",0\d\d", text)
    if grouped and is_clear and all("," not in word or word in grouped for word in words):
        return " ".join(word.replace(",", "") for word in words)
    if most >= 1_000 and (thousands := re.search(r"\d+,0\d\d\b", text)):
        problem = f"{quoted(thousands[0])} is ambiguous; put dashes or spaces between the numbers"
        raise BadInput(name, problem)
    return text


def _listed_whole(name: str, least: int, most: int, part: str) -> int:
    try:
        return parse_whole(name, least, most, part)
    except BadInput as bad:
        plain = f"must have only whole numbers from {least:,} to {most:,}, not {quoted(part)}"
        raise BadInput(name, bad.problem, plain=plain) from None


def wholes(
    label: str, each: tuple[int, int], most: int, *, default: str = "", name: str = ""
) -> Option[tuple[int, ...]]:
    """A list such as 1-3-2-6 or "6, 5, 4". An empty one stands for the default."""

    def parse(name: str, given: object) -> tuple[int, ...]:
        text = " ".join(map(str, given)) if isinstance(given, list | tuple | range) else str(given)
        parts = list_items(_without_thousands_commas(name, text, each[1])) or list_items(default)
        if len(parts) > most:
            raise BadInput(name, f"can have at most {most} numbers, not {len(parts)}")
        return tuple(_listed_whole(name, *each, part) for part in parts)

    return Option(label, "text", parse, default, name=name)


def parse_money(name: str, most: int, given: object) -> Fraction:
    if isinstance(given, Fraction) and 0 <= given <= most:
        return given
    text = _in_digits(_ungrouped(str(given).strip().strip("$€£% ")))
    if not re.fullmatch(r"\d{1,20}([.,]\d\d?)?|\.\d\d?", text):
        examples = "2.50, 1,000,000 or 500m" if most > 10**9 else "2.50 or 20"
        raise BadInput(name, f"must be a number such as {examples}, not {quoted(given)}")
    if (amount := Fraction(text.replace(",", "."))) > most:
        raise BadInput(name, f"must be at most {most:,}, not {text}")
    return amount


def amount(label: str, least: str, most: int, *, default: Default) -> Option[Amount | Default]:
    """Money to the cent, from `least` up: an `int` where it is whole."""

    def parse(name: str, given: object) -> Amount:
        text = str(plain(given) if isinstance(given, Fraction) else given).strip()
        digits = _in_digits(_ungrouped(text.lstrip("+$€£").rstrip("% ")))
        if not re.fullmatch(r"-?(\d+([.,]\d\d?)?|\.\d\d?)", digits):
            raise BadInput(name, f"must be an amount such as 20 or 2.50, not {quoted(given)}")
        value = Fraction(digits[:30].replace(",", "."))
        if len(digits) > 30 or not Fraction(least) <= value <= most:
            raise BadInput(name, f"must be from {least} to {most:,}, not {quoted(text)[1:-1]}")
        return value.numerator if value.denominator == 1 else value

    return Option(label, "money", parse, default)


def money(label: str, most: int, *, default: Default) -> Option[Fraction | Default]:
    def parse(name: str, given: object) -> Fraction:
        return parse_money(name, most, given)

    return Option(label, "money", parse, default, limits=(0, most))


def choice(label: str, choices: Mapping[str, str], *, default: Default) -> Option[str | Default]:
    """`choices` maps each value to the words that the page shows for it."""

    def parse(name: str, given: object) -> str:
        require_one_of(name, str(given), choices)
        return str(given)

    return Option(label, "choice", parse, default, choices)


def flag(label: str) -> Option[bool]:
    def parse(name: str, given: object) -> bool:
        word = str(given).lower()
        require_one_of(name, word, ("1", "0", "true", "false"))
        return word in ("1", "true")

    return Option(label, "flag", parse, False)


def text(
    label: str, longest: int, *, default: Default, offers: Mapping[str, str] | None = None
) -> Option[str | Default]:
    """`offers` fills a menu, but other text is taken too."""

    def parse(name: str, given: object) -> str:
        if len(str(given)) > longest:
            raise BadInput(name, f"is longer than the limit of {longest:,} characters")
        return str(given)

    return Option(label, "text", parse, default, offers)


def _parse_file(name: str, given: object) -> GivenFile:
    match given:
        case GivenFile():
            return given
        case str():
            return GivenFile("", given)
        case {"name": str(title), "text": str(content)}:
            return GivenFile(title, content)
        case {"name": str(title), "base64": str(content)}:
            return GivenFile(title, b64decode(content))
    raise BadInput(name, "is not a file")


def file(label: str, *, positional: bool = False) -> Option[GivenFile | None]:
    """Given as text, or as {"name", "text"} or {"name", "base64"}."""
    return Option(label, "file", _parse_file, positional=positional)


def files(label: str, most: int) -> Option[list[GivenFile]]:
    return Option(label, "file", _parse_file, repeats=most)


def _parse_seed(name: str, given: object) -> int:
    """A seed is a label, so "1b" is a slip and not a billion."""
    return parse_whole(name, 0, MOST_SEED, given)


def seed_option(*, default: Default) -> Option[int | Default]:
    """For a command that makes no seed of its own when given none."""
    return Option("Seed", "whole", _parse_seed, default, limits=(0, MOST_SEED))


class Seeded(Settings):
    """For whatever draws at random. Without a seed, one is made."""

    seed: Option[int] = Option(
        "Seed", "whole", _parse_seed, limits=(0, MOST_SEED), make_default=fresh_seed
    )
