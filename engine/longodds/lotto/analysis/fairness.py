"""Whether a history's balls, main and extra, came up as evenly as fair drums' would."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from math import fsum, sqrt
from types import MappingProxyType

from ...errors import BadInput
from ...files.history.draws import History
from ...probability.chi_square import p_value
from ...probability.figures import Z_95
from ...probability.results import Result
from ..formats import Draw, Format

# Below this many expected appearances of each ball, the chi-square curve is a rough guide only.
_ENOUGH_EXPECTED = 5
# Counts that a fair drum gives at least this often are no sign of bias.
USUAL_CHANCE = 0.05


class DrumTest(Result):
    """A chi-square test of how often each ball of one drum came up."""

    name: str
    draws: int
    chi_square: float
    degrees: int
    p_value: float
    # How often a fair drum gives each ball on average, and the range of about 95% of its counts.
    expected: float
    band: tuple[float, float]
    outside_band: tuple[int, ...]
    counts: Mapping[int, int]


class Fairness(Result):
    """The main balls' test, then one for each drum that the extra balls came from, newest first."""

    drums: tuple[DrumTest, ...]
    # The chance that fair drums give some test a p-value as low as the lowest here.
    overall_p_value: float
    verdict: str


def history_test(game: Format, history: History) -> Fairness:
    """With any doubts about the file in its verdict."""
    draws = [Draw(tuple(draw.balls), tuple(draw.extra)) for draw in history.draws]
    test = fairness(game, draws, history.days)
    verdict = test.verdict
    if history.doubt:
        verdict = f"The file is in doubt, and so is this verdict. {verdict}"
    has_changed = any(era.rules.second_drum != game.second_drum for era in game.eras)
    may_mix_drums = history.may_mix_drums() or (has_changed and not any(history.days))
    if may_mix_drums and test.overall_p_value < USUAL_CHANCE:
        verdict += " The file has no dates, so draws from an older drum may be the cause."
    return replace(test, verdict=verdict)


def fairness(game: Format, draws: Sequence[Draw], days: Sequence[date | None]) -> Fairness:
    if game.drawn >= game.balls:
        raise BadInput("drawn", "every ball comes up in every draw, so there is nothing to test")
    main = drum_test("Main balls", [draw.balls for draw in draws], game.numbers)
    drums = (main, *_extra_tests(game, draws, days))
    worst = min(drums, key=lambda drum: drum.p_value)
    # Each further test is one more chance of a false alarm. This is 1 - (1 - p) ** tests, in a form
    # that keeps a tiny p.
    overall = worst.p_value * fsum((1 - worst.p_value) ** before for before in range(len(drums)))
    overall = float(f"{overall:.11g}")
    verdict = _verdict(overall, worst, drums)
    if game.extra and len(drums) == 1:
        verdict += f" Only the main balls could be tested, and not the {game.extra.name}."
    return Fairness(drums=drums, overall_p_value=overall, verdict=verdict)


def _extra_tests(
    game: Format, draws: Sequence[Draw], days: Sequence[date | None]
) -> list[DrumTest]:
    """A second drum may have changed its size while the main one stayed: each size is tested."""
    if not game.extra:
        return []
    by_drum = defaultdict[range, list[tuple[int, ...]]](list)
    for draw, day in zip(draws, days, strict=True):
        numbers = (game.as_on(day) if day else game).second_drum or game.numbers
        if draw.extra and all(ball in numbers for ball in draw.extra):
            by_drum[numbers].append(draw.extra)
    today = game.second_drum or game.numbers
    earlier = (era.rules.second_drum or game.numbers for era in reversed(game.eras))
    name = game.extra.name[0].upper() + game.extra.name[1:]
    return [
        drum_test(
            name if numbers == today else f"{name} (earlier drum of {len(numbers)})",
            by_drum[numbers],
            numbers,
        )
        for numbers in dict.fromkeys([today, *earlier])
        if by_drum[numbers] and game.extra_drawn < len(numbers)
    ]


def drum_test(name: str, draws: Sequence[Sequence[int]], numbers: range) -> DrumTest:
    """Each of the `draws` has as many different balls, and fewer than the drum holds."""
    balls, drawn = len(numbers), len(draws[0])
    seen = Counter(ball for draw in draws for ball in draw)
    counts = {ball: seen[ball] for ball in numbers}
    expected = Fraction(len(draws) * drawn, balls)
    pearson = sum((count - expected) ** 2 for count in counts.values()) / expected
    # A ball cannot come twice in a draw, so counts vary less than Pearson's test assumes.
    statistic = float(pearson * (balls - 1) / (balls - drawn))
    reach = Z_95 * sqrt(expected * (1 - Fraction(drawn, balls)))
    low, high = max(0.0, expected - reach), expected + reach
    # Rounded, because the last digit of an exponential differs between CPython and Pyodide.
    tail = float(f"{p_value(statistic, balls - 1):.11g}")
    return DrumTest(
        name=name,
        draws=len(draws),
        chi_square=statistic,
        degrees=balls - 1,
        p_value=tail,
        expected=float(expected),
        band=(low, high),
        outside_band=tuple(ball for ball, count in counts.items() if not low <= count <= high),
        counts=MappingProxyType(counts),
    )


def _verdict(tail: float, worst: DrumTest, drums: Sequence[DrumTest]) -> str:
    if tail > 0.999:
        often = "in over 99.9% of"
    elif tail >= 0.001:
        often = f"in {tail:.1%} of"
    else:
        often = "in fewer than 1 in 1,000"
    source = "a fair drum gives" if len(drums) == 1 else "fair draws give"
    odds = f"{source} counts at least this uneven {often} such histories."
    if len(drums) > 1 and tail < USUAL_CHANCE:
        which = "main balls" if worst is drums[0] else worst.name
        odds += f" The least even are those of the {which}."
    if tail >= USUAL_CHANCE:
        where = "" if len(drums) == 1 else " in the main or the extra balls"
        verdict = f"There is no sign of bias{where}: {odds}"
    elif tail >= 0.001:
        verdict = f"This is unusual, but no proof of bias: {odds}"
    else:
        verdict = (
            f"This is too uneven for chance: {odds} Check the game and the columns before you "
            "suspect the drum."
        )
    if worst.expected < _ENOUGH_EXPECTED:
        verdict += " With so few draws the test is only a rough guide."
    return verdict
