"""Exact odds for a small machine: all the stakes of one memory share one big integer.

Each stake has a fixed-point field in it, so one multiplication and one shift take a branch for
every stake at once. Stakes at which a rule intervenes are peeled off and moved one by one.
"""

from collections.abc import Iterator
from math import lcm

from ....probability.work import Work
from ..chain import Chain, Move
from ..totals import Totals, band_spins

# Each step drops less than 2**-70 from each field; the budget keeps the sum below 1e-13.
PRECISION = 72
BUDGET = 40_000_000
MOST_MEMORIES = 500
_COST_OF_A_SPREAD = 150
_COST_OF_A_PROBE = 4_000
_CASE_BITS = 13
# More than this in one integer would make a single spin take too long, and too much memory.
_MOST_FIELDS = 100_000


class _TooWide(Exception):
    pass


class Spread:
    """Sessions with one memory, whose stakes are `lowest`, `lowest + stride` and so on.

    `chances` holds each stake's probability. `wagers` holds that times the amount wagered so
    far, for the variance of the total. `chance` and `wagered` are the sums of their fields.
    """

    __slots__ = ("chance", "chances", "lowest", "wagered", "wagers")

    def __init__(self, lowest: int, chances: int, wagers: int, chance: float, wagered: float):
        self.lowest, self.chances, self.wagers = lowest, chances, wagers
        self.chance, self.wagered = chance, wagered


def solve_packed(chain: Chain, budget: int = BUDGET) -> Work[Totals | None]:
    """The exact totals, or `None` if the system is no small machine or the work too much."""
    return _Solver(chain).run(budget)


