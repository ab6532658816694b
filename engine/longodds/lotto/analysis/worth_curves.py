"""How a line's worth changes with the jackpot and the lines sold, and where it breaks even."""

from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import ceil
from typing import NamedTuple

from ..deductions import MOST_SOLD, Deductions
from ..prizes import MOST_PRIZE
from .payouts import Payouts, share_kept

_MOST_STEPS = 24


def break_even_jackpot(payouts: Payouts, price: Fraction) -> Fraction | None:
    """`None` if there is none. An add-on may return more under a small jackpot than a large one."""
    if not payouts.add_on:
        return _at_one_lower_return(payouts, price)
    small = _at_one_lower_return(payouts.at_jackpot(0), price)
    if small is not None and small <= payouts.add_on.small_jackpot:
        return small
    return _at_one_lower_return(payouts.at_jackpot(MOST_PRIZE), price)


def _at_one_lower_return(payouts: Payouts, price: Fraction) -> Fraction | None:
    deductions = payouts.deductions
    to_keep = (price - payouts.lower_return) / payouts.jackpots_a_line
    if to_keep <= 0:
        return Fraction(0)
    if not deductions.cash:
        return None
    if deductions.sold is None:
        return _as_sales_grow(payouts, to_keep)
    cash_value = to_keep / share_kept(payouts.jackpot_chance, deductions.sold)
    is_taxed = cash_value > deductions.tax_over
    part_left = deductions.cash * (1 - deductions.tax if is_taxed else 1)
    return cash_value / part_left if part_left else None


def _as_sales_grow(payouts: Payouts, to_keep: Fraction) -> Fraction | None:
    """By halving. The winner keeps more of a larger jackpot, but for one drop where tax begins."""
    deductions = payouts.deductions

    def is_enough(jackpot: int) -> bool:
        return payouts.jackpot_kept(Fraction(jackpot), deductions) >= to_keep

    largest_untaxed = min(MOST_PRIZE, deductions.tax_over // deductions.cash)
    short, enough = 0, largest_untaxed if is_enough(largest_untaxed) else MOST_PRIZE
    if not is_enough(enough):
        return None
    while enough - short > 1:
        middle = (short + enough) // 2
        short, enough = (short, middle) if is_enough(middle) else (middle, enough)
    return Fraction(enough)


def why_never(deductions: Deductions, break_even: Fraction | None) -> str | None:
    if break_even is not None and break_even <= MOST_PRIZE:
        return None
    if break_even is None and not deductions.cash:
        return "No jackpot breaks even: its cash value is nothing."
    if break_even is None and deductions.tax == 1:
        return "No jackpot breaks even: tax takes all of it."
    return f"No jackpot breaks even, not even one of {MOST_PRIZE:,}."


class AtJackpot(NamedTuple):
    """`advertised` is what the mean return would be with no deductions."""

    jackpot: Fraction
    mean_return: float
    advertised: float


class AtSales(NamedTuple):
    """`jackpot` is what its winner keeps, on average."""

    sold: int
    mean_return: float
    jackpot: float


def by_jackpot(payouts: Payouts, break_even: Fraction | None) -> tuple[AtJackpot, ...]:
    """Up to beyond both the jackpot given and the one that breaks even; empty with neither."""
    given = payouts.prizes.get(payouts.top_tier, Fraction(0))
    farthest = min(MOST_PRIZE, ceil(max(given, break_even or given) * 5 / 4))
    if not farthest:
        return ()
    hits, advertised = payouts.jackpots_a_line, replace(payouts, deductions=Deductions())

    def lower_return(of: Payouts, jackpot: Fraction) -> Fraction:
        return (of.at_jackpot(jackpot) if of.add_on else of).lower_return

    return tuple(
        AtJackpot(
            jackpot,
            float(
                lower_return(payouts, jackpot)
                + hits * payouts.jackpot_kept(jackpot, payouts.deductions)
            ),
            float(lower_return(advertised, jackpot) + hits * jackpot),
        )
        for jackpot in sorted({given, *map(Fraction, _round_steps(farthest))})
    )


def by_sales(payouts: Payouts) -> tuple[AtSales, ...]:
    """Far enough for sharing to show: to where two other lines are expected to hit."""
    if not (jackpot := payouts.prizes.get(payouts.top_tier)) or not payouts.game.shares_jackpot:
        return ()
    given = payouts.sold
    farthest = min(MOST_SOLD, max(2 * given, ceil(2 / payouts.jackpot_chance)))
    points = []
    for sold in sorted({given, *_round_steps(farthest)}):
        kept = payouts.jackpot_kept(jackpot, payouts.deductions._replace(sold=sold))
        mean = payouts.lower_return + payouts.jackpots_a_line * kept
        points.append(AtSales(sold, float(mean), float(kept)))
    return tuple(points)


def _round_steps(farthest: int) -> range:
    """From 0 until `farthest` is reached, in steps of 1, 2 or 5 times a power of ten."""
    sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(size for size in sizes if size * _MOST_STEPS >= farthest)
    return range(0, farthest + step, step)
