"""Many independent trials at once, one per bit ("lane") of a big integer.

A *mask* is a set of lanes. Masks are never negated with `~`: negative big integers are slow,
so "a but not b" is written `a ^ (a & b)`, or `a ^ b` where b is known to lie within a.
"""

from collections.abc import Iterator, Sequence

from .chance import Chance

WIDTH = 65_536

# With fewer undecided lanes than one in this many, drawing for each alone is cheaper.
_SPARSE_DIGITS = 10
_NONZERO = bytes([0] + [1] * 255)


class Lanes:
    """The random draws of `width` trials."""

    def __init__(self, width: int, chance: Chance) -> None:
        self.width = width
        self.everyone = (1 << width) - 1
        self._chance = chance

    def coin(self) -> int:
        return self._chance.getrandbits(self.width)

    def with_chance(self, numerator: int, denominator: int, among: int) -> int:
        """The lanes of `among` that succeed, each with exactly the given chance.

        Each lane tosses coins until heads. It succeeds if the binary digit of the chance at that
        toss is 1, and toss k is the first head with chance 2**-k.
        """
        if numerator >= denominator:
            return among
        hits, undecided = 0, among
        for _ in range(_SPARSE_DIGITS):
            if not (undecided and numerator):
                return hits
            digit, numerator = divmod(2 * numerator, denominator)
            tails = undecided & self.coin()
            if digit:
                hits |= undecided ^ tails
            undecided = tails
        return hits | self._one_by_one(numerator, denominator, undecided)

    def _one_by_one(self, numerator: int, denominator: int, among: int) -> int:
        draw, bits = self._chance.getrandbits, denominator.bit_length()
        octets = bytearray(among.to_bytes((among.bit_length() + 7) // 8, "little"))
        find = octets.translate(_NONZERO).find
        place = find(1)
        while place >= 0:
            waiting = octets[place]
            while waiting:
                lane = waiting & -waiting
                waiting ^= lane
                while (number := draw(bits)) >= denominator:
                    pass
                if number >= numerator:
                    octets[place] ^= lane
            place = find(1, place + 1)
        return int.from_bytes(octets, "little")

    def choose(self, weights: Sequence[int]) -> list[int]:
        """A mask for each weight: every lane lands in one, in proportion to the weights."""
        masks, rest, total = [], self.everyone, sum(weights)
        for weight in weights:
            masks.append(self.with_chance(weight, total, rest))
            rest ^= masks[-1]
            total -= weight
        return masks


def members(mask: int) -> Iterator[int]:
    """The numbers of a mask's lanes, lowest first."""
    digits = bin(mask)[:1:-1]
    lane = digits.find("1")
    while lane >= 0:
        yield lane
        lane = digits.find("1", lane + 1)
