"""The bets of one cell that may still be best.

A bet's worth rises by no more than the cells' worths do. So one that lies some way behind can be
set aside until their largest rises add up to the distance.
"""

from collections.abc import Sequence
from itertools import compress
from operator import add, indexOf, itemgetter

from .grid import Places

# Worths this close are equal but for rounding.
TIE = 2e-15
# A wider margin would set too few bets aside to pay for the sorting.
_WIDEST_MARGIN = 3e-3


class Bets:
    """Any bets, to be valued all at once."""

    __slots__ = ("_getters", "places")

    def __init__(self, places: Sequence[Sequence[int]]) -> None:
        self.places = places
        # With one more item, a getter gives a tuple even for a single bet.
        self._getters = [itemgetter(*column, column[0]) for column in places]

    def worths(self, strips: list[float]) -> list[float]:
        loss, win, *other = self._getters
        sums = map(add, loss(strips), win(strips))
        return list(map(add, sums, other[0](strips)) if other else sums)[:-1]


class Shortlist:
    def __init__(self, places: Places) -> None:
        # Each is a part of the one before, with the most that a bet left out of it can be worth,
        # less all the rises until then.
        self._nested = [(Bets(places), float("-inf"))]
        self.bets_tried = 0
        # While the sum of the rises is below this, the last best bet has no rival.
        self.undisputed_until = 0.0

    def __len__(self) -> int:
        return len(self._nested[-1][0].places[0])

    def best(self, strips: list[float], risen: float, margin: float) -> tuple[int, ...]:
        """The places of the simplest bet that has the highest worth.

        `risen` is the sum of all rises so far. Bets more than `margin` behind are set aside.
        """
        self.bets_tried = 0
        while True:
            bets, others = self._nested[-1]
            worths = bets.worths(strips)
            self.bets_tried += len(worths)
            highest = max(worths)
            if highest - TIE > others + risen:
                break
            self._nested.pop()
        least = highest - margin - 10 * TIE
        if len(worths) > 1 and margin < _WIDEST_MARGIN:
            close = list(map(least.__le__, worths))
            if 3 * close.count(True) <= 2 * len(close):
                fewer = Bets([list(compress(column, close)) for column in bets.places])
                self._nested.append((fewer, max(others, least - risen)))
        self.undisputed_until = highest - TIE - self._nested[-1][1] if len(self) == 1 else 0.0
        simplest = indexOf(map((highest - TIE).__le__, worths), True)
        return tuple([column[simplest] for column in bets.places])
