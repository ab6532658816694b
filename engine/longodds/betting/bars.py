"""A distribution as the bars of a chart."""

from collections import defaultdict
from math import ceil, gcd, log2
from typing import NamedTuple

from ..probability.distribution import Amount, Distribution
from ..probability.figures import Probability, quantiles
from .money import CENTS, to_amount, to_cents

_BARS = 60
_BARS_A_DOUBLING = 2
_TAIL = 0.0002
_TOO_RARE_TO_LIST = 1e-9


class Bar(NamedTuple):
    """Neighbouring amounts that can happen, drawn as one mark on the middle one by chance."""

    at: Amount
    least: Amount
    most: Amount
    chance: Probability
    # The same for the same stretch of amounts in another distribution, such as a sample of this.
    place: int


def bar_width(amounts: Distribution) -> Amount:
    """A span that puts the likely amounts in few bars, or 0 if each can have its own."""
    by_cents = _by_cents(amounts)
    low, high = quantiles(by_cents, (_TAIL, 1 - _TAIL))
    likely = [cents for cents in by_cents if low <= cents <= high]
    if len(likely) <= _BARS:
        return 0
    common = sorted(likely, key=lambda cents: -by_cents[cents])[:20]
    step = gcd(*(cents - common[0] for cents in common)) or CENTS
    width = step * max(1, ceil((high - low) / step / _BARS))
    return ceil(width / CENTS) if width >= CENTS else to_amount(width)


def is_lopsided(amounts: Distribution) -> bool:
    """Whether a few huge amounts would squeeze all the others into one bar."""
    median, high = quantiles(_by_cents(amounts), (0.5, 1 - _TAIL))
    return high > _BARS // 2 * median


def _place(cents: int, width: int | None, origin: int) -> int:
    if width is None:
        return ceil(round(_BARS_A_DOUBLING * log2(max(cents / origin, 1e-9)), 9))
    return -((origin - cents) // width) if width else cents


def bars(amounts: Distribution, width: Amount | None, origin: Amount) -> list[Bar]:
    """Spans end at `origin` plus a multiple of `width`, so none mixes losses with profits.

    With no `width`, each span is the same multiple of the one before.
    """
    span, start = None if width is None else to_cents(width), to_cents(origin)
    members: dict[int, dict[int, float]] = defaultdict(dict)
    for cents, chance in _by_cents(amounts).items():
        members[_place(cents, span, start)][cents] = chance
    chances = amounts.chances_in_turn(map(len, members.values()))
    return [
        Bar(
            to_amount(quantiles(within, [0.5])[0]),
            to_amount(min(within)),
            to_amount(max(within)),
            chance,
            place,
        )
        for (place, within), chance in zip(members.items(), chances, strict=True)
        if sum(within.values()) > _TOO_RARE_TO_LIST
    ]


def _by_cents(amounts: Distribution) -> dict[int, float]:
    return {at.numerator * CENTS // at.denominator: float(it) for at, it in amounts.items()}
