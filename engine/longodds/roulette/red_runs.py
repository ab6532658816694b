"""Runs of reds: what followed them on a real wheel, and how likely they are in a session."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ..betting.player import USUAL_TERMS
from ..probability.experiment import Experiment
from ..probability.figures import Probability
from ..probability.repeats import usual_hits
from ..probability.rng import Rng
from ..probability.work import Job
from ..settings.kinds import Seeded, whole
from ..streaks import run
from .systems import SevenReds
from .wheel import Wheel

LONG_RUN = SevenReds.WAIT

_SPINS_SHOWN = 9
_RUNS_PRICED = range(4, 12)
# A long run is all but certain to come within so many spins.
_LOOK_AHEAD = 4_000


class SeenPocket(NamedTuple):
    pocket: str
    colour: str


class AfterRun(NamedTuple):
    """The colours of the spins that came straight after at least so many `reds` in a row."""

    reds: int
    times: int
    red: int
    black: int
    green: int


class RunChance(NamedTuple):
    """The chance of so many reds in a row: on the very next spins, and anywhere in a session."""

    reds: int
    at_once: Probability
    in_session: Probability


class Streaks(NamedTuple):
    wheel: str
    spins: int
    # Oldest first, and how many reds in a row the spins end with.
    latest: list[SeenPocket]
    reds_now: int
    # From no reds, which counts every spin, up to `long_run`.
    after: list[AfterRun]
    long_run: int
    # The fewest and the most times that black would usually have followed the long runs.
    usual_black: tuple[int, int]
    # The spin at which the next long run reaches that length, if one is in sight.
    next_long_run: int | None
    # By colour: the pockets, and the chance on any one spin.
    pockets: dict[str, int]
    chances: dict[str, Probability]
    session: int
    runs: list[RunChance]


def _spins(rng: Rng) -> Iterator[SeenPocket]:
    wheel = Wheel(chance=rng)
    seen = {pocket.name: SeenPocket(pocket.name, pocket.colour) for pocket in wheel.bins}
    while True:
        yield seen[wheel.spin().name]


SPINS = Experiment(_spins, batch=2_000, most=500_000)


class RedRunSettings(Seeded):
    trials = whole("Spins", 0, SPINS.most, default=0)


def streaks(asked: RedRunSettings) -> Job[Streaks]:
    spins = asked.trials
    seen = yield from SPINS.first(min(spins + _LOOK_AHEAD, SPINS.most), asked.seed)
    colours = [spin.colour for spin in seen]
    after, reds_now = what_followed(colours[:spins])
    wheel, session = Wheel(), USUAL_TERMS["spins"]
    pockets = Counter(pocket.colour for pocket in wheel.bins)
    chances = {colour: Fraction(count, len(wheel.bins)) for colour, count in pockets.items()}
    return Streaks(
        wheel=wheel.kind,
        spins=spins,
        latest=seen[max(0, spins - _SPINS_SHOWN) : spins],
        reds_now=reds_now,
        after=after,
        long_run=LONG_RUN,
        usual_black=usual_hits(float(chances["black"]), after[LONG_RUN].times),
        next_long_run=_next_long_run(colours, spins, reds_now),
        pockets=dict(pockets),
        chances={colour: Probability(chance) for colour, chance in chances.items()},
        session=session,
        runs=_run_chances(chances["red"], session),
    )


def what_followed(colours: Sequence[str]) -> tuple[list[AfterRun], int]:
    """What came after each length of run, and the reds in a row at the end."""
    reds, reds_before = 0, []
    for colour in colours:
        reds_before.append(reds)
        reds = reds + 1 if colour == "red" else 0
    pairs = Counter(zip(reds_before, colours, strict=True))
    rows = []
    for least in range(LONG_RUN + 1):
        came = Counter[str]()
        for (before, colour), times in pairs.items():
            if before >= least:
                came[colour] += times
        rows.append(AfterRun(least, came.total(), came["red"], came["black"], came["green"]))
    return rows, reds


def _next_long_run(colours: Sequence[str], spins: int, reds: int) -> int | None:
    for spin, colour in enumerate(colours[spins:], spins + 1):
        reds = reds + 1 if colour == "red" else 0
        if reds == LONG_RUN:
            return spin
    return None


@cache
def _run_chances(red: Fraction, session: int) -> list[RunChance]:
    return [
        RunChance(reds, Probability(red**reds), run(chance=red, trials=session, length=reds).chance)
        for reds in _RUNS_PRICED
    ]
