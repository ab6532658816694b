"""A distribution as the bars of a chart."""

from collections import defaultdict
from math import ceil, gcd
from typing import NamedTuple

from ...probability.distribution import Amount, Distribution
from ...probability.figures import Probability, quantiles

_BARS = 60
_TAIL = 0.0002
_TOO_RARE_TO_LIST = 1e-9


class Bar(NamedTuple):
    above: int
    up_to: int
    chance: Probability


def bar_width(amounts: Distribution) -> int:
    """A width that covers the likely amounts in few bars, each with as many possible amounts."""
    by_halves = {int(2 * amount): float(chance) for amount, chance in amounts.items()}
    low, high = quantiles(by_halves, (_TAIL, 1 - _TAIL))
    likely = [halves for halves in by_halves if low <= halves <= high]
    common = sorted(likely, key=lambda halves: -by_halves[halves])[:20]
    step = gcd(*(halves - common[0] for halves in common)) or 2
    return ceil(step * max(1, ceil((high - low) / step / _BARS)) / 2)


def bars(amounts: Distribution, width: int, origin: int) -> list[Bar]:
    """Bars that end at `origin` plus a multiple of `width`, so none mixes losses with profits."""
    members: dict[int, list[Amount]] = defaultdict(list)
    for amount in amounts:
        # Zero joins the bar above it, so that no bar lies among negative numbers.
        members[-((origin - (amount or 1)) // width)].append(amount)
    return [
        Bar(max(0, origin + (bar - 1) * width), origin + bar * width, amounts.chance_of(within))
        for bar, within in members.items()
        if sum(amounts[amount] for amount in within) > _TOO_RARE_TO_LIST
    ]
