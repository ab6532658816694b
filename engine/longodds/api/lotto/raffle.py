"""A raffle: its list and its draw."""

from typing import NamedTuple

from ...errors import BadInput, quoted
from ...imports.entrants import read_names, read_ticket_ranges
from ...lotto.raffle.drawing import RaffleDraw, draw_raffle
from ...lotto.raffle.entries import EntrySummary, summarise_entries
from ...lotto.raffle.selection import MOST_ENTRANTS
from ...probability.work import Job, Work, progress_of
from ...settings import kinds
from ...settings.declared import Settings
from ...settings.kinds import MOST_SEED, flag, list_items, text, whole
from ..operation import Operation
from ..replies import Inline
from ..uploads import required_text


class EntrantsRequest(Settings):
    file = kinds.file("Names, one to a line", positional=True)
    tickets = text("Ticket ranges", 100_000, default=None)
    unsold = text("Unsold tickets", 500_000, default=None)


class PublicNumbers(Settings):
    source = text("Public numbers", 500, default="").repeated(20)

    def sources(self) -> list[list[int]]:
        """The numbers of each source that is not blank, in ascending order."""
        sources = []
        for number, source in enumerate(filter(str.strip, self.source), 1):
            parts = list_items(source.replace("+", ","))
            for part in parts or [source]:
                if not (part.isdecimal() and len(part) <= 15):
                    raise BadInput(
                        "source",
                        f"source {number}: {quoted(part)} is not a whole number of up to 15 digits",
                    )
            sources.append(sorted(map(int, parts)))
        return sources


class RaffleRequest(EntrantsRequest, PublicNumbers):
    # Not `Seeded`: a draw from public numbers must have no seed.
    seed = whole("Seed", 0, MOST_SEED, default=None)
    winners = whole("Winners", 1, MOST_ENTRANTS, default=None)
    prize = text("Prizes", 200, default="").repeated(1_000)
    one_each = flag("One prize a person")
    absent = whole("A pick whose winner is absent", 1, MOST_ENTRANTS, default=1).repeated(1_000)


class EntrantsReply(NamedTuple):
    summary: Inline[EntrySummary]
    entrants: list[str]


class RaffleReply(NamedTuple):
    summary: Inline[EntrySummary]
    draw: Inline[RaffleDraw]


def _entrants(request: EntrantsRequest) -> Job[EntrantsReply]:
    """Count a raffle's entries, and give the fingerprint to publish before the draw."""
    return (yield from progress_of(_read_entrants(request)))


def _read_entrants(request: EntrantsRequest) -> Work[EntrantsReply]:
    if request.file and request.tickets:
        raise BadInput("tickets", "give names or ticket ranges, not both")
    notes: list[str] = []
    if request.tickets:
        entrants = read_ticket_ranges(request.tickets, request.unsold or "", MOST_ENTRANTS)
    else:
        entrants, notes = read_names(required_text(request.file, "file"), MOST_ENTRANTS)
    yield 0.0
    return EntrantsReply(summarise_entries(entrants, notes), entrants)


def _raffle(request: RaffleRequest) -> Job[RaffleReply]:
    """Draw winners by RFC 3797 from public numbers, or else from a seed."""
    summary, entrants = yield from progress_of(_read_entrants(request))
    sources = request.sources()
    drawing = draw_raffle(
        entrants,
        _prizes(request),
        sources=sources,
        seed=request.seed,
        one_each=request.one_each,
        absent=request.absent,
    )
    draw = yield from progress_of(drawing)
    return RaffleReply(summary, draw)


def _prizes(request: RaffleRequest) -> list[str]:
    """The prizes named, then numbered ones up to the count of winners."""
    named = [prize.strip() for prize in request.prize if prize.strip()]
    count = request.winners or len(named) or 1
    if count < len(named):
        raise BadInput("winners", f"must be at least the {len(named)} prizes named")
    return named + [f"Prize {number}" for number in range(len(named) + 1, count + 1)]


ENTRANTS = Operation(_entrants, "entries notes fingerprint")
RAFFLE = Operation(
    _raffle, "entries notes fingerprint basis seed key picks:pick,prize,name,entry,status"
)
