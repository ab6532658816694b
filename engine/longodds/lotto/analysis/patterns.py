"""What draws look like: neighbours, repeats, odd numbers and sums."""

from collections.abc import Iterable
from dataclasses import field, replace
from fractions import Fraction
from itertools import pairwise
from math import comb
from typing import NamedTuple

from ...errors import BadInput
from ...files.balls import numbers_in, problem_with
from ...probability.distribution import Distribution
from ...probability.figures import Method, Probability
from ...probability.results import Result
from ...settings.declared import idle
from ...settings.kinds import text
from ...settings.library import with_keywords
from ..formats import Format
from ..histories import shape_of
from ..settings import LotterySettings
from ..typed_numbers import read_typed_draws
from .odds import matches_chance

_ALL_ALIKE = (
    "Every line is as likely as any other. A pattern is common only because many lines have it."
)


@idle("picked rounds", "on the pattern of a draw")
class PatternSettings(LotterySettings):
    game = replace(LotterySettings.game, default="plain")
    draw = text("A draw or a line", 200, default="")


class Trait(NamedTuple):
    """What a given draw has, and the share of all draws that have just so much, or more or less."""

    name: str
    amount: int
    at_most: Probability
    exactly: Probability
    at_least: Probability


class Patterns(Result):
    """Of the main numbers of one draw."""

    game: str
    method: Method
    # At least two neighbouring numbers, and at least one number from the draw before.
    consecutive: Probability
    repeat: Probability
    # The chance of each number of neighbouring pairs, of repeats and of odd numbers, and each sum.
    neighbours: Distribution
    repeats: Distribution
    odd: Distribution
    sums: Distribution = field(repr=False)
    draw: tuple[int, ...] | None = None
    traits: tuple[Trait, ...] | None = None
    about: str = _ALL_ALIKE


def patterns(asked: PatternSettings) -> Patterns:
    """How often a draw has neighbours, repeats, so many odd numbers, and each sum."""
    game = asked.chosen().game
    balls, drawn = game.balls, game.drawn

    def shares(ways: Iterable[tuple[int, int]]) -> Distribution:
        return Distribution((value, Fraction(count, comb(balls, drawn))) for value, count in ways)

    def among(marked: int) -> Distribution:
        counts = range(drawn + 1)
        return Distribution((it, matches_chance(balls, drawn, marked, it)) for it in counts)

    # The drawn numbers fall into blocks, and the blocks into the gaps between the others.
    neighbours = shares(
        (pairs, comb(drawn - 1, pairs) * comb(balls - drawn + 1, drawn - pairs))
        for pairs in range(drawn)
    )
    repeats, odd = among(drawn), among((balls + 1) // 2)
    sums = shares(enumerate(_ways_to_each_sum(balls, drawn), drawn * (drawn + 1) // 2))
    draw, traits = None, None
    if asked.draw.strip():
        draw = _main_numbers(asked.draw, game)
        traits = (
            _trait("Neighbouring pairs", sum(b - a == 1 for a, b in pairwise(draw)), neighbours),
            _trait("Odd numbers", sum(ball % 2 for ball in draw), odd),
            _trait("Sum", sum(draw), sums),
        )
    return Patterns(
        game=game.label,
        method="exact",
        consecutive=neighbours.chance_of(range(1, drawn)),
        repeat=repeats.chance_of(range(1, drawn + 1)),
        neighbours=neighbours,
        repeats=repeats,
        odd=odd,
        sums=sums,
        draw=draw,
        traits=traits,
    )


def _ways_to_each_sum(balls: int, drawn: int) -> list[int]:
    """From the least sum up: the coefficients of the Gaussian binomial, a factor at a time."""
    ways = [1] + [0] * (drawn * (balls - drawn))
    for ball in range(1, drawn + 1):
        reach = balls - drawn + ball
        for at in range(len(ways) - 1, reach - 1, -1):
            ways[at] -= ways[at - reach]
        for at in range(ball, len(ways)):
            ways[at] += ways[at - ball]
    return ways


def _main_numbers(written: str, game: Format) -> tuple[int, ...]:
    """With or without the extra balls."""
    numbers = numbers_in(written)
    if len(numbers) != game.drawn:
        return tuple(read_typed_draws(written, shape_of(game), rounds=1)[0][0])
    if problem := problem_with(numbers, game.numbers, game.drawn):
        raise BadInput("draw", problem)
    return tuple(sorted(numbers))


def _trait(name: str, amount: int, chances: Distribution) -> Trait:
    at_most = chances.chance_of(it for it in chances if it <= amount)
    at_least = chances.chance_of(it for it in chances if it >= amount)
    return Trait(name, amount, at_most, chances.chance_of([amount]), at_least)


pattern = with_keywords("pattern", patterns, PatternSettings)
