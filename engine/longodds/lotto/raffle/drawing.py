"""Drawing a raffle's winners, and writing its record."""

from collections.abc import Sequence
from dataclasses import field
from typing import Literal, NamedTuple

from ...errors import BadInput
from ...probability.results import Result
from ...probability.rng import fresh_seed
from ...probability.work import Job
from .record import RECORD_FORMAT, RaffleRecord, version_for
from .selection import PickedEntry, award, fingerprint, key_of, person, winners
from .sources import PublicNumber

_PUBLIC = (
    "Drawn by RFC 3797 from public numbers: anyone with the list and the numbers can check it."
)
_SEEDED = (
    "Drawn from a seed: repeatable, but no proof of fairness, since the organiser "
    "could have tried others."
)


class RafflePick(NamedTuple):
    """A pick as it is announced. `place` numbers its prize from 1; one passed over has none."""

    pick: int
    prize: str
    place: int | None
    name: str
    entry: int
    status: Literal["won", "absent", "passed over"]
    digest: str


class RaffleDraw(Result):
    # What the draw was made from, and so what it proves.
    basis: str
    seed: int | None
    key: str
    picks: tuple[RafflePick, ...]
    winners: tuple[str, ...]
    verify: str
    record: RaffleRecord = field(repr=False)


def draw_raffle(
    entrants: Sequence[str],
    prizes: Sequence[str],
    *,
    sources: Sequence[Sequence[PublicNumber]] = (),
    seed: int | None = None,
    one_each: bool = False,
    absent: Sequence[int] = (),
    absent_may_win: bool = False,
    site: str | None = None,
) -> Job[RaffleDraw]:
    """Draw a winner for each prize from public numbers, or from a seed, or else from a fresh seed.

    With `one_each`, nobody wins twice. `award` says what becomes of the picks numbered in `absent`.
    """
    if sources and seed is not None:
        raise BadInput("source", "cannot be used together with a seed; give one or the other")
    if not sources and seed is None:
        seed = fresh_seed(15)
    key = key_of(sources if seed is None else [[seed]])
    made = yield from award(
        entrants, key, len(prizes), one_each=one_each, absent=absent, absent_may_win=absent_may_win
    )
    bars_entries = not (one_each or absent_may_win) and _absent_hold_several(made, entrants)
    names = tuple(pick.name for pick in winners(made))
    yield 1.0
    announced = tuple(_announced(pick, prizes) for pick in made)
    yield 1.0
    record = RaffleRecord(
        format=RECORD_FORMAT,
        version=version_for(sources, bars_entries=bars_entries),
        fingerprint=fingerprint(entrants),
        sources=tuple(map(tuple, sources)),
        seed=seed,
        prizes=tuple(prizes),
        one_each=one_each,
        absent=tuple(absent),
        winners=names,
        entrants=tuple(entrants),
        verify=_where_to_verify(site) if site else None,
        checksum="",
    )
    return RaffleDraw(
        basis=basis_of(record),
        seed=seed,
        key=key,
        picks=announced,
        winners=names,
        verify=_where_to_verify(site),
        record=record.sealed(),
    )


def _where_to_verify(site: str | None) -> str:
    page = f"{site}#/lotto/verify" if site else "Long Odds' Verify page"
    return f"To check this draw, open its record at {page}, or run: longodds lotto verify FILE"


def basis_of(record: RaffleRecord) -> str:
    return _PUBLIC if record.sources else _SEEDED


def _absent_hold_several(made: Sequence[PickedEntry], entrants: Sequence[str]) -> bool:
    away = {person(pick.name) for pick in made if pick.absent}
    return bool(away) and sum(person(name) in away for name in entrants) > len(away)


def _announced(pick: PickedEntry, prizes: Sequence[str]) -> RafflePick:
    if pick.prize is None:
        return RafflePick(pick.number, "", None, pick.name, pick.entry, "passed over", pick.digest)
    return RafflePick(
        pick=pick.number,
        prize=prizes[pick.prize],
        place=pick.prize + 1,
        name=pick.name,
        entry=pick.entry,
        status="absent" if pick.absent else "won",
        digest=pick.digest,
    )
