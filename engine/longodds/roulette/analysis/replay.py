"""A system played through spins that someone recorded."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...errors import BadInput
from ...probability.chance import stream
from ...probability.distribution import Amount
from ...probability.work import Work
from ..purse import Ending, from_halves
from ..session import Session, SessionSetup, Spin
from ..wheel import WHEELS
from .results import Course, course


class Replayed(NamedTuple):
    spins: int
    final: Amount
    highest: Amount
    wagered: Amount
    ending: Ending
    left_in_prison: int
    stakes: Course


def wheel_for(pockets: Sequence[str], asked: str | None) -> tuple[str, list[str]]:
    """The wheel asked for, or else the smallest that fits; and the zeros that rule out others."""
    seen = set(pockets)
    by_size = sorted(WHEELS, key=lambda kind: len(WHEELS[kind].zeros))
    telling = sorted(seen - set(WHEELS[by_size[0]].pockets))
    kind = asked or next(kind for kind in by_size if seen <= set(WHEELS[kind].pockets))
    if lacking := sorted(seen - set(WHEELS[kind].pockets)):
        problem = (
            f"the spins include {lacking[0]}, which the {WHEELS[kind].name} wheel does not have"
        )
        raise BadInput("wheel", problem)
    return kind, telling


def replay(
    setup: SessionSetup, pockets: Sequence[str], seed: int, watch: Callable[[Spin], None]
) -> Work[Replayed]:
    """How the session went. `watch` is shown each spin."""
    table = setup.table()
    bins = {pocket.name: pocket for pocket in table.wheel.bins}
    session = Session(setup, table, stream(seed, 1))
    stakes, wagered = [session.halves], 0
    for name in pockets:
        if not session.going:
            break
        spin = session.spin(bins[name])
        stakes.append(spin.halves)
        wagered += spin.wagered
        watch(spin)
        if not len(stakes) % 1_000:
            yield len(stakes) / len(pockets)
    return Replayed(
        spins=len(stakes) - 1,
        final=from_halves(session.halves),
        highest=from_halves(max(stakes)),
        wagered=from_halves(wagered),
        ending=session.player.ending or "spins",
        left_in_prison=table.total if session.purse.in_prison else 0,
        stakes=course(stakes),
    )
