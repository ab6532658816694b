"""Best play, worked out backwards: with one spin left, then two, until the chances settle.

To *choose* among a cell's bets is slow, and to value the bets already chosen is quick. Where the
budget does not allow a choice at every spin, it chooses only now and then. That is still a real
policy, but it may not be the best.
"""

from collections.abc import Iterable
from operator import sub

from ....probability.work import Job, Progress, Work
from .grid import Choice, Grid, step_for
from .question import Question
from .shortlist import TIE, Shortlist, worths_of

# Work is counted in bets valued.
BUDGET = 8_000_000
_WORK_OF_A_CHOICE = 60
_A_WHILE = 150_000
# Choosing at every spin costs about so many times the first choice, as shortlists soon shrink.
_FULL_CHOICES = 25
_SPINS_BETWEEN_CHOICES = 12
# Bets are set aside if they are behind by this many times the latest rise.
_MARGIN = 9
_SETTLED = 2 * TIE
_POLICIES_KEPT = 6

# Each cell's bet, as its places in the strips.
_Chosen = dict[int, tuple[int, ...]]


class GoalPolicy:
    """A bet for every stake and number of spins left, with the chances that follow."""

    def __init__(self, question: Question, grid: Grid) -> None:
        self.question, self.grid = question, grid
        # Each cell's bet with 0, 1, 2… spins left. Beyond the last, more time changes no bet.
        self._chosen: list[_Chosen] = [{}]
        self.worths = self._one_spin_fewer = [0.0] * grid.size + [1.0]
        # How far below the best possible the worths may be, if the grid is whole.
        self.doubt = 1.0
        self._work = self._work_reported = 0

    @property
    def spins_counted(self) -> int:
        return len(self._chosen) - 1

    @property
    def is_exact(self) -> bool:
        return self.grid.is_whole and not self.doubt

    def chance(self, halves: int, *, after_a_spin: bool = False) -> float:
        cell = self.grid.cell_of(halves)
        return (self._one_spin_fewer if after_a_spin else self.worths)[cell] if cell >= 0 else 0.0

    def choice(self, halves: int, spins_left: int) -> Choice | None:
        """`None` if the goal is reached, or no bet is possible."""
        cell = self.grid.cell_of(halves)
        places = self._chosen[min(spins_left, self.spins_counted)].get(cell)
        return self.grid.choice(cell, places[0]) if places else None

    def work_out(self) -> Work[None]:
        spins = self.question.spins
        shortlists = yield from self._shortlists()
        if not shortlists:
            self.doubt = 0.0
            return
        first_choice = sum(_WORK_OF_A_CHOICE + len(bets) for bets in shortlists.values())
        at_every_spin = first_choice * min(spins, _FULL_CHOICES) <= BUDGET
        chosen, columns = _Chosen(), list[tuple[int, ...]]()
        rises, risen, next_choice = [1.0], 0.0, 1
        while self.spins_counted < spins and self._work < 1.3 * BUDGET:
            spin = self.spins_counted + 1
            strips = self.grid.strips(self.worths, self._one_spin_fewer)
            self._work += len(strips) // 8 + 2 * len(shortlists)
            at_every_spin &= self._work < BUDGET
            is_due = spin >= next_choice and self._work + first_choice < BUDGET
            is_choosing = at_every_spin or is_due or not chosen
            if is_choosing:
                next_choice = spin + min(2 * spin, _SPINS_BETWEEN_CHOICES)
                if changes := (yield from self._changes(shortlists, strips, risen, rises[-1])):
                    chosen = chosen | changes
                    columns = list(zip(*chosen.values(), strict=True))
            rises.append(self._add_spin(chosen, worths_of(columns, strips)))
            # A bet in prison looks two spins ahead.
            rise = max(rises[-2:] if self.question.zero_rule == "prison" else rises[-1:])
            risen += rise
            if is_choosing and rise <= _SETTLED:
                self.doubt = 0.0
                return
            if is_choosing:
                # No later spin can add more than this one did.
                self.doubt = rise * (spins - spin if at_every_spin else spins)
            if self._work > self._work_reported + _A_WHILE:
                yield self._share_done()

    def _changes(
        self, shortlists: dict[int, Shortlist], strips: list[float], risen: float, last_rise: float
    ) -> Work[_Chosen]:
        """The cells whose best bet is not the one chosen with a spin fewer."""
        before, changes = self._chosen[-1], _Chosen()
        for cell, shortlist in shortlists.items():
            if risen < shortlist.undisputed_until:
                continue
            best = shortlist.best(strips, risen, _MARGIN * last_rise)
            if best != before.get(cell):
                changes[cell] = best
            self._work += _WORK_OF_A_CHOICE + shortlist.bets_tried
            if self._work > self._work_reported + _A_WHILE:
                yield self._share_done()
        return changes

    def _share_done(self) -> float:
        self._work_reported = self._work
        return min(1.0, max(self._work / BUDGET, self.spins_counted / self.question.spins))

    def _shortlists(self) -> Work[dict[int, Shortlist]]:
        shortlists = {}
        for cell in range(self.grid.size):
            if (places := self.grid.bets_in(cell))[0]:
                shortlists[cell] = Shortlist(places)
            if cell % 200 == 199:
                yield 0.0
        return shortlists

    def _add_spin(self, chosen: _Chosen, their_worths: Iterable[float]) -> float:
        """Count one more spin, and give the largest rise in a worth."""
        self._one_spin_fewer, self.worths = self.worths, self.worths.copy()
        for cell, worth in zip(chosen, their_worths, strict=True):
            self.worths[cell] = worth
        self._chosen.append(chosen)
        rise: float = max(map(sub, self.worths, self._one_spin_fewer))
        return rise


_policies: dict[tuple[Question, int], GoalPolicy] = {}


def policy_for(question: Question, halves: int) -> Job[GoalPolicy]:
    """The policy for the stakes that this one can lead to. The latest few are kept."""
    key = question, halves % step_for(question)
    if not (policy := _policies.pop(key, None)):
        policy = fresh = GoalPolicy(question, Grid(question, halves))
        for share in fresh.work_out():
            yield Progress(share, (lambda: fresh) if fresh.spins_counted else None)
    _policies[key] = policy
    if len(_policies) > _POLICIES_KEPT:
        del _policies[next(iter(_policies))]
    return policy
