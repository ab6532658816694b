"""What one line returns on average, and the jackpot at which it is worth its price."""

from collections.abc import Iterator
from dataclasses import field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ...settings.library import with_keywords
from ..deductions import Deductions, highest_known_jackpot
from ..formats import Format
from ..prizes import paying_tiers, unknown_tiers
from .odds import any_match, any_prize
from .payouts import Payouts, share_kept
from .worth_curves import AtJackpot, AtSales, break_even_jackpot, by_jackpot, by_sales, why_never
from .worth_settings import LineWorthSettings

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


class AddOnWorth(NamedTuple):
    """What an add-on costs, and adds to the mean return. The line's own figures include both."""

    name: str
    price: Fraction
    adds: Figure


class LineWorth(Result):
    """The worth of a line over all its rounds, counting only the prizes that are known.

    The fields from `price` on need one. `break_even` is the least advertised jackpot that makes
    the loss 0; `never_breaks_even` says why there is none, or none within the limit on jackpots.
    """

    game: str
    notices: tuple[str, ...]
    method: Method
    tiers: tuple[TierWorth, ...]
    rounds: int
    # The tiers whose prizes are left out.
    unknown: tuple[str, ...]
    # Only where some tier pays.
    any_prize: Probability | None = None
    any_match: Probability
    mean_return: Figure
    # The other lines in the draw, and whether their number follows the jackpot or is fixed.
    sold: int
    sold_follows_jackpot: bool
    share_kept: Figure
    steps: tuple[WorthStep, ...]
    by_jackpot: tuple[AtJackpot, ...] = field(repr=False)
    by_sold: tuple[AtSales, ...] = field(repr=False)
    leaves_out: str
    add_on: AddOnWorth | None = None
    price: Fraction | None = None
    mean_loss: Figure | None = None
    break_even: Figure | None = None
    never_breaks_even: str | None = None


def line_worth(asked: LineWorthSettings) -> LineWorth:
    """What one line returns on average, after the cash value, tax and sharing."""
    plain, notices = asked.payouts()
    payouts = replace(plain, add_on=asked.add_on(plain.game))
    game, deductions, mean = payouts.game, payouts.deductions, payouts.mean_return()
    price, add_on = asked.price_of(game), None
    if payouts.add_on and price is not None:
        price += payouts.add_on.price
        adds = Figure(payouts.lower_return - plain.lower_return)
        add_on = AddOnWorth(payouts.add_on.name, payouts.add_on.price, adds)
    break_even = None if price is None else break_even_jackpot(payouts, price)

    def figure(value: Fraction) -> Figure:
        """A share comes from a logarithm, so nothing that depends on it is a true fraction."""
        return Figure(value if deductions.sold == 0 else float(value))

    return LineWorth(
        game=game.label,
        notices=(*notices, *_assumptions(payouts, break_even)),
        method="exact",
        tiers=tuple(_tier_worth(payouts, tier) for tier in game.tiers),
        rounds=game.rounds,
        unknown=unknown_tiers(game, payouts.prizes),
        any_prize=any_prize(game, paying_tiers(game, payouts.prizes)),
        any_match=any_match(game),
        mean_return=mean,
        sold=payouts.sold,
        sold_follows_jackpot=deductions.sold is None,
        share_kept=figure(share_kept(payouts.jackpot_chance, payouts.sold)),
        steps=_way_down(payouts),
        by_jackpot=by_jackpot(payouts, break_even) if payouts.prizes else (),
        by_sold=by_sales(payouts),
        leaves_out=_left_out(deductions, game),
        add_on=add_on,
        price=price,
        mean_loss=None if price is None else mean.taken_from(price),
        break_even=None if break_even is None else figure(break_even),
        never_breaks_even=None if price is None else why_never(deductions, break_even),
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


def _assumptions(payouts: Payouts, break_even: Fraction | None) -> Iterator[str]:
    if (add_on := payouts.add_on) and add_on.extra_multipliers:
        yield (
            f"{add_on.name} has its {max(add_on.extra_multipliers)}x only with a jackpot of "
            f"{payouts.game.currency}{add_on.small_jackpot:,} or less."
        )
    if payouts.deductions.sold is not None:
        return
    highest = highest_known_jackpot(payouts.game.sales)
    if max(payouts.prizes.get(payouts.top_tier, 0), break_even or 0) > highest:
        yield (
            f"Few jackpots have passed {payouts.game.currency}{highest:,}. Beyond that, sales are "
            "assumed to grow in proportion to the jackpot."
        )


def _left_out(deductions: Deductions, game: Format) -> str:
    is_left_out = {
        "tax": not deductions.tax,
        "the lower cash value of a jackpot paid as an annuity": game.shares_jackpot
        and deductions.cash == 1,
        "sharing a prize with other winners": game.shares_jackpot and deductions.sold == 0,
    }
    match [name for name in is_left_out if is_left_out[name]]:
        case []:
            return ""
        case [only]:
            return f"This leaves out {only}, which makes a ticket worth less."
        case several:
            named = f"{', '.join(several[:-1])}, and {several[-1]}"
            return f"This leaves out {named}. Each of them makes a ticket worth less."


worth = with_keywords("worth", line_worth, LineWorthSettings)
