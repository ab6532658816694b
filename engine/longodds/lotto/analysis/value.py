"""What a line is worth, and what years of buying lines come to."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from ...probability.bitwise.lanes import WIDTH, Lanes, members
from ...probability.chance import Chance
from ...probability.figures import Figure
from ..formats import Format
from .odds import tier_chances
from .simulation import count_wins, play_lines

WEEKS_A_YEAR = 52

Prizes = Mapping[str, Fraction]


class Winnings(NamedTuple):
    lines: int
    won: Fraction
    wins: Counter[str]


def known_prizes(game: Format) -> dict[str, Fraction]:
    return dict(zip(game.tiers[1:], map(Fraction, game.prizes), strict=False))


def _multipliers(game: Format, tier: str) -> Mapping[int, int]:
    return {1: 1} if tier == game.tiers[0] else game.multipliers


def tier_returns(game: Format, prizes: Prizes, power: int = 1) -> dict[str, Fraction]:
    """What each tier adds to the mean of the return, or of a power of it."""
    returns = {}
    for tier, chance in tier_chances(game).items():
        weights = _multipliers(game, tier)
        times = Fraction(
            sum(it**power * weight for it, weight in weights.items()), sum(weights.values())
        )
        returns[tier] = chance * times * prizes.get(tier, 0) ** power
    return returns


def mean_return(game: Format, prizes: Prizes) -> Figure:
    mean, square = (sum(tier_returns(game, prizes, n).values(), Fraction(0)) for n in (1, 2))
    return Figure(mean, sd=sqrt(square - mean * mean))


def break_even_jackpot(game: Format, prizes: Prizes, price: Fraction) -> Fraction:
    jackpot = game.tiers[0]
    others = sum(worth for tier, worth in tier_returns(game, prizes).items() if tier != jackpot)
    return max(Fraction(0), price - others) / tier_chances(game)[jackpot]


def _paid(game: Format, prizes: Prizes, wins: Counter[str], chance: Chance) -> Fraction:
    total = Fraction(0)
    for tier, count in wins.items():
        weights = _multipliers(game, tier)
        groups = Lanes(count, chance).choose(list(weights.values()))
        times = sum(it * lanes.bit_count() for it, lanes in zip(weights, groups, strict=True))
        total += times * prizes.get(tier, 0)
    return total


def play_years(
    game: Format, prizes: Prizes, lines_a_week: int, years: int, chance: Chance
) -> Iterator[Winnings]:
    """The totals at the end of each year."""
    lines, total = lines_a_week * WEEKS_A_YEAR, Winnings(0, Fraction(0), Counter())
    for _ in range(years):
        wins = count_wins(play_lines(game, Lanes(lines, chance)))
        won = _paid(game, prizes, wins, chance)
        total = Winnings(total.lines + lines, total.won + won, total.wins + wins)
        yield total


def play_until_jackpot(
    game: Format, prizes: Prizes, most: int, chance: Chance
) -> Iterator[Winnings]:
    """The totals so far, again and again, up to the line that wins the jackpot or `most` lines."""
    jackpot, total = game.tiers[0], Winnings(0, Fraction(0), Counter())
    while not total.wins[jackpot] and total.lines < most:
        lines = min(2 * WIDTH, most - total.lines)
        won = list(play_lines(game, Lanes(lines, chance)))
        for tier, lanes in won:
            if tier == jackpot:
                lines = min(lines, next(members(lanes)) + 1)
        wins = count_wins((tier, lanes & (1 << lines) - 1) for tier, lanes in won)
        paid = _paid(game, prizes, wins, chance)
        total = Winnings(total.lines + lines, total.won + paid, total.wins + wins)
        yield total
