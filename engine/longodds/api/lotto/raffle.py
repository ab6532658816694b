"""A raffle: its list and its draw."""

from collections.abc import Sequence
from typing import NamedTuple

from ...files.table import Preview
from ...lotto.raffle.drawing import RaffleDraw, draw_raffle
from ...lotto.raffle.listing import EntrySummary, read_entries, summarise_entries
from ...lotto.raffle.selection import MOST_ENTRANTS
from ...lotto.raffle.settings import DrawTerms
from ...lotto.raffle.sources import SourceReading
from ...probability.results import Inline
from ...probability.work import Job, part_of
from ...settings.declared import idle
from ...settings.kinds import flag, seed_option, text, whole


@idle(
    "one_each",
    "on the list, unless names share their contact details",
    lambda it: not it.same_contact,
)
@idle("winners prize", "on the list, without public numbers", lambda it: not it.source)
class EntrantsRequest(DrawTerms):
    """With numbers and prizes, so that weak numbers show up before anything is announced."""


class RaffleRequest(DrawTerms):
    # Not `Seeded`: a draw from public numbers must have no seed.
    seed = seed_option(default=None)
    site = text("Address of the site, at which the record can be verified", 500, default=None)
    absent = (
        whole("A pick whose winner is absent", 1, MOST_ENTRANTS, default=1)
        .repeated(1_000)
        .called("the absent winner’s pick")
    )


class SavedRaffleRequest(RaffleRequest):
    absent_may_win = flag("An absent winner’s other entries stay in the draw")


class EntrantRowReply(NamedTuple):
    line: int
    name: str
    tickets: int


class Grouping(NamedTuple):
    """A column by whose values rows can be kept. `column` counts from 1."""

    column: int
    title: str
    values: list[str]


class EntrantsReply(NamedTuple):
    summary: Inline[EntrySummary]
    entrants: list[str]
    sources: list[SourceReading]
    # Those of the notes that are about the public numbers.
    doubts: list[str]
    rows: list[EntrantRowReply]
    groupings: Sequence[Grouping]
    preview: Preview | None = None


class RaffleReply(NamedTuple):
    summary: Inline[EntrySummary]
    draw: Inline[RaffleDraw]
    sources: list[SourceReading]
    doubts: list[str]


def entrants(request: EntrantsRequest) -> Job[EntrantsReply]:
    """Count a raffle's entries, and give the fingerprint to publish before the draw."""
    listed = yield from _prepare(request)
    request.sources().require_enough(len(listed.entrants), len(request.prizes()))
    return listed


def _prepare(request: DrawTerms) -> Job[EntrantsReply]:
    entries, notes, rows, reading = yield from read_entries(request)
    groupings, sources = reading.groupings if reading else (), request.sources()
    doubts = sources.doubts(len(entries), len(request.prizes()))
    return EntrantsReply(
        summarise_entries(entries, notes + doubts),
        entries,
        sources.readings,
        doubts,
        [EntrantRowReply(*row[:3]) for row in rows],
        [Grouping(it.at + 1, it.heading or str(it), list(it.labels)) for it in groupings],
        reading.preview if reading else None,
    )


def raffle(request: RaffleRequest) -> Job[RaffleReply]:
    """Draw winners by RFC 3797 from public numbers, or else from a seed."""
    listed = yield from part_of(_prepare(request), 0.0, 0.0)
    request.sources().require_enough(len(listed.entrants), len(request.prizes()))
    return (yield from _draw(request, listed, absent_may_win=False))


def saved_raffle(request: SavedRaffleRequest) -> Job[RaffleReply]:
    """Repeat a draw that was made and saved, by the rules that it was made under."""
    listed = yield from part_of(_prepare(request), 0.0, 0.0)
    return (yield from _draw(request, listed, absent_may_win=request.absent_may_win))


def _draw(
    request: RaffleRequest, listed: EntrantsReply, *, absent_may_win: bool
) -> Job[RaffleReply]:
    drawing = draw_raffle(
        listed.entrants,
        request.prizes(),
        sources=request.sources().numbers,
        seed=request.seed,
        one_each=request.one_each,
        absent=request.absent,
        absent_may_win=absent_may_win,
        site=request.site,
    )
    draw = yield from drawing
    return RaffleReply(listed.summary, draw, listed.sources, listed.doubts)