class _Solver:
    def __init__(self, chain: Chain) -> None:
        self.chain, self.setup = chain, chain.setup
        self.totals = Totals(self.setup)
        self.stride = 2 * self.setup.unit
        most_wagered = chain.most_at_once * self.setup.spins
        self.octets = (PRECISION + _CASE_BITS + most_wagered.bit_length() + 7) // 8
        self.bits = 8 * self.octets
        self.one = 1 << PRECISION - 1
        self._masks: dict[int, int] = {}

    def run(self, budget: int) -> Work[Totals | None]:
        chain, setup, band_at = self.chain, self.setup, band_spins(self.setup)
        spreads = [(0, Spread(2 * setup.stake, self.one, 0, 1.0, 0.0))]
        spin = work = reported = 0
        while spreads:
            if spin in band_at:
                self.totals.record_band_with_ended(spin, self._stakes(spreads))
            probes, moving = chain.probes, list[tuple[Move, Spread]]()
            for memory, spread in spreads:
                if chain.has_worked_a_while():
                    yield spin / (setup.spins + 2)
                move = chain.general(memory)
                if move is None or len(chain) > MOST_MEMORIES:
                    return None
                moving += self._moving_parts(memory, move, spread, spin)
            try:
                spreads = self._spin(moving)
            except _TooWide:
                return None
            spin += 1
            cost = sum(_COST_OF_A_SPREAD + self._length(spread) for _, spread in spreads)
            work += cost + _COST_OF_A_PROBE * (chain.probes - probes)
            if work > budget or cost * (setup.spins - spin) > 3 * budget:
                return None
            if work > reported + BUDGET // 200:
                reported = work
                yield spin / (setup.spins + 2)
        self.totals.record_last_bands(band_at, self.totals.finals)
        return self.totals

    def _moving_parts(
        self, memory: int, move: Move, spread: Spread, spin: int
    ) -> Iterator[tuple[Move, Spread]]:
        """Record the sessions that end here, and give the others with their moves."""
        spins_left = max(0, self.setup.spins - spin)
        for halves, chances, wagers in self._peel(memory, move, spread, spins_left):
            chance, wagered = chances / self.one, wagers / self.one
            spread.chance -= chance
            spread.wagered -= wagered
            own = self.chain.move(memory, halves, spins_left)
            if own.ending:
                self.totals.end(own.ending, halves, spin, chance)
            else:
                yield own, Spread(halves, chances, wagers, chance, wagered)
        if spread.chances:
            yield move, spread

    def _peel(
        self, memory: int, move: Move, spread: Spread, spins_left: int
    ) -> list[tuple[int, int, int]]:
        """Remove and return the fields for which the general move may not hold."""
        if self.chain.in_prison(memory):
            return []
        terms, length, peeled = self.chain.terms, self._length(spread), []
        least = max(move.wagered, 0 if terms.floor is None else 2 * terms.floor + 1)
        low = length if move.ending or not spins_left else self._fields_below(spread, least)
        if low:
            peeled += self._fields(self._cut(spread, low))
        if terms.goal is not None:
            kept = self._cut(spread, self._fields_below(spread, 2 * terms.goal))
            peeled += self._fields(spread)
            spread.lowest, spread.chances, spread.wagers = kept.lowest, kept.chances, kept.wagers
        return peeled

    def _fields_below(self, spread: Spread, halves: int) -> int:
        return max(0, min(self._length(spread), -((spread.lowest - halves) // self.stride)))

    def _cut(self, spread: Spread, count: int) -> Spread:
        """Remove and return the lowest fields."""
        bits = count * self.bits
        mask = (1 << bits) - 1
        bottom = Spread(spread.lowest, spread.chances & mask, spread.wagers & mask, 0.0, 0.0)
        spread.lowest += count * self.stride
        spread.chances >>= bits
        spread.wagers >>= bits
        return bottom

    def _spin(self, moving: list[tuple[Move, Spread]]) -> list[tuple[int, Spread]]:
        cases = lcm(*(move.cases for move, _ in moving))
        arrivals: dict[tuple[int, int], Spread] = {}
        for move, spread in moving:
            self.totals.bet(move, spread.chance, spread.wagered)
            wagers = spread.wagers + move.wagered * spread.chances
            wagered = spread.wagered + move.wagered * spread.chance
            for branch in move.branches:
                weight = len(branch.cases) * (cases // move.cases)
                share, lowest = weight / cases, spread.lowest + branch.change
                part = Spread(
                    lowest,
                    spread.chances * weight,
                    wagers * weight,
                    spread.chance * share,
                    wagered * share,
                )
                key = branch.memory, lowest % self.stride
                arrivals[key] = self._merged(arrivals[key], part) if key in arrivals else part
        excess = (self.one * cases).bit_length() - PRECISION
        self.one = self.one * cases >> excess
        return [(key[0], it) for key, it in arrivals.items() if self._rescale(it, excess)]

    def _merged(self, lower: Spread, upper: Spread) -> Spread:
        if upper.lowest < lower.lowest:
            lower, upper = upper, lower
        apart = (upper.lowest - lower.lowest) // self.stride
        if apart > _MOST_FIELDS:
            raise _TooWide
        shift = apart * self.bits
        lower.chances += upper.chances << shift
        lower.wagers += upper.wagers << shift
        lower.chance += upper.chance
        lower.wagered += upper.wagered
        return lower

    def _rescale(self, spread: Spread, excess: int) -> bool:
        """Drop the lowest bits of every field. False if nothing is left."""
        mask = self._masks.get(excess, 0)
        if mask.bit_length() < max(spread.chances.bit_length(), spread.wagers.bit_length()):
            field = ((1 << self.bits - excess) - 1).to_bytes(self.octets, "little")
            mask = int.from_bytes(field * (2 * self._length(spread) + 64), "little")
            self._masks[excess] = mask
        spread.chances = spread.chances >> excess & mask
        spread.wagers = spread.wagers >> excess & mask
        if spread.chances and not spread.chances & (1 << 16 * self.bits) - 1:
            self._cut(spread, ((spread.chances & -spread.chances).bit_length() - 1) // self.bits)
        return bool(spread.chances)

    def _length(self, spread: Spread) -> int:
        return -(-spread.chances.bit_length() // self.bits)

    def _unpacked(self, packed: int, length: int) -> list[int]:
        size, read = self.octets, int.from_bytes
        octets = packed.to_bytes(max(length * size, (packed.bit_length() + 7) // 8), "little")
        return [read(octets[at : at + size], "little") for at in range(0, length * size, size)]

    def _fields(self, spread: Spread) -> list[tuple[int, int, int]]:
        length = self._length(spread)
        stakes = range(spread.lowest, spread.lowest + length * self.stride, self.stride)
        chances, wagers = (self._unpacked(it, length) for it in (spread.chances, spread.wagers))
        return [field for field in zip(stakes, chances, wagers, strict=True) if field[1]]

    def _stakes(self, spreads: list[tuple[int, Spread]]) -> dict[int, float]:
        """Each stake's chance. Spreads that overlap are added up first, and the rest kept apart."""
        pooled: list[Spread] = []
        in_order = sorted((spread for _, spread in spreads), key=self._place)
        for spread in in_order:
            copy = Spread(spread.lowest, spread.chances, 0, 0, 0)
            if pooled and self._overlaps(pooled[-1], copy):
                self._merged(pooled[-1], copy)
            else:
                pooled.append(copy)
        stakes, one = {}, float(self.one)
        for spread in pooled:
            for place, field in enumerate(self._unpacked(spread.chances, self._length(spread))):
                if field:
                    stakes[spread.lowest + place * self.stride] = field / one
        return stakes

    def _place(self, spread: Spread) -> tuple[int, int]:
        return spread.lowest % self.stride, spread.lowest

    def _overlaps(self, lower: Spread, upper: Spread) -> bool:
        fields, remainder = divmod(upper.lowest - lower.lowest, self.stride)
        return not remainder and fields <= self._length(lower)
