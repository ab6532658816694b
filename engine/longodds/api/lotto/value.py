"""What tickets cost and return."""

from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput, quoted, require_one_of
from ...lotto.analysis.lifetime import Habit, JackpotWait, Lifetime, play_until_jackpot, play_years
from ...lotto.analysis.worth import LineWorth, Prizes, known_prizes, line_worth
from ...lotto.formats import Format
from ...lotto.settings import LotterySettings
from ...probability.work import Job, converted, progress_of
from ...settings.kinds import Seeded, money, parse_money, text, whole
from ..operation import Operation
from ..replies import Inline
from .settings import AboutFormat, about

MOST_PRIZE = 10**12
_MOST_TIERS_NAMED = 15


class WorthRequest(LotterySettings):
    price = money("Price of a line", 1_000_000, default=None)
    jackpot = money("Jackpot", MOST_PRIZE, default=None)
    prize = text("A tier’s prize, as TIER=AMOUNT", 60, default="").repeated(130)


class HabitRequest(WorthRequest, Seeded):
    lines = whole("Lines a week", 1, 10_000, default=2)


class LifetimeRequest(HabitRequest):
    years = whole("Years", 1, 100, default=50)


class WorthReply(NamedTuple):
    about: Inline[AboutFormat]
    worth: Inline[LineWorth]


class LifetimeReply(NamedTuple):
    about: Inline[AboutFormat]
    life: Inline[Lifetime]


class JackpotReply(NamedTuple):
    about: Inline[AboutFormat]
    wait: Inline[JackpotWait]


def _worth(request: WorthRequest) -> WorthReply:
    """A line's mean return, and the jackpot at which it breaks even."""
    game, prizes, heading = _game_and_prizes(request)
    return WorthReply(heading, line_worth(game, prizes, _price(request, game)))


def _lifetime(request: LifetimeRequest) -> Job[LifetimeReply]:
    """Years of play: one simulated life, beside the exact chance of ever winning each tier."""
    habit, heading = _habit(request)
    life = yield from progress_of(play_years(habit, request.years, request.seed))
    return LifetimeReply(heading, life)


def _jackpot(request: HabitRequest) -> Job[JackpotReply]:
    """Buy lines until one wins the jackpot."""
    habit, heading = _habit(request)
    waiting = play_until_jackpot(habit, request.seed)
    return converted(waiting, lambda wait: JackpotReply(heading, wait))


def _game_and_prizes(request: WorthRequest) -> tuple[Format, Prizes, AboutFormat]:
    """The prizes entered replace the known ones, and a notice names the tiers that have neither."""
    game, notices = request.chosen()
    prizes = known_prizes(game) | dict(_tier_and_prize(given, game) for given in request.prize)
    if request.jackpot is not None:
        prizes[game.tiers[0]] = request.jackpot
    if missing := [tier for tier in game.tiers if tier not in prizes]:
        named = ", ".join(missing[:_MOST_TIERS_NAMED])
        if len(missing) > _MOST_TIERS_NAMED:
            named += "…"
        notices += (f"A prize that is not entered counts as 0: {named}.",)
    return game, prizes, about(game, notices)


def _tier_and_prize(given: str, game: Format) -> tuple[str, Fraction]:
    tier, equals_sign, amount = given.partition("=")
    if not equals_sign:
        raise BadInput(
            "prize", f"must be a tier and an amount, such as 4+1=500, not {quoted(given)}"
        )
    require_one_of("prize", tier, game.tiers)
    try:
        return tier, parse_money("prize", MOST_PRIZE, amount)
    except BadInput as bad:
        raise BadInput("prize", f"tier {tier} {bad.problem}") from None


def _price(request: WorthRequest, game: Format) -> Fraction | None:
    if request.price is None and game.price is not None:
        return Fraction(game.price)
    return request.price


def _habit(request: HabitRequest) -> tuple[Habit, AboutFormat]:
    game, prizes, heading = _game_and_prizes(request)
    price = _price(request, game)
    if price is None:
        raise BadInput("price", f"is needed: enter what a line of {game.label} costs")
    return Habit(game, prizes, price, request.lines), heading


WORTH = Operation(_worth, "game notices tiers price mean_return mean_loss break_even leaves_out")
LIFETIME = Operation(_lifetime, "game notices seed lines spent won mean_won tiers")
JACKPOT = Operation(_jackpot, "game notices seed hit lines years spent won mean_lines")
