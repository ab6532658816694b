"""Random sources. Every draw is `getrandbits` with rejection, so all Pythons agree on a seed."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random, SystemRandom
from struct import unpack
from typing import Protocol

_SPARE = 255


class Rng(Protocol):
    """A source of random bits, such as `random.Random(seed)`."""

    def getrandbits(self, count: int, /) -> int: ...


class Entropy:
    """The source used where none is given. It counts its draws, so that solvers notice them."""

    draws = 0

    def getrandbits(self, count: int, /) -> int:
        self.draws += 1
        return _SYSTEM.getrandbits(count)


_SYSTEM = SystemRandom()
ENTROPY = Entropy()


def below(rng: Rng, bound: int) -> int:
    """A number from 0 to `bound - 1`, each equally likely."""
    bits = (bound - 1).bit_length()
    while (number := rng.getrandbits(bits)) >= bound:
        pass
    return number


def random_bytes(rng: Rng, count: int) -> bytes:
    return rng.getrandbits(8 * count).to_bytes(count, "little")


def stream(seed: int, number: int = 0) -> Random:
    """One of a seed's independent sources; stream 0 is `Random(seed)` itself."""
    return Random(seed + (number << 64))


def fresh_seed(digits: int = 9) -> int:
    return below(_SYSTEM, 10**digits)


def many_below(rng: Rng, bound: int, about: int) -> Sequence[int]:
    """Somewhat fewer numbers than `about`, far faster than `below`. `bound` is at most 65,536.

    The highest raw values would favour the lowest numbers, so they are thrown away.
    """
    if bound > 256:
        pairs, fair = unpack(f"<{about}H", random_bytes(rng, 2 * about)), 65_536 // bound * bound
        return [pair % bound for pair in pairs if pair < fair]
    unfair = bytes(range(256 - 256 % bound, 256))
    return random_bytes(rng, about).translate(bytes(n % bound for n in range(256)), unfair)


class WeightedDraw:
    """Gives places in `weights`, of which there are at most 255, exactly in proportion to them."""

    def __init__(self, weights: Sequence[int]) -> None:
        self._running = list(accumulate(weights))
        total = self._running[-1]
        # A random byte picks from a table in which each place fills the whole 256ths of its
        # chance. The spare entries are drawn again, by what was rounded off.
        entries = [256 * weight // total for weight in weights]
        table = b"".join(bytes([place]) * times for place, times in enumerate(entries))
        self._table = table.ljust(256, bytes([_SPARE]))
        self._rounded_off = list(accumulate(256 * weight % total for weight in weights))

    def one(self, rng: Rng) -> int:
        return bisect_right(self._running, below(rng, self._running[-1]))

    def many(self, rng: Rng, about: int) -> bytes:
        """That many places, or somewhat fewer."""
        if self._running[-1] == len(self._running):
            return bytes(many_below(rng, len(self._running), about))
        places = bytearray(random_bytes(rng, about).translate(self._table))
        at = places.find(_SPARE)
        while at >= 0:
            places[at] = bisect_right(self._rounded_off, below(rng, self._rounded_off[-1]))
            at = places.find(_SPARE, at + 1)
        return bytes(places)
