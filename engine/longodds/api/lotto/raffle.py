"""A raffle: its list and its draw."""

from collections import Counter

from ...errors import BadInput, quoted
from ...imports.entrants import read_names, read_ticket_ranges
from ...lotto.raffle.selection import (
    MOST_ENTRANTS,
    RafflePick,
    award,
    fingerprint,
    key_of,
    person,
    winners,
)
from ...probability.chance import fresh_seed
from ..operation import Operation, Reply, Request
from ..options import MOST_SEED, file, flag, list_items, text, whole
from ..uploads import required_text
from .record import sealed

PUBLIC = "Drawn by RFC 3797 from public numbers: anyone with the list and the numbers can check it."
SEEDED = (
    "Drawn from a seed: repeatable, but no proof of fairness, since the organiser "
    "could have tried others."
)


def _list(request: Request) -> tuple[list[str], Reply]:
    if request.file and request.tickets:
        raise BadInput("tickets", "give names or ticket ranges, not both")
    notes: list[str] = []
    if request.tickets:
        entrants = read_ticket_ranges(request.tickets, request.unsold or "", MOST_ENTRANTS)
    else:
        entrants, notes = read_names(required_text(request, "file"), MOST_ENTRANTS)
    times = Counter(map(person, entrants))
    spelling = {person(name): name for name in reversed(entrants)}
    if repeated := [f"{spelling[who]} ({count})" for who, count in times.items() if count > 1]:
        more = f" and {len(repeated) - 20:,} more" * (len(repeated) > 20)
        notes.append(
            f"Listed more than once, with a chance for each line: {', '.join(repeated[:20])}{more}."
        )
    return entrants, {
        "entries": len(entrants),
        "fingerprint": fingerprint(entrants),
        "notes": notes,
    }


def _entrants(request: Request) -> Reply:
    """Count a raffle's entries, and give the fingerprint to publish before the draw."""
    entrants, reply = _list(request)
    return reply | {"entrants": entrants}


def read_sources(given: list[str]) -> list[list[int]]:
    sources = []
    for number, source in enumerate((it for it in given if it.strip()), 1):
        parts = list_items(source.replace("+", ","))
        for part in parts or [source]:
            if not (part.isdecimal() and len(part) <= 15):
                raise BadInput(
                    "source",
                    f"source {number}: {quoted(part)} is not a whole number of up to 15 digits",
                )
        sources.append(sorted(map(int, parts)))
    return sources


def picks_reply(made: list[RafflePick], prizes: list[str]) -> list[Reply]:
    def status(pick: RafflePick) -> str:
        return "passed over" if pick.prize is None else "absent" if pick.absent else "won"

    return [
        {
            "pick": pick.number,
            "prize": "" if pick.prize is None else prizes[pick.prize],
            "place": None if pick.prize is None else pick.prize + 1,
            "name": pick.name,
            "entry": pick.entry,
            "status": status(pick),
            "digest": pick.digest,
        }
        for pick in made
    ]


def _raffle(request: Request) -> Reply:
    """Draw winners by RFC 3797 from public numbers, or else from a seed."""
    entrants, reply = _list(request)
    sources, seed = read_sources(request.source), request.seed
    if sources and seed is not None:
        raise BadInput("source", "give public numbers or a seed, not both")
    if not sources and seed is None:
        seed = fresh_seed(15)
    named = [prize.strip() for prize in request.prize if prize.strip()]
    count = request.winners or len(named) or 1
    if count < len(named):
        raise BadInput("winners", f"must be at least the {len(named)} prizes named")
    prizes = named + [f"Prize {number}" for number in range(len(named) + 1, count + 1)]
    key = key_of(sources or [[seed]])
    made = award(entrants, key, count, one_each=request.one_each, absent=request.absent)
    names = [pick.name for pick in winners(made)]
    record = {
        "fingerprint": reply["fingerprint"],
        "sources": sources,
        "seed": seed,
        "prizes": prizes,
        "one_each": request.one_each,
        "absent": request.absent,
        "winners": names,
        "entrants": entrants,
    }
    return reply | {
        "basis": PUBLIC if sources else SEEDED,
        "seed": seed,
        "key": key,
        "picks": picks_reply(made, prizes),
        "winners": names,
        "record": sealed(record),
    }


_LIST = (
    file("file", "Names, one to a line", positional=True),
    text("tickets", "Ticket ranges", 100_000),
    text("unsold", "Unsold tickets", 500_000),
)
SOURCE = text("source", "Public numbers", 500)._replace(repeats=20)
ENTRANTS = Operation(_entrants, _LIST, "entries notes fingerprint")
RAFFLE = Operation(
    _raffle,
    (
        *_LIST,
        SOURCE,
        whole("seed", "Seed", 0, MOST_SEED),
        whole("winners", "Winners", 1, MOST_ENTRANTS),
        text("prize", "Prizes", 200)._replace(repeats=1_000),
        flag("one_each", "One prize a person"),
        whole("absent", "A pick whose winner is absent", 1, MOST_ENTRANTS)._replace(repeats=1_000),
    ),
    "entries notes fingerprint basis seed key picks:pick,prize,name,entry,status",
)
