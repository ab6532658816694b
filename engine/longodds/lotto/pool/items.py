"""A book's entries as they are read: with their days, numbers, rules and amounts."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput, quoted, require_one_of
from ...files.balls import numbers_in
from ...files.tickets.multipliers import times_in
from ...settings.kinds import parse_money
from ..formats import Draw, Format
from ..histories import parse_day, shape_of
from ..prizes import MOST_PRIZE
from ..typed_numbers import read_typed_draws
from .book import Entry

_NAMES = {"draw": "the draw", "date": "the date", "amount": "the amount", "reason": "the reason"}


class Item(NamedTuple):
    """`draw` is `None` for an adjustment, and where the numbers cannot be read."""

    entry: Entry
    day: date | None
    draw: Draw | None
    # Its line in the history that is open, or 0.
    line: int = 0
    is_in_book: bool = False
    # Why it cannot be counted, as a clause.
    problem: str = ""


def rules_on(game: Format, day: date | None) -> Format:
    """A draw with no date has today's rules, with any further rounds that the user asks for."""
    if day:
        return game.as_on(day)
    return game if game.rounds > 1 else game.as_on(date.max)


def require_past(field: str, day: date | None) -> None:
    if day and day > date.today():
        raise BadInput(field, f"cannot be {day}, which is in the future")


def typed_draws(numbers: str, day: date | None, game: Format) -> list[Draw]:
    """A night's rounds, as they were typed one after another."""
    if day and day < game.known_from:
        unknown = f"the rules of {game.label} before {game.known_from} are not known"
        raise BadInput("draw", f"cannot be checked: {unknown}")
    rules = rules_on(game, day)
    rounds = read_typed_draws(numbers, shape_of(rules), rules.rounds)
    return [Draw(tuple(balls), tuple(extra)) for balls, extra in rounds]


def signed_amount(field: str, text: str) -> Fraction:
    size = text.strip().lstrip("+-−")
    return parse_money(field, MOST_PRIZE, size) * (-1 if text.strip()[:1] in ("-", "−") else 1)


def as_text(amount: Fraction) -> str:
    """An amount as the book keeps it, such as "-1234.50"."""
    whole, cents = divmod(round(100 * abs(amount)), 100)
    return f"{'-' * (amount < 0)}{whole}.{cents:02}"


def amounts(field: str, written: Mapping[str, str]) -> dict[str, Fraction]:
    return {key: signed_amount(field, text) for key, text in written.items()}


def check_multiplier(field: str, text: str, rules: Format) -> None:
    possible = rules.possible_multipliers
    if text and not possible:
        raise BadInput(field, f"cannot be given: this draw of {rules.label} has none")
    if text and times_in(text) not in possible:
        raise BadInput(field, f"must be one of {', '.join(map(str, possible))}, not {quoted(text)}")


def check_prizes(field: str, prizes: Mapping[str, str], rules: Format) -> None:
    for tier, amount in prizes.items():
        try:
            require_one_of(field, tier, rules.tiers)
            parse_money(field, MOST_PRIZE, amount)
        except BadInput as bad:
            raise BadInput(field, f"tier {tier} {bad.problem}", code=f"tier:{tier}") from None


def read_entry(entry: Entry, game: Format) -> list[Item]:
    """One item, or one for each round. An entry with a fault is kept, so it can be corrected."""
    day, draws = None, list[Draw]()
    try:
        if not (day := parse_day("date", entry.date)):
            raise BadInput("date", "is needed")
        require_past("date", day)
        if entry.numbers:
            draws = _draws_of(entry, day, game)
        _check_amounts(entry, rules_on(game, day))
    except BadInput as bad:
        subject = "" if bad.has_own_subject else f"{_NAMES.get(bad.field, f'the {bad.field}')} "
        whole = draws[0] if len(draws) == 1 else None
        return [Item(entry, day, whole, is_in_book=True, problem=subject + bad.plain)]
    entry = entry._replace(date=day.isoformat())
    if not draws:
        return [Item(entry, day, None, is_in_book=True)]
    # What was paid and told is for the whole night, and must count once.
    entries = [entry] + [entry._replace(paid={}, told=entry.told and "all")] * (len(draws) - 1)
    return [
        Item(each._replace(numbers=draw.written()), day, draw, is_in_book=True)
        for each, draw in zip(entries, draws, strict=True)
    ]


def _draws_of(entry: Entry, day: date, game: Format) -> list[Draw]:
    # A history may lack a draw's extra balls, and its main balls still count.
    numbers = numbers_in(entry.numbers)
    if entry.from_history and len(set(numbers)) == len(numbers) == game.drawn:
        return [Draw(numbers, ())]
    return typed_draws(entry.numbers, day, game)


def _check_amounts(entry: Entry, rules: Format) -> None:
    for times in (entry.multiplier, *entry.multipliers.values()):
        check_multiplier("multiplier", times, rules)
    check_prizes("prize", entry.prizes, rules)
    if not entry.numbers:
        signed_amount("amount", entry.amount)
        if not entry.reason.strip():
            raise BadInput("reason", "is needed")
