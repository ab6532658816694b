"""The stakes that best play can reach, as numbered cells, and the bets open in each.

A bet's worth is a sum of two or three terms, each a chance times the worth of a later cell. For
each kind of bet and each of its results, a *strip* holds those products for all the cells. With the
strips end to end in one list, a bet is just its places in that list.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from .question import BetKind, Question, kinds_of_bet

_MOST_CELLS = 6_000
_MOST_BETS = 1_000_000

# The bets of one cell. Each list has one of their places: for a loss, a win, and any other result.
Places = list[list[int]]


class Choice(NamedTuple):
    kind: BetKind
    amount: int


def _step(question: Question, chip: int) -> int:
    """The least change in the stake, in halves, if every bet is a multiple of `chip`."""
    return chip if question.zero_rule == "partage" else 2 * chip


def chip_for(question: Question) -> int:
    """The unit; or a multiple of it, if there would be too many stakes and bets to try them all."""
    kinds, span = list(kinds_of_bet(question)), question.goal - (question.floor or 0)
    largest = max(1, question.limit // question.unit)
    units = 1
    while units < largest:
        chip = units * question.unit
        cells = 2 * span / _step(question, chip)
        amounts = sum(min(kind.limit, span / kind.outcome.odds / 2) / chip + 1 for kind in kinds)
        if cells <= _MOST_CELLS and cells * amounts <= _MOST_BETS:
            break
        units = ceil(1.25 * units)
    return min(units, largest) * question.unit


@lru_cache(maxsize=64)
def step_for(question: Question) -> int:
    return _step(question, chip_for(question))


class Grid:
    """Cell 0 is the lowest stake in play, and cell `size` the first at the goal."""

    def __init__(self, question: Question, halves: int) -> None:
        self.kinds, self.chip = list(kinds_of_bet(question)), chip_for(question)
        self.step = step = _step(question, self.chip)
        above_floor = 2 * (question.floor or 0) + 1
        at_goal = 2 * question.goal + (halves - 2 * question.goal) % step
        in_play = (at_goal - above_floor) // step
        self.size = min(in_play, _MOST_CELLS)
        self.lowest = at_goal - self.size * step
        # Whether every stake and every bet that the rules allow is there.
        self.is_whole = self.size == in_play and self.chip == question.unit
        self._fewest_chips = ceil(question.minimum / self.chip)
        # A strip starts with zeros, for the stakes below cell 0.
        self._below = self.size + 4
        self._strip = self._below + self.size + 1
        self._results = [self._in_order(kind) for kind in self.kinds]
        self._terms = max(map(len, self._results))
        # Slices of it share their integers, which saves most of the memory.
        self._numbers = list(range(self._strip * self._terms * len(self.kinds)))

    def cell_of(self, halves: int) -> int:
        """Rounded down; below 0 for a stake that is out of play."""
        return min(self.size, (halves - self.lowest) // self.step)

    def halves_at(self, cell: int) -> int:
        return self.lowest + cell * self.step

    def _in_order(self, kind: BetKind) -> list[tuple[int, float, float]]:
        """How many cells each chip moves, with the chances: the loss, the win, and any other."""
        loss, *other, win = sorted(kind.results.items())
        return [
            (change * self.chip // self.step, now, later)
            for change, (now, later) in (loss, win, *other)
        ]

    def strips(self, worths: list[float], one_spin_fewer: list[float]) -> list[float]:
        joined, zeros = list[float](), [0.0] * self._below
        for results in self._results:
            for _, now, later in results:
                joined += zeros
                if later:
                    joined += [
                        now * a + later * b for a, b in zip(worths, one_spin_fewer, strict=True)
                    ]
                else:
                    joined += [now * worth for worth in worths]
            joined += [0.0] * (self._strip * (self._terms - len(results)))
        return joined

    def bets_in(self, cell: int) -> Places:
        """Kind by kind, the smallest first. To stake more than reaches the goal never helps."""
        places: Places = [[] for _ in range(self._terms)]
        fewest, affordable = self._fewest_chips, self.halves_at(cell) // (2 * self.chip)
        for number, (kind, results) in enumerate(zip(self.kinds, self._results, strict=True)):
            enough = ceil((self.size - cell) / results[1][0])
            most = min(kind.limit // self.chip, affordable, max(enough, fewest))
            for term in range(self._terms if most >= fewest else 0):
                moves = results[term][0] if term < len(results) else 0
                zero = (number * self._terms + term) * self._strip + self._below
                here = zero + cell
                if not moves:
                    places[term] += [here] * (most - fewest)
                elif most > fewest:
                    places[term] += self._numbers[
                        here + fewest * moves : here + most * moves : moves
                    ]
                # Only the largest bet can lead beyond the strip.
                places[term].append(zero + max(-self._below, min(self.size, cell + most * moves)))
        return places

    def choice(self, cell: int, place_of_loss: int) -> Choice:
        strip, place = divmod(place_of_loss, self._strip)
        number = strip // self._terms
        chips = (place - self._below - cell) // self._results[number][0][0]
        return Choice(self.kinds[number], max(chips, self._fewest_chips) * self.chip)
