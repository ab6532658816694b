"""Odds for any system that can be snapshotted: one probability for each memory and stake.

When there are too many, the least likely are given up, and the answer becomes a range.
"""

from collections import defaultdict

from ....errors import Unsolvable
from ....probability.work import Work
from ..chain import Chain
from ..crowding import why_too_large
from ..totals import Totals, band_spins

BUDGET = 600_000
MOST_PROBES = 20_000
MOST_MEMORIES = 1_500
MOST_UNRESOLVED = 0.001
_FEWEST_KEPT = 500
_UNLIKELY = 1e-20


def solve_by_state(chain: Chain) -> Work[Totals]:
    setup, totals, band_at = chain.setup, Totals(chain.setup), band_spins(chain.setup)
    # For each memory and stake: its probability, and that times the amount wagered so far.
    states = {(0, 2 * setup.stake): [1.0, 0.0]}
    spin = work = 0
    while states:
        if spin in band_at:
            totals.record_band_with_ended(spin, _stakes(states))
        spins_left = max(0, setup.spins - spin)
        following: dict[tuple[int, int], list[float]] = {}
        for (memory, halves), (chance, wagered) in states.items():
            move = chain.move(memory, halves, spins_left)
            work += 1
            if chain.probes > MOST_PROBES or len(chain) > MOST_MEMORIES:
                raise Unsolvable(why_too_large(chain))
            if not work % 5_000 or chain.has_worked_a_while():
                yield spin / (setup.spins + 2)
            if move.ending:
                totals.end(move.ending, halves, spin, chance)
                continue
            totals.bet(move, chance, wagered)
            wagered += move.wagered * chance
            for cases, change, then in move.branches:
                share = len(cases) / move.cases
                if state := following.get((then, halves + change)):
                    state[0] += chance * share
                    state[1] += wagered * share
                else:
                    following[then, halves + change] = [chance * share, wagered * share]
        states, spin = following, spin + 1
        room = max(_FEWEST_KEPT, (BUDGET - work) // (spins_left + 1)) if work < BUDGET else 0
        _give_up_least_likely(chain, totals, states, spin, room)
    totals.record_last_bands(band_at, totals.finals)
    return totals


def _give_up_least_likely(
    chain: Chain, totals: Totals, states: dict[tuple[int, int], list[float]], spin: int, room: int
) -> None:
    cutoff = _UNLIKELY
    if len(states) > room:
        cutoff = max(cutoff, sorted([state[0] for state in states.values()])[-room - 1])
    for memory, halves in [key for key, state in states.items() if state[0] <= cutoff]:
        at_most = halves + chain.most_at_once * chain.in_prison(memory)
        totals.give_up(at_most, spin, states.pop((memory, halves))[0])
    if totals.unresolved > MOST_UNRESOLVED:
        raise Unsolvable(why_too_large(chain))


def _stakes(states: dict[tuple[int, int], list[float]]) -> dict[int, float]:
    stakes: dict[int, float] = defaultdict(float)
    for (_, halves), (chance, _) in states.items():
        stakes[halves] += chance
    return stakes
