"""What independent repeats of one chance come to: how many hits, and how long a run."""

from fractions import Fraction

from .figures import quantiles

# The share of series whose hits lie within the usual range, at the least.
USUAL_SHARE = 0.95

_NEGLIGIBLE = 1e-15


def usual_hits(chance: float, trials: int) -> tuple[int, int]:
    """The fewest and the most hits that are usual: the middle of the binomial distribution."""
    # Each weight follows from its neighbour's. Starting near the peak keeps them within a float.
    peak, odds = round(chance * trials), chance / (1 - chance)
    weights, low, high = {peak: 1.0}, peak, peak
    while high < trials and weights[high] > _NEGLIGIBLE:
        weights[high + 1] = weights[high] * odds * (trials - high) / (high + 1)
        high += 1
    while low > 0 and weights[low] > _NEGLIGIBLE:
        weights[low - 1] = weights[low] / odds * low / (trials - low + 1)
        low -= 1
    tail = (1 - USUAL_SHARE) / 2
    fewest, most = quantiles(weights, (tail, 1 - tail))
    return fewest, most


def chance_of_run(chance: Fraction, length: int, trials: int) -> Fraction:
    """The chance of at least `length` hits in a row, somewhere among the trials."""
    hits, ways = chance.as_integer_ratio()
    # The ways to have had no such run yet, by the number of hits in a row just now.
    without = [1] + [0] * (length - 1)
    for _ in range(trials):
        without = [sum(without) * (ways - hits), *(count * hits for count in without[:-1])]
    return 1 - Fraction(sum(without), ways**trials)
