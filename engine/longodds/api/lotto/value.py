"""What tickets cost and return."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ...lotto.analysis.lifetime import (
    Habit,
    HabitSettings,
    JackpotWait,
    Lifetime,
    LifetimeSettings,
    play_until_jackpot,
    play_years,
)
from ...lotto.analysis.luck import PrizeLuck, prize_luck
from ...lotto.analysis.payouts import Payouts
from ...lotto.analysis.worth import LineWorth, line_worth
from ...lotto.analysis.worth_settings import LineWorthSettings
from ...lotto.prizes import paying_tiers, unknown_tiers, winning_tiers
from ...probability.figures import Figure
from ...probability.results import Inline
from ...probability.work import Job, converted
from .settings import AboutFormat, FormatSummary, about, describe


# In each reply the figures count only the known prizes, and `unknown` lists the other tiers.
# `summary` has the main figures in words, which say "at least" or "unknown" where that is so.
class WorthReply(NamedTuple):
    format: FormatSummary
    worth: Inline[LineWorth]
    summary: Mapping[str, str]


class LifetimeReply(NamedTuple):
    about: Inline[AboutFormat]
    life: Inline[Lifetime]
    unknown: tuple[str, ...]
    summary: Mapping[str, str]
    # If no tier pays, luck goes by hits: rounds in which a line matched anything.
    has_prizes: bool
    luck: PrizeLuck


class JackpotReply(NamedTuple):
    about: Inline[AboutFormat]
    wait: Inline[JackpotWait]
    unknown: tuple[str, ...]
    summary: Mapping[str, str]


def worth(request: LineWorthSettings) -> WorthReply:
    """A line's average return after the cash value, tax and sharing, and where it breaks even."""
    (payouts, _), worth = request.payouts(), line_worth(request)
    unknown = worth.unknown
    lacks_lower = any(tier != payouts.top_tier for tier in unknown)
    summary = {
        "Price": _amount(worth.price),
        "Mean return": _winnings(worth.mean_return, bool(unknown)),
        "Mean loss": _at_most(worth.mean_loss, bool(unknown), payouts),
        "Break even": _at_most(worth.break_even, lacks_lower, payouts),
    }
    if worth.add_on:
        summary[f"{worth.add_on.name} adds"] = _amount(worth.add_on.adds)
    if worth.never_breaks_even:
        caution = "On the known prizes alone: " if lacks_lower else ""
        summary["Break even"] = caution + worth.never_breaks_even
    return WorthReply(describe(payouts.game), worth, summary)


def lifetime(request: LifetimeSettings) -> Job[LifetimeReply]:
    """Years of play: one simulated life, beside the exact chance of ever winning each tier."""
    habit, heading = _habit(request)
    life = yield from play_years(request)
    unknown = unknown_tiers(habit.payouts.game, habit.payouts.prizes)
    won_unknown = any(tier.wins for tier in life.tiers if tier.name in unknown)
    summary = {
        "Spent": _amount(life.spent),
        "Won": _winnings(life.won, won_unknown),
        "Mean won": _winnings(life.mean_won, bool(unknown)),
    }
    has_prizes = bool(paying_tiers(habit.payouts.game, habit.payouts.prizes))
    return LifetimeReply(heading, life, unknown, summary, has_prizes, _luck(habit.payouts, life))


def _luck(payouts: Payouts, life: Lifetime) -> PrizeLuck:
    chances = {tier: payouts.chances[tier] for tier in winning_tiers(payouts.game, payouts.prizes)}
    wins = {tier.name: tier.wins for tier in life.tiers}
    return prize_luck(chances, wins, life.lines * payouts.game.rounds)


def jackpot(request: HabitSettings) -> Job[JackpotReply]:
    """Buy lines until one wins the jackpot."""
    habit, heading = _habit(request)
    unknown = unknown_tiers(habit.payouts.game, habit.payouts.prizes)

    def reply(wait: JackpotWait) -> JackpotReply:
        summary = {"Spent": _amount(wait.spent), "Won": _winnings(wait.won, bool(unknown))}
        return JackpotReply(heading, wait, unknown, summary)

    return converted(play_until_jackpot(habit, request.seed), reply)


def _habit(request: HabitSettings) -> tuple[Habit, AboutFormat]:
    habit, (payouts, notices) = request.habit(), request.payouts()
    if payouts.sold and payouts.top_tier in payouts.prizes:
        notices += ("A jackpot counts at the share that its winner keeps on average.",)
    return habit, about(payouts.game, notices)


def _amount(value: Fraction | Figure | None) -> str:
    if isinstance(value, Fraction):
        return f"{float(value):,.2f}".removesuffix(".00")
    return "unknown" if value is None else repr(value)


def _winnings(value: Fraction | Figure, is_incomplete: bool) -> str:
    if not is_incomplete:
        return _amount(value)
    return f"at least {_amount(value)}" if float(value) else "unknown"


def _at_most(value: Figure | None, is_incomplete: bool, payouts: Payouts) -> str:
    if value is None or not payouts.prizes:
        return "unknown"
    return f"at most {_amount(value)}" if is_incomplete else _amount(value)
