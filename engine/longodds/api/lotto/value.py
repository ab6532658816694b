"""What tickets cost and return."""

from fractions import Fraction
from functools import partial
from math import sqrt
from typing import NamedTuple

from ...errors import BadInput, quoted, require_one_of
from ...lotto.analysis.odds import chance_ever, tier_chances
from ...lotto.analysis.value import (
    WEEKS_A_YEAR,
    Winnings,
    break_even_jackpot,
    known_prizes,
    mean_return,
    play_until_jackpot,
    play_years,
    tier_returns,
)
from ...lotto.formats import Format
from ...probability.chance import stream
from ...probability.figures import Figure
from ..operation import Job, Operation, Progress, Reply, Request, amount, figure
from ..options import SEED, money, parse_money, text, whole
from .settings import LOTTERY, about, format_of

MOST_PRIZE = 10**12
MOST_LINES = 10**11
LEAVES_OUT = (
    "This leaves out tax, the lower cash value of a jackpot paid as an annuity, and sharing a "
    "prize with other winners. Each of them makes a ticket worth less."
)


class _Offer(NamedTuple):
    game: Format
    prizes: dict[str, Fraction]
    price: Fraction | None
    reply: Reply


def _offer(request: Request) -> _Offer:
    game, notices = format_of(request)
    prizes = known_prizes(game)
    for given in request.prize:
        tier, has_amount, prize = given.partition("=")
        if not has_amount:
            raise BadInput(
                "prize", f"must be a tier and an amount, such as 4+1=500, not {quoted(given)}"
            )
        require_one_of("prize", tier, game.tiers)
        try:
            prizes[tier] = parse_money("prize", MOST_PRIZE, prize)
        except BadInput as bad:
            raise BadInput("prize", f"tier {tier} {bad.problem}") from None
    if request.jackpot is not None:
        prizes[game.tiers[0]] = request.jackpot
    if missing := [tier for tier in game.tiers if tier not in prizes]:
        listed = ", ".join(missing[:15]) + "…" * (len(missing) > 15)
        notices = [
            *notices,
            f"A prize that is not entered counts as 0: {listed}.",
        ]
    price = game.price if request.price is None else request.price
    return _Offer(game, prizes, None if price is None else Fraction(price), about(game, notices))


def _worth(request: Request) -> Reply:
    """A line's mean return, and the jackpot at which it breaks even."""
    game, prizes, price, reply = _offer(request)
    returns, mean = tier_returns(game, prizes), mean_return(game, prizes)
    reply |= {
        "method": "exact",
        "tiers": [
            {
                "name": tier,
                "chance": figure(chance),
                "prize": amount(prizes[tier]) if tier in prizes else None,
                "adds": float(returns[tier]),
            }
            for tier, chance in tier_chances(game).items()
        ],
        "mean_return": figure(mean),
        "leaves_out": LEAVES_OUT,
    }
    if price is not None:
        even = break_even_jackpot(game, prizes, price)
        reply |= {
            "price": amount(price),
            "mean_loss": figure(mean._replace(value=price - mean.value)),
            "break_even": figure(even),
        }
    return reply


def _priced(request: Request) -> tuple[_Offer, Fraction]:
    offer = _offer(request)
    if offer.price is None:
        raise BadInput("price", f"is needed: enter what a line of {offer.game.label} costs")
    return offer, offer.price


def _lifetime(request: Request) -> Job:
    """Years of play: one simulated life, beside the exact chance of ever winning each tier."""
    (game, prizes, _, reply), price = _priced(request)
    years: list[Reply] = [{"year": 0, "spent": 0, "won": 0}]
    for total in play_years(game, prizes, request.lines, request.years, stream(request.seed)):
        years.append(
            {"year": len(years), "spent": amount(total.lines * price), "won": amount(total.won)}
        )
        yield Progress((len(years) - 1) / request.years)
    one_line = mean_return(game, prizes)
    assert one_line.sd is not None
    return reply | {
        "method": "exact",
        "seed": request.seed,
        "lines": total.lines,
        "spent": years[-1]["spent"],
        "won": years[-1]["won"],
        "mean_won": figure(
            Figure(one_line.value * total.lines, sd=one_line.sd * sqrt(total.lines))
        ),
        "years": years,
        "tiers": [
            {
                "name": tier,
                "ever": figure(chance_ever(chance, total.lines)),
                "wins": total.wins[tier],
            }
            for tier, chance in tier_chances(game).items()
        ],
    }


def _jackpot(request: Request) -> Job:
    """Buy lines until one wins the jackpot."""
    (game, prizes, _, reply), price = _priced(request)
    chance = tier_chances(game)[game.tiers[0]]

    def so_far(total: Winnings) -> Reply:
        return reply | {
            "method": "estimated",
            "seed": request.seed,
            "hit": bool(total.wins[game.tiers[0]]),
            "lines": total.lines,
            "years": total.lines / request.lines / WEEKS_A_YEAR,
            "spent": amount(total.lines * price),
            "won": amount(total.won),
            "mean_lines": figure(Figure(1 / chance, sd=sqrt(1 - chance) / chance)),
        }

    for total in play_until_jackpot(game, prizes, MOST_LINES, stream(request.seed)):
        # The bar shows the chance of having won by now, since the end cannot be foreseen.
        yield Progress(chance_ever(chance, total.lines), partial(so_far, total))
    return so_far(total)


_OFFER = (
    *LOTTERY,
    money("price", "Price of a line", 1_000_000),
    money("jackpot", "Jackpot", MOST_PRIZE),
    text("prize", "A tier’s prize, as TIER=AMOUNT", 60)._replace(repeats=130),
)
_LINES = whole("lines", "Lines a week", 1, 10_000, 2)
WORTH = Operation(
    _worth, _OFFER, "game notices tiers price mean_return mean_loss break_even leaves_out"
)
LIFETIME = Operation(
    _lifetime,
    (*_OFFER, _LINES, whole("years", "Years", 1, 100, 50), SEED),
    "game notices seed lines spent won mean_won tiers",
)
JACKPOT = Operation(
    _jackpot, (*_OFFER, _LINES, SEED), "game notices seed hit lines years spent won mean_lines"
)
