"""Buying lines week after week: for some years, or until one wins the jackpot."""

from collections import Counter
from fractions import Fraction
from functools import partial
from math import sqrt
from typing import NamedTuple

from ...probability.bitwise.lanes import Lanes, members
from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ...probability.rng import Rng, stream
from ...probability.work import Job, Progress
from ...settings.kinds import Seeded, whole
from ...settings.library import with_keywords
from ..formats import Format
from .multinomial import multinomial
from .odds import chance_ever
from .payouts import Payouts
from .simulation import batch_size, count_wins, play_lines
from .worth_settings import WorthSettings

WEEKS_A_YEAR = 52
MOST_LINES = 10**11

# The most rounds a week that a life plays one by one. Beyond it, only each tier's count is drawn.
_MOST_PLAYED = 100


class Habit(NamedTuple):
    """What someone plays, and how much. Without a price, what they spend is unknown."""

    payouts: Payouts
    price: Fraction | None
    lines_a_week: int

    def cost(self, lines: int) -> Fraction | None:
        return None if self.price is None else lines * self.price


class HabitSettings(WorthSettings, Seeded):
    lines = whole("Lines a week", 1, 10_000, default=2)

    def habit(self) -> Habit:
        payouts, _ = self.payouts()
        return Habit(payouts, self.price_of(payouts.game), self.lines)


class LifetimeSettings(HabitSettings):
    years = whole("Years", 1, 100, default=50)


class YearEnd(NamedTuple):
    """The totals from the start to the end of a year."""

    year: int
    spent: Fraction | None
    won: Fraction


class LifetimeTier(NamedTuple):
    """The exact chance of `ever` winning a tier, and its `wins` in the simulated life."""

    name: str
    ever: Probability
    wins: int


class Lifetime(Result):
    """One simulated life. `method` speaks of its figures, which are exact."""

    method: Method
    seed: int
    lines: int
    spent: Fraction | None
    won: Fraction
    mean_won: Figure
    years: tuple[YearEnd, ...]
    tiers: tuple[LifetimeTier, ...]


class JackpotWait(Result):
    """One simulated wait, beside the exact mean. `hit` is false until the jackpot is won."""

    method: Method
    seed: int
    hit: bool
    lines: int
    years: float
    spent: Fraction | None
    won: Fraction
    mean_lines: Figure


def play_years(asked: LifetimeSettings) -> Job[Lifetime]:
    """One simulated life, beside the exact chance of ever winning each tier.

    An unknown prize counts as nothing.
    """
    habit, years, seed = asked.habit(), asked.years, asked.seed
    game, rng = habit.payouts.game, stream(seed)
    lines_a_year = habit.lines_a_week * WEEKS_A_YEAR
    rounds_a_year, chances = lines_a_year * game.rounds, habit.payouts.chances
    wins, won = Counter[str](), Fraction(0)
    year_ends = [YearEnd(0, habit.cost(0), won)]
    for year in range(1, years + 1):
        if habit.lines_a_week * game.rounds <= _MOST_PLAYED:
            new_wins = count_wins(play_lines(game, Lanes(rounds_a_year, rng)))
        else:
            new_wins = multinomial(rng, rounds_a_year, chances)
        wins += new_wins
        won += _paid(habit.payouts, new_wins, rng)
        year_ends.append(YearEnd(year, habit.cost(year * lines_a_year), won))
        yield year / years
    lines = years * lines_a_year
    return Lifetime(
        method="exact",
        seed=seed,
        lines=lines,
        spent=habit.cost(lines),
        won=won,
        mean_won=habit.payouts.mean_return(lines),
        years=tuple(year_ends),
        tiers=tuple(
            LifetimeTier(
                tier, Probability(chance_ever(in_a_round, lines * game.rounds)), wins[tier]
            )
            for tier, in_a_round in chances.items()
        ),
    )


def play_until_jackpot(habit: Habit, seed: int) -> Job[JackpotWait]:
    """Stop at the line that wins the jackpot, or give up after `MOST_LINES`."""
    game, rng = habit.payouts.game, stream(seed)
    jackpot = game.tiers[0]
    on_one_line = 1 - (1 - habit.payouts.chances[jackpot]) ** game.rounds
    batch = 2 * batch_size(game) // game.rounds

    def wait(hit: bool, lines: int, won: Fraction) -> JackpotWait:
        return JackpotWait(
            method="estimated",
            seed=seed,
            hit=hit,
            lines=lines,
            years=lines / habit.lines_a_week / WEEKS_A_YEAR,
            spent=habit.cost(lines),
            won=won,
            mean_lines=Figure(1 / on_one_line, sd=sqrt(1 - on_one_line) / on_one_line),
        )

    hit, lines, won = False, 0, Fraction(0)
    while not hit and lines < MOST_LINES:
        bought, wins = _play_batch(game, min(batch, MOST_LINES - lines), rng)
        hit = wins[jackpot] > 0
        lines += bought
        won += _paid(habit.payouts, wins, rng)
        # The end cannot be foreseen, so the share done is the chance of having won by now, unless
        # giving up is nearer.
        share = max(chance_ever(on_one_line, lines), lines / MOST_LINES)
        yield Progress(share, partial(wait, hit, lines, won))
    return wait(hit, lines, won)


def _play_batch(game: Format, lines: int, rng: Rng) -> tuple[int, Counter[str]]:
    """Play many lines at once. Give the count up to the first jackpot, and their wins."""
    won = [win for _ in range(game.rounds) for win in play_lines(game, Lanes(lines, rng))]
    for tier, lanes in won:
        if tier == game.tiers[0]:
            lines = min(lines, next(members(lanes)) + 1)
    bought = (1 << lines) - 1
    return lines, count_wins((tier, lanes & bought) for tier, lanes in won)


def _paid(payouts: Payouts, wins: Counter[str], rng: Rng) -> Fraction:
    """The money for these wins, with a multiplier drawn for each."""
    total = Fraction(0)
    for tier, count in wins.items():
        weights = payouts.multipliers(tier)
        groups = Lanes(count, rng).choose(list(weights.values()))
        for multiplier, lanes in zip(weights, groups, strict=True):
            total += lanes.bit_count() * payouts.kept(tier, multiplier)
    return total


lifetime = with_keywords("lifetime", play_years, LifetimeSettings)
