"""Simulated sessions, by the fastest way that the system allows. Amounts are in halves."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from ....errors import Unsolvable
from ....probability.bitwise.lanes import WIDTH, Lanes
from ....probability.chance import Chance, below, stream
from ....probability.work import Work, batches
from ...purse import Ending
from ...session import Session, SessionSetup
from ..chain import Chain
from ..expectation import expected_loss
from ..totals import Totals
from .lane_sessions import LaneSessions
from .lane_spin import random_spinner

_PILOT_SPINS = 12_000
_MOST_PROBES_IN_LANES = 150
_MOST_PROBES_IN_PILOT = 1_500
_MOST_PROBES_KEPT = 50_000


class Played(NamedTuple):
    """One session: its stake at the start and after each spin, and its wager at each spin."""

    stakes: list[int]
    wagers: list[int]
    expected_loss: float
    ending: Ending


def play_objects(setup: SessionSetup, wheel: Chance, choices: Chance) -> Played:
    table = setup.table(wheel)
    session = Session(setup, table, choices)
    stakes, wagers, loss = [session.halves], [], 0.0
    for _, results, wagered, halves in session.spins():
        stakes.append(halves)
        wagers.append(wagered)
        if wagered:
            loss += expected_loss(table, [bet for bet, _ in results])
    assert session.purse.ending
    return Played(stakes, wagers, loss, session.purse.ending)


def play_moves(chain: Chain, wheel: Chance) -> Played:
    memory, halves, spins_left = 0, 2 * chain.setup.stake, chain.setup.spins
    stakes, wagers, loss = [halves], [], 0.0
    while not (move := chain.move(memory, halves, spins_left)).ending:
        case = below(wheel, move.cases)
        for cases, change, memory in move.branches:  # noqa: B007
            if case in cases:
                halves += change
                break
        stakes.append(halves)
        wagers.append(move.wagered)
        loss += move.expected_loss
        spins_left -= spins_left > 0
    return Played(stakes, wagers, loss, move.ending)


def choose_path(setup: SessionSetup) -> Work[str]:
    """`lanes` for a small machine, `moves` for one that repeats itself, or else `objects`.

    A pilot with a fixed seed decides, so the choice cannot bias the sessions that count.
    """
    try:
        chain, wheel, spins = Chain(setup), stream(0), 0
        while spins < _PILOT_SPINS and not chain.is_complete:
            spins += 10 + len(play_moves(chain, wheel).wagers)
            if chain.probes > _MOST_PROBES_IN_PILOT:
                return "objects"
            yield 0.0
    except Unsolvable:
        return "objects"
    return "lanes" if chain.probes <= _MOST_PROBES_IN_LANES else "moves"


def session_player(setup: SessionSetup, path: str, seed: int) -> Callable[[], Played]:
    """A function that plays the next session, one at a time."""
    wheel = stream(seed)
    if path == "objects":
        return partial(play_objects, setup, wheel, stream(seed, 1))
    chain = Chain(setup)

    def play() -> Played:
        nonlocal chain
        if chain.probes > _MOST_PROBES_KEPT:
            chain = Chain(setup)
        return play_moves(chain, wheel)

    return play


def play_sessions(
    setup: SessionSetup, path: str, sessions: int, seed: int, band_at: Collection[int] = ()
) -> Iterator[tuple[float, Totals]]:
    """The share done and the totals, again and again; bands are taken after the spins `band_at`.

    The totals are whole only when their number of sessions has just grown.
    """
    try:
        if path == "lanes":
            yield from _in_lanes(setup, sessions, seed, band_at)
        else:
            yield from _one_by_one(setup, session_player(setup, path, seed), sessions, band_at)
    except Unsolvable:
        # The obstacle lay on a branch too rare for the pilot.
        yield from play_sessions(setup, "objects", sessions, seed, band_at)


def _in_lanes(
    setup: SessionSetup, sessions: int, seed: int, band_at: Collection[int]
) -> Iterator[tuple[float, Totals]]:
    chain, totals, chance = Chain(setup), Totals(setup), stream(seed)
    for width in batches(sessions, WIDTH):
        lanes = Lanes(width, chance)
        batch = LaneSessions(chain, lanes.everyone, random_spinner(lanes), totals)
        # The first batch is sample enough for the bands.
        for share in batch.play(() if totals.sessions else band_at):
            yield (totals.sessions + share * width) / sessions, totals
        yield totals.sessions / sessions, totals


def _one_by_one(
    setup: SessionSetup, play: Callable[[], Played], sessions: int, band_at: Collection[int]
) -> Iterator[tuple[float, Totals]]:
    totals, spins = Totals(setup), 0
    stakes_at: dict[int, Counter[int]] = {spin: Counter() for spin in band_at}
    while totals.sessions < sessions:
        stakes, wagers, loss, ending = play()
        wagered = sum(wagers)
        totals.end(ending, stakes[-1], len(wagers), 1)
        totals.highest[max(stakes)] += 1
        totals.wagered += wagered
        totals.wagered_squares += wagered * wagered
        totals.expected_loss += loss
        totals.sessions += 1
        for spin, counts in stakes_at.items():
            counts[stakes[min(spin, len(wagers))]] += 1
        spins += 5 + len(wagers)
        if spins > 5_000:
            spins = 0
            yield totals.sessions / sessions, totals
    for spin, counts in stakes_at.items():
        totals.record_band(spin, counts)
    yield 1.0, totals
