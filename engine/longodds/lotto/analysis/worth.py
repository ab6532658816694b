"""What one line returns on average, and the jackpot at which it is worth its price."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ..deductions import Deductions
from ..formats import NO_MATCH
from ..prizes import MOST_PRIZE
from .payouts import Payouts, share_kept
from .worth_curves import AtJackpot, AtSales, by_jackpot, by_sales

StepName = Literal["advertised", "cash value", "tax", "sharing"]


class TierWorth(NamedTuple):
    """`chance` is that of one round, and `adds` the tier's part of the whole line's mean return.

    `returns` is the same as `adds`, but is `None`, as `prize` is, where the prize is unknown.
    """

    name: str
    chance: Probability
    prize: Fraction | None
    adds: float
    returns: float | None


class WorthStep(NamedTuple):
    """What is left of the jackpot, and of the line's mean return, after one more deduction."""

    step: StepName
    jackpot: float | None
    mean_return: float


@dataclass(frozen=True, repr=False, kw_only=True)
class LineWorth(Result):
    """The worth of a line over all its rounds, counting only the prizes that are known.

    The fields from `price` on need one. `break_even` is the least advertised jackpot that makes
    the loss 0; `never_breaks_even` says why there is none, or none within the limit on jackpots.
    """

    method: Method
    tiers: tuple[TierWorth, ...]
    rounds: int
    any_prize: Probability
    mean_return: Figure
    share_kept: Figure
    steps: tuple[WorthStep, ...]
    by_jackpot: tuple[AtJackpot, ...]
    by_sold: tuple[AtSales, ...]
    leaves_out: str
    price: Fraction | None = None
    mean_loss: Figure | None = None
    break_even: Figure | None = None
    never_breaks_even: str | None = None


def line_worth(payouts: Payouts, price: Fraction | None) -> LineWorth:
    game, deductions, mean = payouts.game, payouts.deductions, payouts.mean_return()
    break_even = None if price is None else _break_even_jackpot(payouts, price)
    winning = (chance for tier, chance in payouts.chances.items() if tier != NO_MATCH)

    def figure(value: Fraction) -> Figure:
        """A share comes from a logarithm, so nothing that depends on it is a true fraction."""
        return Figure(float(value) if deductions.sold else value)

    return LineWorth(
        method="exact",
        tiers=tuple(_tier_worth(payouts, tier) for tier in game.tiers),
        rounds=game.rounds,
        any_prize=Probability(1 - (1 - sum(winning, Fraction(0))) ** game.rounds),
        mean_return=mean,
        share_kept=figure(share_kept(payouts.chances[payouts.top_tier], deductions.sold)),
        steps=_way_down(payouts),
        by_jackpot=by_jackpot(payouts, break_even) if payouts.prizes else (),
        by_sold=by_sales(payouts),
        leaves_out=_left_out(deductions),
        price=price,
        mean_loss=None if price is None else Figure(price - mean.value, sd=mean.sd),
        break_even=None if break_even is None else figure(break_even),
        never_breaks_even=None if price is None else _why_never(deductions, break_even),
    )


def _tier_worth(payouts: Payouts, tier: str) -> TierWorth:
    prize, adds = payouts.prizes.get(tier), float(payouts.tier_return(tier))
    chance = Probability(payouts.chances[tier])
    return TierWorth(tier, chance, prize, adds, None if prize is None else adds)


def _way_down(payouts: Payouts) -> tuple[WorthStep, ...]:
    """Make the deductions one after another. It is empty if they take nothing off."""
    every = payouts.deductions
    stages: dict[StepName, Deductions] = {
        "advertised": Deductions(),
        "cash value": Deductions(every.cash),
        "tax": every._replace(sold=0),
        "sharing": every,
    }
    steps: list[WorthStep] = []
    for name, deductions in stages.items():
        so_far = replace(payouts, deductions=deductions)
        top = so_far.top_tier
        jackpot = float(round(so_far.kept(top), 2)) if top in so_far.prizes else None
        mean = float(so_far.mean_return())
        if not steps or (jackpot, mean) != (steps[-1].jackpot, steps[-1].mean_return):
            steps.append(WorthStep(name, jackpot, mean))
    return tuple(steps) if len(steps) > 1 else ()


def _break_even_jackpot(payouts: Payouts, price: Fraction) -> Fraction | None:
    deductions = payouts.deductions
    shortfall = price - payouts.lower_return
    if shortfall <= 0:
        return Fraction(0)
    share = share_kept(payouts.chances[payouts.top_tier], deductions.sold)
    cash_value = shortfall / (payouts.jackpots_a_line * share)
    is_taxed = cash_value > deductions.tax_over
    part_left = deductions.cash * (1 - deductions.tax if is_taxed else 1)
    return cash_value / part_left if part_left else None


def _why_never(deductions: Deductions, break_even: Fraction | None) -> str | None:
    if break_even is None:
        cause = "tax takes all of it" if deductions.cash else "its cash value is nothing"
        return f"No jackpot breaks even: {cause}."
    if break_even > MOST_PRIZE:
        return f"No jackpot breaks even, not even one of {MOST_PRIZE:,}."
    return None


def _left_out(deductions: Deductions) -> str:
    is_left_out = {
        "tax": not deductions.tax,
        "the lower cash value of a jackpot paid as an annuity": deductions.cash == 1,
        "sharing a prize with other winners": not deductions.sold,
    }
    match [name for name in is_left_out if is_left_out[name]]:
        case []:
            return ""
        case [only]:
            return f"This leaves out {only}, which makes a ticket worth less."
        case several:
            named = f"{', '.join(several[:-1])}, and {several[-1]}"
            return f"This leaves out {named}. Each of them makes a ticket worth less."
