"""A whole number in every lane, stored as *planes*: plane k masks the lanes whose bit k is set."""

from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_


class Amounts:
    """A signed amount for each lane, in two's complement; lanes in no mask get 0."""

    def __init__(self, lanes_by_amount: Mapping[int, int]) -> None:
        digits = max(((n if n >= 0 else ~n).bit_length() for n in lanes_by_amount), default=0)
        self.planes = planes = [0] * digits
        self.negative = 0
        for amount, lanes in lanes_by_amount.items():
            if amount < 0:
                self.negative = self.negative | lanes if self.negative else lanes
            for digit in range(digits):
                if amount >> digit & 1:
                    planes[digit] = planes[digit] | lanes if planes[digit] else lanes


def _ripple(planes: list[int], addend: list[int], negative: int) -> int:
    """Add in place, and return the lanes that ran off the top plane, upwards or downwards."""
    carry = 0
    for digit, added in enumerate(addend):
        plane = planes[digit]
        if carry:
            half = plane ^ added
            planes[digit] = half ^ carry
            carry = plane & added | half & carry
        elif added:
            planes[digit] = plane ^ added
            carry = plane & added
    # Above the addend a lane only counts up by one, counts down by one, or is finished.
    changing = carry ^ negative
    for digit in range(len(addend), len(planes)):
        if not changing:
            break
        plane = planes[digit]
        planes[digit] = plane ^ changing
        changing &= plane ^ negative if negative else plane
    return changing


class Tally:
    """Numbers that never go below zero."""

    def __init__(self, start: int = 0, lanes: int = 0) -> None:
        self.planes = Amounts({start: lanes}).planes

    def add(self, amounts: Amounts) -> None:
        self.add_planes(amounts.planes, amounts.negative)

    def add_planes(self, planes: list[int], negative: int = 0) -> None:
        self.planes += [0] * (len(planes) - len(self.planes))
        if overflow := _ripple(self.planes, planes, negative):
            self.planes.append(overflow)

    def count(self, lanes: int) -> None:
        """Add one in each of these lanes."""
        self.add_planes([lanes])

    def below(self, bounds: Amounts) -> int:
        """The lanes whose number is less than their bound."""
        less = 0
        for digit, bound in enumerate(bounds.planes):
            plane = self.planes[digit] if digit < len(self.planes) else 0
            if less:
                less ^= (less ^ bound) & (plane ^ bound)
            elif bound:
                less = bound & (plane ^ bound)
        higher = self.planes[len(bounds.planes) :]
        return less ^ (less & reduce(or_, higher)) if higher else less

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

    def add(self, amounts: Amounts) -> None:
        columns = self._columns
        for digit, plane in enumerate(amounts.planes):
            while plane:
                columns += [[] for _ in range(digit + 1 - len(columns))]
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
            tally.add_planes([(*column, 0, 0)[layer] for column in self._columns])
        return tally


class Peak:
    """The highest value that a tally has reached, kept as the distance down from it.

    The distance is stored inverted, so the tally's own amounts apply without being negated.
    """

    def __init__(self, everyone: int) -> None:
        self._everyone = everyone
        self._inverted: list[int] = []

    def follow(self, amounts: Amounts) -> None:
        planes = self._inverted
        planes += [self._everyone] * (len(amounts.planes) - len(planes))
        overflow = _ripple(planes, amounts.planes, amounts.negative)
        further_down = overflow & amounts.negative
        if new_peak := overflow ^ further_down:
            planes[:] = [plane | new_peak for plane in planes]
        if further_down:
            planes.append(self._everyone ^ further_down)

    def above(self, current: Tally) -> Tally:
        peak = Tally()
        peak.add_planes(current.planes)
        peak.add_planes([plane ^ self._everyone for plane in self._inverted])
        return peak
