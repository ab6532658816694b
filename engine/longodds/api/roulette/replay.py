"""Recorded spins, played through one system or several."""

from typing import NamedTuple

from ...imports.spins import MOST_SPINS, read_spins
from ...imports.text import LeftOut
from ...probability.distribution import Amount
from ...probability.work import Job, progress_of
from ...roulette.analysis.replay import Replayed, replay, wheel_for
from ...roulette.hints import hints
from ...roulette.session import SessionSetup
from ...roulette.settings import WHEEL_LABELS, Terms
from ...roulette.systems import USUAL_SYSTEM
from ...settings.kinds import MOST_SEED, choice, file, flag, text, whole
from ..operation import Operation
from ..replies import Inline
from ..uploads import required_text
from .settings import SeveralSystems
from .shapes import LoggedSpin, log_of

_READING = 0.3  # The share of the job.


class ReplayRequest(SeveralSystems, Terms):
    file = file("Recorded spins", positional=True)
    column = text("Column with the spins", 100, default=None)
    newest_first = flag("The newest spin comes first")
    wheel = choice("Wheel", WHEEL_LABELS, default=None)
    spins = whole("Most spins", 1, MOST_SPINS, default=None)
    seed = whole("Seed", 0, MOST_SEED, default=0)


class ReplayedSystem(NamedTuple):
    key: str
    system: str
    result: Inline[Replayed]
    log: list[LoggedSpin]
    notes: tuple[str, ...]


class Replay(NamedTuple):
    spins_read: int
    read_from: str
    first_spins: list[str]
    wheel: str
    # The zeros among the spins that the smallest wheel does not have.
    extra_zeros: list[str]
    notes: list[str]
    left_out: Inline[LeftOut]
    start: int
    final: Amount
    systems: list[ReplayedSystem]


def _replay(request: ReplayRequest) -> Job[Replay]:
    """Play recorded spins through one system or several."""
    reading = read_spins(required_text(request.file, "file"), request.column)
    pockets, source, skipped, notes = yield from progress_of(reading, 0, _READING)
    if request.newest_first:
        pockets.reverse()
    wheel, extra_zeros = wheel_for(pockets, request.wheel)
    spins = min(request.spins or len(pockets), len(pockets))
    systems, rows = request.all_chosen([USUAL_SYSTEM]), []
    each = (1 - _READING) / len(systems)
    for done, (key, system) in enumerate(systems.items()):
        setup = SessionSetup(system, wheel=wheel, **request.keywords(Terms)).but(spins=spins)
        start = _READING + done * each
        work = replay(setup, pockets, request.seed)
        result, logged = yield from progress_of(work, start, start + each)
        log = log_of(logged, 2 * setup.stake)
        rows.append(ReplayedSystem(key, setup.label, result, log, hints(setup)))
    return Replay(
        spins_read=len(pockets),
        read_from=source,
        first_spins=pockets[:40],
        wheel=wheel,
        extra_zeros=extra_zeros,
        notes=notes,
        left_out=skipped.summary(),
        start=request.stake,
        final=rows[0].result.final,
        systems=rows,
    )


REPLAY = Operation(
    _replay,
    "spins_read read_from wheel notes skipped systems:system,spins,final,highest,wagered,ending",
)
