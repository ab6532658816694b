"""A whole number in every lane, stored as *planes*: plane k masks the lanes whose bit k is set."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import zip_longest
from operator import or_

Planes = list[int]


def planes_of(lanes_by_number: Mapping[int, int]) -> Planes:
    """Lanes in no mask get 0."""
    planes = [0] * max(lanes_by_number, default=0).bit_length()
    for number, lanes in lanes_by_number.items():
        for digit in range(number.bit_length()):
            if number >> digit & 1:
                planes[digit] = planes[digit] | lanes if planes[digit] else lanes
    return planes


def _ripple(planes: Planes, sizes: Planes, falling: int) -> int:
    """Add in place, or subtract in the `falling` lanes; return those that ran off the top plane.

    Even an operation with 0 copies a whole mask, so zeros are stepped round.
    """
    carry = 0
    for digit, (plane, size) in enumerate(zip_longest(planes, sizes)):
        if size and carry:
            flips, doubled = size ^ carry, size & carry
        elif flips := size or carry:
            doubled = 0
        else:
            continue
        planes[digit] = plane ^ flips
        # A 1 that flips carries, and in a falling lane a 0 that flips borrows.
        carry = flips & (plane ^ falling if falling else plane)
        if doubled:
            carry |= doubled
    return carry


class Tally:
    """Numbers that never go below zero."""

    def __init__(self, start: int = 0, lanes: int = 0) -> None:
        self.planes = planes_of({start: lanes})

    def add(self, sizes: Planes, falling: int = 0) -> None:
        """Go up by `sizes`, or down by them in the `falling` lanes."""
        self.planes += [0] * (len(sizes) - len(self.planes))
        if overflow := _ripple(self.planes, sizes, falling):
            self.planes.append(overflow)

    def count(self, lanes: int) -> None:
        """Add one in each of these lanes."""
        self.add([lanes])

    def below(self, bounds: Planes, among: int) -> int:
        """The lanes of `among` whose number is less than their bound."""
        if higher := self.planes[len(bounds) :]:
            among ^= among & reduce(or_, higher)
        if not among:
            return 0
        less = 0
        for plane, bound in zip_longest(self.planes[: len(bounds)], bounds, fillvalue=0):
            if less:
                less ^= (less ^ bound) & (plane ^ bound)
            elif bound:
                less = bound & (plane ^ bound)
        return less & among

    def groups(self, lanes: int) -> Iterator[tuple[int, int]]:
        """Each number that occurs among these lanes, with the lanes that hold it."""
        pending = [(len(self.planes), 0, lanes)] if lanes else []
        while pending:
            digit, number, lanes = pending.pop()
            while digit:
                digit -= 1
                ones = lanes & self.planes[digit]
                if ones == lanes:
                    number |= 1 << digit
                elif ones:
                    pending.append((digit, number | 1 << digit, ones))
                    lanes ^= ones
            yield number, lanes

    def histogram(self, lanes: int) -> dict[int, int]:
        return {number: group.bit_count() for number, group in self.groups(lanes)}

    def total(self) -> int:
        return sum(plane.bit_count() << digit for digit, plane in enumerate(self.planes))

    def total_of_squares(self) -> int:
        return sum(
            (plane & other).bit_count() << (digit + lower + (lower != digit))
            for digit, plane in enumerate(self.planes)
            for lower, other in enumerate(self.planes[: digit + 1])
        )


class RunningTotal:
    """Numbers that only grow and are read once. Carries wait until three share a column."""

    def __init__(self) -> None:
        self._columns: list[list[int]] = []

    def add(self, sizes: Planes) -> None:
        columns = self._columns
        for digit, plane in enumerate(sizes):
            while plane:
                while digit >= len(columns):
                    columns.append([])
                column = columns[digit]
                if len(column) < 2:
                    column.append(plane)
                    break
                first, second = column
                half = first ^ second
                columns[digit] = [half ^ plane]
                plane = first & second | half & plane
                digit += 1

    def tally(self) -> Tally:
        tally = Tally()
        for layer in (0, 1):
            tally.add([(*column, 0, 0)[layer] for column in self._columns])
        return tally


class Peak:
    """The highest value that a tally has reached, kept as the distance down from it.

    The distance is stored inverted, so the tally's own changes apply without being negated.
    """

    def __init__(self, everyone: int) -> None:
        self._everyone = everyone
        self._inverted: Planes = []

    def follow(self, sizes: Planes, falling: int) -> None:
        planes, everyone = self._inverted, self._everyone
        planes += [everyone] * (len(sizes) - len(planes))
        new_peak = _ripple(planes, sizes, falling)
        if further_down := new_peak & falling:
            new_peak ^= further_down
            planes.append(everyone ^ further_down)
        if new_peak:
            planes[:] = [plane if plane is everyone else plane | new_peak for plane in planes]

    def above(self, current: Tally) -> Tally:
        peak = Tally()
        peak.add(current.planes)
        peak.add([plane ^ self._everyone for plane in self._inverted])
        return peak
