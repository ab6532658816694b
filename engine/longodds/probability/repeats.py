"""What independent repeats of one chance come to: how many hits, and how long a run."""

from fractions import Fraction
from math import fsum

from .figures import quantiles

# The share of series whose hits lie within the usual range, at the least.
USUAL_SHARE = 0.95

# A count that is this much rarer than the likeliest is left out.
_NEGLIGIBLE = 1e-30


def hit_chances(chance: Fraction | float, trials: int) -> dict[int, float]:
    """The chance of each number of hits, by the binomial distribution; fewest first.

    Each count's weight follows from its neighbour's, outwards from the likeliest. So a hundred
    million trials need neither a huge number nor a logarithm.
    """
    if chance in (0, 1):
        return {int(chance * trials): 1.0}
    odds = float(chance / (1 - chance))
    likeliest = int((trials + 1) * chance)
    weights = {likeliest: 1.0}
    count = likeliest
    while count < trials and weights[count] > _NEGLIGIBLE:
        weights[count + 1] = weights[count] * odds * (trials - count) / (count + 1)
        count += 1
    count = likeliest
    while count > 0 and weights[count] > _NEGLIGIBLE:
        weights[count - 1] = weights[count] / odds * count / (trials - count + 1)
        count -= 1
    total = fsum(weights.values())
    return {count: weights[count] / total for count in sorted(weights)}


def usual_hits(chance: float, trials: int) -> tuple[int, int]:
    """The fewest and the most hits that are usual: the middle of the binomial distribution."""
    tail = (1 - USUAL_SHARE) / 2
    fewest, most = quantiles(hit_chances(chance, trials), (tail, 1 - tail))
    return fewest, most


def chance_of_run(chance: Fraction, length: int, trials: int) -> Fraction:
    """The chance of at least `length` hits in a row, somewhere among the trials."""
    hits, ways = chance.as_integer_ratio()
    # The ways to have had no such run yet, by the number of hits in a row just now.
    without = [1] + [0] * (length - 1)
    for _ in range(trials):
        without = [sum(without) * (ways - hits), *(count * hits for count in without[:-1])]
    return 1 - Fraction(sum(without), ways**trials)
