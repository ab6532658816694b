"""Thousands of sessions of a small machine at once, one to a lane. Amounts are in halves."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from ..probability.lanes import Lanes
from ..probability.tally import Amounts, Peak, RunningTotal, Tally
from ..probability.work import Work
from .chain import Chain, Move
from .ledger import Ledger
from .seat import Ending

Key = TypeVar("Key")

# Starts a spin. The function that it returns gives the lanes that take each branch of a move.
Spinner = Callable[[], Callable[[Move], list[int]]]


def random_spinner(lanes: Lanes) -> Spinner:
    def spin() -> Callable[[Move], list[int]]:
        # A lane makes one move a spin, so moves with the same odds can share one draw.
        drawn: dict[tuple[int, ...], list[int]] = {}

        def branches_taken(move: Move) -> list[int]:
            weights = tuple([len(branch.cases) for branch in move.branches])
            if weights not in drawn:
                drawn[weights] = lanes.choose(weights)
            return drawn[weights]

        return branches_taken

    return spin


def _include(masks: dict[Key, int], key: Key, lanes: int) -> None:
    masks[key] = masks[key] | lanes if key in masks else lanes


class LaneSessions:
    """One batch of sessions, added to `ledger` as they are played."""

    def __init__(self, chain: Chain, everyone: int, spinner: Spinner, ledger: Ledger) -> None:
        self._chain, self._everyone = chain, everyone
        self._spinner, self._ledger = spinner, ledger
        self._playing = {0: everyone}
        self._peak = Peak(everyone)
        self._wagered_by_edge: dict[float, RunningTotal] = {}
        self.wagered = Tally()
        self.stakes = Tally(2 * chain.setup.stake, everyone)
        self._last_wagers: tuple[list[tuple[Move, int]], Amounts] = [], Amounts({})
        self.spin = 0

    def play(self, marks: Collection[int] = ()) -> Work[None]:
        spins = self._chain.setup.spins
        while self._playing:
            if self.spin in marks:
                self._ledger.mark(self.spin, self.stakes.histogram(self._everyone))
            self._play_spin(self._moves(max(0, spins - self.spin)))
            self.spin += 1
            if not self.spin % 32:
                yield self.spin / (spins + 2)
        self._close(marks)

    def highest(self) -> Tally:
        return self._peak.above(self.stakes)

    def end(self, ending: Ending, lanes: int) -> None:
        count = lanes.bit_count()
        self._ledger.endings[ending] += count
        self._ledger.durations[self.spin] += count

    def _moves(self, spins_left: int) -> list[tuple[Move, int]]:
        """End the sessions that end here, and pair the others with their moves."""
        chain, moves, general = self._chain, list[tuple[Move, int]](), []
        for memory, lanes in self._within_terms(spins_left):
            if move := chain.general(memory):
                general.append((memory, move, lanes))
            else:
                moves += self._by_stake(memory, lanes, spins_left)
        short = self.stakes.below(self._wagers([(move, lanes) for _, move, lanes in general]))
        for memory, move, lanes in general:
            if own := short and short & lanes:
                lanes ^= own
                if chain.setup.short != "leave":
                    moves += self._by_stake(memory, own, spins_left)
            moves.append((move, lanes))
        if short and chain.setup.short == "leave":
            self.end("broke", short)
        for move, lanes in moves:
            if move.ending and lanes:
                self.end(move.ending, lanes)
        return [(move, lanes) for move, lanes in moves if lanes and not move.ending]

    def _within_terms(self, spins_left: int) -> Iterator[tuple[int, int]]:
        """End sessions at the goal, the floor or the last spin, unless a bet is in prison."""
        terms, everyone = self._chain.terms, self._everyone
        over: list[tuple[Ending, int]] = []
        if terms.goal is not None:
            over.append(("goal", everyone ^ self.stakes.below(Amounts({2 * terms.goal: everyone}))))
        if terms.floor is not None:
            over.append(("floor", self.stakes.below(Amounts({2 * terms.floor + 1: everyone}))))
        if not spins_left:
            over.append(("spins", everyone))
        for memory, lanes in self._playing.items():
            for ending, reached in () if self._chain.in_prison(memory) else over:
                if ended := lanes & reached:
                    self.end(ending, ended)
                    lanes ^= ended
            if lanes:
                yield memory, lanes

    def _by_stake(self, memory: int, lanes: int, spins_left: int) -> Iterator[tuple[Move, int]]:
        for halves, group in self.stakes.groups(lanes):
            yield self._chain.move(memory, halves, spins_left), group

    def _play_spin(self, moves: list[tuple[Move, int]]) -> None:
        branches_taken = self._spinner()
        changes: dict[int, int] = {}
        edges: dict[float, list[tuple[Move, int]]] = {}
        self._playing = {}
        for move, lanes in moves:
            if move.wagered:
                edge = round(move.expected_loss / move.wagered, 12)
                edges.setdefault(edge, []).append((move, lanes))
            for branch, taken in zip(move.branches, branches_taken(move), strict=True):
                if taken := taken & lanes:
                    _include(self._playing, branch.memory, taken)
                    _include(changes, branch.change, taken)
        for edge, betting in edges.items():
            self._wagered_by_edge.setdefault(edge, RunningTotal()).add(self._wagers(betting))
        amounts = Amounts(changes)
        self.stakes.add(amounts)
        self._peak.follow(amounts)

    def _close(self, marks: Collection[int]) -> None:
        ledger, finals = self._ledger, self.stakes.histogram(self._everyone)
        for later in marks:
            if later >= self.spin:
                ledger.mark(later, finals)
        for halves, count in finals.items():
            ledger.finals[halves] += count
        for halves, count in self.highest().histogram(self._everyone).items():
            ledger.highest[halves] += count
        for edge, total in self._wagered_by_edge.items():
            tally = total.tally()
            ledger.expected_loss += edge * tally.total()
            self.wagered.add_planes(tally.planes)
        ledger.wagered += self.wagered.total()
        ledger.wagered_squares += self.wagered.total_of_squares()
        ledger.sessions += self._everyone.bit_count()

    def _wagers(self, moves: list[tuple[Move, int]]) -> Amounts:
        # Unless someone has just gone broke, the bets placed are the bets that were checked.
        if moves != self._last_wagers[0]:
            wagers: dict[int, int] = {}
            for move, lanes in moves:
                _include(wagers, move.wagered, lanes)
            self._last_wagers = moves, Amounts(wagers)
        return self._last_wagers[1]
