"""The rules and the prizes that held at each draw."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from ...probability.work import Work
from ..analysis.checker import PeriodDraw
from ..formats import Draw, Format
from ..prizes import Prizes, PrizeSettings, known_prizes, multipliers_of

_DRAWS_A_STEP = 2_000


class PoolDraw(NamedTuple):
    """`date` is as shown. `line` is the draw's line in a history, and 1 for one that was typed."""

    numbers: Draw
    day: date | None
    date: str
    line: int
    is_new: bool
    is_typed: bool


class Period(NamedTuple):
    """What some draws have in common. A prize that is missing, or a price of `None`, is unknown."""

    rules: Format
    prizes: Prizes
    price: Fraction | None
    is_new: bool


class Winnings(NamedTuple):
    """`won` sums the known prizes. It is `None` if there are wins, and none has a known prize."""

    won: Fraction | None
    unknown_prizes: int


def rules_on(game: Format, day: date | None) -> Format:
    """A draw with no date has today's rules, with any further rounds that the user asks for."""
    if day:
        return game.as_on(day)
    return game if game.rounds > 1 else game.as_on(date.max)


def rules_by_day(game: Format, draws: Sequence[PoolDraw]) -> Work[dict[date | None, Format]]:
    """Days with equal rules share one format."""
    eras: list[Format] = []
    rules: dict[date | None, Format] = {}
    for done, day in enumerate(dict.fromkeys(draw.day for draw in draws)):
        then = rules_on(game, day)
        if then not in eras:
            eras.append(then)
        rules[day] = eras[eras.index(then)]
        if done % _DRAWS_A_STEP == 0:
            yield 0.0
    return rules


def into_periods(
    draws: Sequence[PoolDraw],
    rules: Mapping[date | None, Format],
    entered: PrizeSettings,
    paid: Mapping[date, Prizes],
) -> tuple[list[Period], list[PeriodDraw]]:
    """`draws` are newest first. What is `entered` holds under the newest draw's rules, and what
    was `paid` on one day."""
    newest = rules[draws[0].day]
    periods: list[Period] = []
    places: dict[object, int] = {}
    placed = []
    for draw in draws:
        then, that_day = rules[draw.day], paid.get(draw.day, {}) if draw.day else {}
        # A typed draw with no date is taken for the latest. A history's may be of any age.
        is_dated = bool(draw.day or draw.is_typed)
        key = (id(then), is_dated, draw.is_new, draw.day if that_day else None)
        if key not in places:
            places[key] = len(periods)
            settings = entered if then is newest else PrizeSettings()
            prizes = (_fixed_prizes(then) if is_dated else {}) | settings.entered_prizes(then)
            price = settings.price_of(then) if is_dated else settings.price
            periods.append(Period(then, {**prizes, **that_day}, price, draw.is_new))
        placed.append(PeriodDraw(draw.numbers, places[key]))
    return periods, placed


def _fixed_prizes(rules: Format) -> dict[str, Fraction]:
    """A prize that is multiplied at random cannot be known from a ticket's numbers."""
    known = known_prizes(rules).items()
    return {tier: prize for tier, prize in known if len(multipliers_of(rules, tier)) == 1}


def winnings(wins_by_period: Iterable[tuple[Period, Counter[str]]]) -> Winnings:
    known, unknown = [], 0
    for period, wins in wins_by_period:
        for tier, times in wins.items():
            if tier in period.prizes:
                known.append(times * period.prizes[tier])
            else:
                unknown += times
    return Winnings(None if unknown and not known else sum(known, Fraction(0)), unknown)


def spent(
    periods: Sequence[Period], lines: Sequence[int], draws: Sequence[PeriodDraw]
) -> Fraction | None:
    """The cost of playing each period's `lines` in all its draws, if every price is known."""
    total = Fraction(0)
    for index, count in Counter(draw.period for draw in draws).items():
        rules, _, price, _ = periods[index]
        if price is None:
            return None
        # One price covers all the rounds of a night, even if some were not checked.
        total += price * lines[index] * -(-count // rules.rounds)
    return total
