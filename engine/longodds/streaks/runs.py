"""Runs of hits, anywhere in so many trials. docs/methods.md derives the series."""

from bisect import bisect_left
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from itertools import count, pairwise
from math import comb

from ..probability.distribution import Distribution
from ..probability.figures import Figure, Method, Probability
from ..probability.results import Result
from .precise import at_least_once, decimal, figure, probability, with_digits
from .settings import RunSettings

# With more runs than this to expect, the chance of none is too small for a float to show.
_SURE_WITH = 38
_NEGLIGIBLE = Decimal("1e-19")
# The chance of the longest runs that the distribution counts with the last length that it lists.
_BEYOND_THE_LIST = Decimal("1e-9")
_MOST_LENGTHS, _MOST_STRETCHES = 250, 60


class RunOdds(Result):
    """The `chance` of a run somewhere in the trials, and what is often mistaken for it."""

    method: Method
    chance: Probability
    # Of a run that starts with the very next trial.
    from_next_trial: Probability
    # Of a run somewhere in the trials of at least one of the `players`.
    some_player: Probability
    players: int
    # The trials until the first run is complete. There is none if it never is.
    mean_wait: Figure | None = None
    median_longest: int
    # The chance of each length of the longest run. A key stands for `step` lengths from it up.
    longest: Distribution
    step: int = field(repr=False)


@dataclass(frozen=True)
class _Runs:
    """Runs of one length. `hits` and `misses` are the chances that so many trials are one."""

    length: int
    hits: Decimal
    misses: Decimal
    # The chance that a run starts after a given trial.
    starts: Decimal

    @classmethod
    def of(cls, hit: Decimal, length: int, *, either: bool) -> "_Runs":
        hits, misses = hit**length, (1 - hit) ** length * either
        return cls(length, hits, misses, (1 - hit) * hits + hit * misses)

    @property
    def at_once(self) -> Decimal:
        return self.hits + self.misses

    @property
    def both(self) -> Decimal:
        return self.hits * self.misses

    def mean_wait(self) -> Decimal | None:
        if not self.at_once:
            return None
        if self.at_once == 1:
            return Decimal(self.length)
        return (1 - self.hits) * (1 - self.misses) / (self.starts - self.both)

    def is_sure_in(self, trials: int) -> bool:
        return (trials - self.length) * (self.starts - self.both) > _SURE_WITH

    def at_most_in(self, trials: int) -> Decimal:
        """The mean number of runs, which their chance cannot pass."""
        return self.at_once + (trials - self.length) * self.starts

    def chance_in(self, trials: int) -> Decimal:
        if self.length > trials:
            return Decimal(0)
        if self.at_once == 1 or self.is_sure_in(trials):
            return Decimal(1)
        least = _NEGLIGIBLE * min(Decimal(1), self.at_most_in(trials))
        chance = self.at_once * (1 + self._series(trials - self.length, least))
        if self.both and trials >= 2 * self.length:
            chance -= self.both * (1 + self._series(trials - 2 * self.length, least))
        return chance - self._series(trials, least)

    def _series(self, trials: int, least: Decimal) -> Decimal:
        """De Moivre's, without its first term, which is 1. Terms under `least` end it."""
        total, of_pairs = Decimal(-1), Decimal(1)
        for pairs in count():
            room = trials - 2 * self.length * pairs
            largest, weight = Decimal(0), of_pairs
            for runs in range(room // (self.length + 1) + 1):
                placed = runs + pairs
                ways = comb(room - runs * self.length + pairs, placed) * comb(placed, pairs)
                term = weight * ways
                total += -term if runs % 2 else term
                if term <= largest and term <= least:
                    break
                largest, weight = max(largest, term), weight * self.starts
            if largest <= least or not self.both:
                break
            of_pairs *= self.both
        return total


def run_odds(asked: RunSettings) -> RunOdds:
    """The chance of so many hits in a row, somewhere in so many trials, and the wait for them."""
    trials = asked.trials
    with with_digits():
        hit = decimal(asked.chance)

        def runs_of(length: int) -> _Runs:
            return _Runs.of(hit, length, either=asked.either)

        @cache
        def chance_of(length: int) -> Decimal:
            return runs_of(length).chance_in(trials) if length else Decimal(1)

        lengths = range(1, trials + 1)
        shortest = bisect_left(lengths, True, key=lambda it: not runs_of(it).is_sure_in(trials))
        longest = bisect_left(
            lengths, True, key=lambda it: runs_of(it).at_most_in(trials) < _BEYOND_THE_LIST
        )
        # The series is long only where the trials are many.
        most = _MOST_LENGTHS if trials <= 4 * _MOST_LENGTHS else _MOST_STRETCHES
        if trials < most:
            shortest, longest = 0, trials
        step = (longest - shortest) // most + 1
        firsts = range(shortest, longest + 1, step)
        at_least = [Decimal(1), *map(chance_of, firsts[1:]), Decimal(0)]
        chances = [max(0.0, float(more - fewer)) for more, fewer in pairwise(at_least)]
        middle = firsts[sum(2 * chance > 1 for chance in at_least) - 1]
        further = range(middle + 1, middle + step)
        own, chance = runs_of(asked.length), chance_of(asked.length)
        wait = own.mean_wait()
        return RunOdds(
            method="exact",
            chance=probability(chance),
            from_next_trial=probability(own.at_once),
            some_player=probability(at_least_once(chance, asked.players)),
            players=asked.players,
            mean_wait=None if wait is None else figure(wait, Figure),
            median_longest=middle
            + bisect_left(further, True, key=lambda it: 2 * chance_of(it) <= 1),
            longest=Distribution(zip(firsts, chances, strict=True)),
            step=step,
        )
