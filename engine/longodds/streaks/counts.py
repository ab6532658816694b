"""So many hits in so many trials: the binomial distribution, far tails too."""

from collections import defaultdict
from dataclasses import field
from decimal import Decimal
from fractions import Fraction
from math import factorial, fsum, sqrt, tau

from ..errors import BadInput
from ..probability.distribution import Distribution
from ..probability.figures import Figure, Method, Probability
from ..probability.repeats import further_counts, hit_chances
from ..probability.results import Result
from .precise import at_least_once, decimal, probability, with_digits
from .settings import CountSettings

# From here up, three terms of Stirling's series are right to 17 digits.
_STIRLING_FROM = 100
_NEGLIGIBLE, _BEYOND_THE_LIST = 1e-18, 1e-12
_MOST_COUNTS = 250


class CountOdds(Result):
    """The chances of `hits`, for a number that was named beforehand."""

    method: Method
    hits: int
    at_most: Probability
    exactly: Probability
    at_least: Probability
    mean: Figure
    # Whether the two chances below are of so many hits or more. If not, they are of so few.
    is_high: bool = field(repr=False)
    some_player: Probability
    players: int
    # That one at least, `among` so many numbers drawn together, does so. It is a range.
    some_number: Probability | None = None
    among: int | None = None
    # The chance of each count. A key stands for `step` counts from it up.
    counts: Distribution = field(repr=False)
    step: int = field(repr=False)


def count_odds(asked: CountSettings) -> CountOdds:
    """The chance of so many hits in so many trials, of that many or more, and or fewer."""
    chance, trials = asked.chance, asked.trials
    mean = trials * chance
    hits = round(mean) if asked.hits is None else asked.hits
    if hits > trials:
        raise BadInput("hits", f"cannot be more than the {trials:,} trials")
    is_one_of_several = chance.numerator == 1 and chance.denominator > 2
    among = asked.among or (chance.denominator if is_one_of_several else 1)
    is_high = hits >= mean
    with with_digits():
        exactly = _exactly(chance, trials, hits)
        # The tail that leads away from the mean is summed, as its terms only fall.
        ratios = further_counts(chance, trials, hits, 1 if is_high else -1, _NEGLIGIBLE)
        tail = exactly * Decimal(1 + fsum(ratio for _, ratio in ratios))
        other = 1 - tail + exactly
        counts, step = _distribution(chance, trials)
        return CountOdds(
            method="exact",
            hits=hits,
            at_most=probability(other if is_high else tail),
            exactly=probability(exactly),
            at_least=probability(tail if is_high else other),
            mean=Figure(mean, sd=sqrt(mean * (1 - chance))),
            is_high=is_high,
            some_player=probability(at_least_once(tail, asked.players)),
            players=asked.players,
            some_number=_some_number(tail, among) if among > 1 else None,
            among=among if among > 1 else None,
            counts=counts,
            step=step,
        )


def _some_number(tail: Decimal, among: int) -> Probability:
    """One number's hits leave fewer for the others. So it is likelier than if they were apart."""
    low, high = probability(at_least_once(tail, among)), probability(tail * among)
    middle = (float(low) + float(high)) / 2
    return low if low == high else Probability(middle, float(low), float(high))


def _log_factorial(number: int) -> Decimal:
    if number < _STIRLING_FROM:
        return Decimal(factorial(number)).ln()
    n = Decimal(number)
    series = 1 / (12 * n) - 1 / (360 * n**3) + 1 / (1260 * n**5)
    return n * n.ln() - n + (Decimal(tau) * n).ln() / 2 + series


def _exactly(chance: Fraction, trials: int, hits: int) -> Decimal:
    if chance in (0, 1):
        return Decimal(hits == trials * chance)
    ways = (_log_factorial(trials) - _log_factorial(hits) - _log_factorial(trials - hits)).exp()
    return ways * decimal(chance) ** hits * decimal(1 - chance) ** (trials - hits)


def _distribution(chance: Fraction, trials: int) -> tuple[Distribution, int]:
    by_count = hit_chances(chance, trials, _BEYOND_THE_LIST)
    fewest, step = min(by_count), (len(by_count) - 1) // _MOST_COUNTS + 1
    chances = defaultdict[int, float](float)
    for hits, its_chance in by_count.items():
        chances[hits - (hits - fewest) % step] += its_chance
    return Distribution(chances.items()), step
