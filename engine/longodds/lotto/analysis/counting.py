"""Counting a lottery's lines: by listing those of a small drum, and by multiplying for any."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from ...probability.experiment import Experiment
from ...probability.figures import Probability
from ...probability.rng import Rng
from ...probability.work import Job
from ...settings.declared import Settings
from ...settings.kinds import Seeded, whole
from ..drum import MOST_DRAWN
from ..formats import Draw, Format, custom_format, plain_format
from ..games import GAMES
from .lifetime import WEEKS_A_YEAR, HabitSettings

SMALL_DRUM = plain_format(balls=6, drawn=3)


class ListedLine(NamedTuple):
    balls: tuple[int, ...]
    wins: int


class SmallDrum(NamedTuple):
    """Every line that the drum can give, each with this `chance`, and its wins in the `draws`."""

    balls: int
    drawn: int
    draws: int
    lines: list[ListedLine]
    chance: Probability
    # The latest draw: its balls as they came out, the index of its line, and the balls left.
    order: tuple[int, ...]
    winner: int | None
    in_drum: list[int]


class Rung(NamedTuple):
    """The lines that there would be with only so many balls drawn, with or without the extra."""

    drawn: int
    extra: bool
    lines: int


class LineCount(NamedTuple):
    """For 3 balls of 6: 6 × 5 × 4 = 120 in order, and 3 × 2 × 1 = 6 orders of each, so 20 lines."""

    game: str
    choices: list[int]
    in_order: int
    places: list[int]
    orders: int
    main_lines: int
    # The ways to fill in a second drum's part of the line; 1 if there is none.
    extra_lines: int
    lines: int
    ladder: list[Rung]
    # The mean wait for a line that matches every ball, at so many lines a week.
    lines_a_week: int
    years: Fraction


def _draws(rng: Rng) -> Iterator[Draw]:
    while True:
        yield SMALL_DRUM.draw(rng)


SMALL_DRAWS = Experiment(_draws, batch=200, most=20_000)


class SmallDrumSettings(Seeded):
    trials = whole("Draws", 0, SMALL_DRAWS.most, default=0)


class WeeklyLines(Settings):
    lines = HabitSettings.lines


class DrumSizes(WeeklyLines):
    balls = whole("Balls in the drum", MOST_DRAWN, GAMES["powerball"].balls, default=MOST_DRAWN)
    drawn = whole("Balls drawn", 1, MOST_DRAWN, default=3)


def small_drum(asked: SmallDrumSettings) -> Job[SmallDrum]:
    made = yield from SMALL_DRAWS.first(asked.trials, asked.seed)
    lines = list(combinations(SMALL_DRUM.numbers, SMALL_DRUM.drawn))
    wins = Counter(tuple(sorted(draw.balls)) for draw in made)
    order = made[-1].balls if made else ()
    return SmallDrum(
        balls=SMALL_DRUM.balls,
        drawn=SMALL_DRUM.drawn,
        draws=asked.trials,
        lines=[ListedLine(line, wins[line]) for line in lines],
        chance=Probability(Fraction(1, len(lines))),
        order=order,
        winner=lines.index(tuple(sorted(order))) if made else None,
        in_drum=[ball for ball in SMALL_DRUM.numbers if ball not in order],
    )


def count_any(asked: DrumSizes) -> LineCount:
    return count_lines(custom_format(asked.balls, asked.drawn, None), asked.lines)


def count_powerball(asked: WeeklyLines) -> LineCount:
    return count_lines(GAMES["powerball"], asked.lines)


def count_lines(game: Format, lines_a_week: int) -> LineCount:
    """For a game of one round, whose line has as many numbers as are drawn."""
    choices = [game.balls - gone for gone in range(game.drawn)]
    places = list(range(game.drawn, 0, -1))
    main_lines = prod(choices) // prod(places)
    extra_lines = comb(len(game.second_drum), game.extra_drawn) if game.second_drum else 1
    lines = main_lines * extra_lines
    ladder = [Rung(drawn, False, comb(game.balls, drawn)) for drawn in reversed(places)]
    if game.second_drum:
        ladder.append(Rung(game.drawn, True, lines))
    return LineCount(
        game=game.label,
        choices=choices,
        in_order=prod(choices),
        places=places,
        orders=prod(places),
        main_lines=main_lines,
        extra_lines=extra_lines,
        lines=lines,
        ladder=ladder,
        lines_a_week=lines_a_week,
        years=Fraction(lines, lines_a_week * WEEKS_A_YEAR),
    )
