"""Wheels: few lines among some numbers, with a guarantee of so many matches."""

from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from fractions import Fraction
from math import comb

from ...errors import BadInput
from ...files.balls import problem_with
from ...probability.figures import Probability
from ...probability.results import Result
from ...probability.rng import stream
from ...probability.work import Job, converted
from ...settings.kinds import seed_option, whole, wholes
from ...settings.library import with_keywords
from ..analysis.odds import matches_chance
from ..formats import Format
from ..prizes import PriceSettings
from ..settings import LotterySettings
from .covering import Design, small_wheel
from .spread import with_extras_in_turn
from .subsets import first_lanes, lanes_holding, matching

MOST_NUMBERS = 20
_MOST_SETS, _MOST_LINES = 80_000, 2_000


class WheelSettings(LotterySettings, PriceSettings):
    game = replace(LotterySettings.game, default="plain")
    numbers = wholes("Your numbers", (1, 100), MOST_NUMBERS)
    match = whole("Matches to be sure of", 1, 20, default=3)
    if_drawn = whole("If so many of them are drawn", 1, 20, default=None).named("if")
    seed = seed_option(default=0)

    def chosen_numbers(self, game: Format) -> list[int]:
        """A single number says how many there are, from 1 up."""
        given = self.numbers
        numbers = range(1, given[0] + 1) if len(given) == 1 else given
        if not game.picks <= len(numbers) <= MOST_NUMBERS:
            problem = f"must be from {game.picks} to {MOST_NUMBERS} numbers, not {len(numbers)}"
            raise BadInput("numbers", problem)
        if wrong := problem_with(numbers, game.numbers, len(numbers)):
            raise BadInput("numbers", wrong)
        return sorted(numbers)

    def design(self, game: Format, numbers: int) -> Design:
        design = Design(numbers, game.picks, self.match, self.if_drawn or self.match)
        most_drawn = min(game.drawn, numbers)
        if design.match > min(game.picks, game.drawn):
            raise BadInput("match", f"cannot be more than {min(game.picks, game.drawn)}")
        if not design.match <= design.drawn <= most_drawn:
            raise BadInput("if", f"must be from {design.match} to {most_drawn}")
        sets = max(comb(numbers, design.picks), comb(numbers, design.drawn))
        if sets > _MOST_SETS:
            raise BadInput("numbers", f"has more than the limit of {_MOST_SETS:,} lines to try")
        if design.fewest_lines() > _MOST_LINES:
            raise BadInput("numbers", f"needs more than the limit of {_MOST_LINES:,} lines")
        return design


class LottoWheel(Result):
    """If `if_drawn` of the `numbers` are drawn, one of the `lines` has `match` of them or more."""

    game: str
    currency: str = field(repr=False)
    notices: tuple[str, ...]
    numbers: tuple[int, ...]
    match: int
    if_drawn: int
    size: int
    # No wheel with this guarantee has fewer lines, though there may be none with so few.
    lower_bound: int
    cost: Fraction | None = None
    # The chance that so many of the numbers are drawn, or more, in some round.
    condition: Probability
    lines: tuple[tuple[int, ...], ...] = field(repr=False)
    # The same as text, with numbers from any second drum.
    tickets: tuple[str, ...]


def find_wheel(asked: WheelSettings) -> Job[LottoWheel]:
    """Few lines among your numbers, of which one has `--match` of them `--if` so many are drawn."""
    game = asked.chosen().game
    numbers, price = asked.chosen_numbers(game), asked.price_of(game)
    design = asked.design(game, len(numbers))
    hits = range(design.drawn, len(numbers) + 1)
    in_a_round = sum(matches_chance(game.balls, game.drawn, len(numbers), it) for it in hits)

    def checked(found: list[list[int]]) -> LottoWheel:
        if not keeps_guarantee(design, found):
            raise AssertionError("The search gave a wheel that does not keep its guarantee.")
        lines = tuple(tuple(numbers[at] for at in line) for line in found)
        return LottoWheel(
            game=game.label,
            currency=game.currency,
            notices=tuple(_notices(game)),
            numbers=tuple(numbers),
            match=design.match,
            if_drawn=design.drawn,
            size=len(lines),
            lower_bound=design.fewest_lines(),
            cost=None if price is None else round(price * len(lines), 2),
            condition=Probability(1 - (1 - Fraction(in_a_round)) ** game.rounds),
            lines=lines,
            tickets=tuple(line.written() for line in with_extras_in_turn(game, lines)),
        )

    return converted(small_wheel(design, stream(asked.seed)), checked)


def keeps_guarantee(design: Design, lines: Sequence[Sequence[int]]) -> bool:
    """Tries every case, and owes nothing to the search's symmetries."""
    holding = lanes_holding(design.numbers, design.drawn)
    everyone, covered = first_lanes(comb(design.numbers, design.drawn)), 0
    for line in lines:
        covered |= matching(line, holding, everyone, design.match)[-1]
    return covered == everyone


def _notices(game: Format) -> Iterator[str]:
    yield "A wheel does not change what a line returns on average, or the chance of the jackpot."
    if game.extra and game.second_drum:
        yield f"The guarantee is for the main numbers. Lines take the {game.extra.name} in turn."


wheel = with_keywords("wheel", find_wheel, WheelSettings)
