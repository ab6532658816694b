"""Recorded spins, played through one system or several."""

from ...errors import BadInput
from ...imports.spins import MOST_SPINS, read_spins
from ...probability.chance import stream
from ...probability.work import Work
from ...roulette.session import Session, SessionSetup, Spin
from ..operation import Job, Operation, Reply, Request, progress_of
from ..options import SEED, file, flag, text, whole
from ..uploads import required_text, skipped_lines
from .settings import RULES, SYSTEMS_OPTION, WHEEL, all_chosen
from .shapes import log_of, stake, thinned

_MOST_LOGGED = 10_000


def _replay(request: Request) -> Job:
    """Play recorded spins through one system or several."""
    reading = read_spins(required_text(request, "file"), request.column)
    pockets, source, skipped, notes = yield from progress_of(reading, 0, 0.3)
    if request.newest_first:
        pockets.reverse()
    has_double_zero = "00" in pockets
    if has_double_zero and request.wheel == "european":
        raise BadInput("wheel", "the spins include 00, which the European wheel does not have")
    request.wheel = request.wheel or ("american" if has_double_zero else "european")
    request.spins = min(request.spins or len(pockets), len(pockets))
    systems, rows = all_chosen(request, ["1326"]), []
    for done, (key, (label, setup)) in enumerate(systems.items()):
        start, end = (0.3 + 0.7 * share / len(systems) for share in (done, done + 1))
        played = yield from progress_of(_through(setup, pockets, request.seed), start, end)
        rows.append({"key": key, "system": label} | played)
    return skipped_lines(skipped) | {
        "spins_read": len(pockets),
        "read_from": source,
        "first_spins": pockets[:40],
        "double_zeros": pockets.count("00"),
        "wheel": request.wheel,
        "notes": notes,
        "start": request.stake,
        "final": rows[0]["final"],
        "systems": rows,
    }


def _through(setup: SessionSetup, pockets: list[str], seed: int) -> Work[Reply]:
    table = setup.table()
    bins = {pocket.name: pocket for pocket in table.wheel.bins}
    session = Session(setup, table, stream(seed, 1))
    stakes, logged, wagered = [session.halves], list[Spin](), 0
    for name in pockets:
        if not session.going:
            break
        spin = session.spin(bins[name])
        stakes.append(spin.halves)
        wagered += spin.wagered
        if len(logged) < _MOST_LOGGED:
            logged.append(spin)
        if not len(stakes) % 1_000:
            yield len(stakes) / len(pockets)
    return {
        "spins": len(stakes) - 1,
        "final": stake(session.halves),
        "highest": stake(max(stakes)),
        "wagered": stake(wagered),
        "ending": session.player.ending or "spins",
        "left_in_prison": table.total if table._in_prison else 0,
        "stakes": thinned(stakes),
        "log": log_of(logged, stakes[0]),
    }


REPLAY = Operation(
    _replay,
    (
        file("file", "Recorded spins", positional=True),
        text("column", "Column with the spins", 100),
        flag("newest_first", "The newest spin comes first"),
        SYSTEMS_OPTION,
        WHEEL._replace(default=None),
        whole("spins", "Most spins", 1, MOST_SPINS),
        *RULES,
        SEED._replace(default=0),
    ),
    "spins_read read_from wheel notes skipped systems:system,spins,final,highest,wagered,ending",
)
