"""A raffle: its list, its draw, its record, and checking that record."""

import json
import re
from collections import Counter
from hashlib import sha256

from ...errors import BadInput, quoted
from ...imports.entrants import read_names, read_ticket_ranges
from ...imports.json_rows import parse_json
from ...lotto.raffle import MOST_ENTRANTS, Pick, award, fingerprint, key_of, person, winners
from ...probability.chance import fresh_seed
from ..operation import Operation, Reply, Request
from ..options import MOST_SEED, file, flag, text, whole
from ..uploads import required_text

RECORD_FORMAT, RECORD_VERSION = "longodds-raffle", 1
PUBLIC = "Drawn by RFC 3797 from public numbers: anyone with the list and the numbers can check it."
SEEDED = (
    "Drawn from a seed: repeatable, but no proof of fairness, since the organiser "
    "could have tried others."
)


def _list(request: Request) -> tuple[list[str], Reply]:
    if request.file and request.tickets:
        raise BadInput("tickets", "give names or ticket ranges, not both")
    notes: list[str]
    if request.tickets:
        entrants, notes = (
            read_ticket_ranges(request.tickets, request.unsold or "", MOST_ENTRANTS),
            [],
        )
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


def _sources(given: list[str]) -> list[list[int]]:
    sources = []
    for number, source in enumerate((it for it in given if it.strip()), 1):
        parts = re.sub(r"[,;+]|(?<=\d)\s*[-–]", " ", source).split()
        for part in parts or [source]:
            if not (part.isdecimal() and len(part) <= 15):
                raise BadInput(
                    "source",
                    f"source {number}: {quoted(part)} is not a whole number of up to 15 digits",
                )
        sources.append(sorted(map(int, parts)))
    return sources


def _picks(made: list[Pick], prizes: list[str]) -> list[Reply]:
    def status(pick: Pick) -> str:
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


def _checksum(record: Reply) -> str:
    """Catches any edit that is not also covered up; the published values catch the rest."""
    content = {key: value for key, value in record.items() if key != "checksum"}
    return sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _raffle(request: Request) -> Reply:
    """Draw winners by RFC 3797 from public numbers, or else from a seed."""
    entrants, reply = _list(request)
    sources, seed = _sources(request.source), request.seed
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
        "format": RECORD_FORMAT,
        "version": RECORD_VERSION,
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
        "picks": _picks(made, prizes),
        "winners": names,
        "record": record | {"checksum": _checksum(record)},
    }


def _opened(text: str) -> Reply:
    """A saved record, or the whole reply of `lotto raffle --json`."""
    found = parse_json(text, "file")
    record = found.get("record", found) if isinstance(found, dict) else None
    if not isinstance(record, dict) or record.get("format") != RECORD_FORMAT:
        raise BadInput("file", "is not a Long Odds raffle record")
    if record.get("version") != RECORD_VERSION:
        raise BadInput(
            "file",
            f"is version {quoted(record.get('version'))}, so it is damaged or needs a "
            "newer Long Odds",
        )

    def is_list(value: object, kind: type) -> bool:
        return (
            isinstance(value, list)
            and len(value) <= MOST_ENTRANTS
            and all(type(it) is kind for it in value)
        )

    sound = {
        **{key: is_list(record.get(key), str) for key in ("entrants", "prizes", "winners")},
        "absent": is_list(record.get("absent"), int) and min(record["absent"], default=1) > 0,
        "sources": is_list(record.get("sources"), list)
        and all(is_list(it, int) for it in record["sources"]),
        "seed": bool(record.get("sources")) or type(record.get("seed")) is int,
        "one_each": type(record.get("one_each")) is bool,
    }
    for key, is_sound in sound.items():
        if not is_sound:
            raise BadInput("file", f'is damaged: "{key}" is missing or of the wrong kind')
    if re.search("[\ud800-\udfff\n]", "".join(record["entrants"])):
        raise BadInput("file", 'is damaged: "entrants" holds something that is not a name')
    return record


def _verify(request: Request) -> Reply:
    """Repeat a saved raffle, and check it against the published fingerprint and numbers."""
    record = _opened(required_text(request, "file"))
    published = "".join((request.fingerprint or "").split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", published):
        raise BadInput("fingerprint", "must be the 64 letters and digits published before the draw")
    sources = _sources(request.source)
    if record["sources"] and not sources:
        raise BadInput("source", "is needed: enter the public numbers, in the announced order")
    key, actual = key_of(record["sources"] or [[record["seed"]]]), fingerprint(record["entrants"])
    try:
        made = award(
            record["entrants"],
            key,
            len(record["prizes"]),
            one_each=record["one_each"],
            absent=record["absent"],
        )
    except BadInput:
        made = []
    names = [pick.name for pick in winners(made)]
    checks = {
        "The list has the published fingerprint": actual == published == record.get("fingerprint"),
        "The draw used the published numbers": key_of(sources) == key_of(record["sources"]),
        "Drawing again gives the same winners": bool(made) and names == record["winners"],
        "The record is as it was saved": _checksum(record) == record.get("checksum"),
    }
    if not (sources or record["sources"]):
        del checks["The draw used the published numbers"]
    return {
        "verified": all(checks.values()),
        "checks": [{"check": check, "passed": passed} for check, passed in checks.items()],
        "basis": PUBLIC if record["sources"] else SEEDED,
        "entries": len(record["entrants"]),
        "one_each": record["one_each"],
        "picks": _picks(made, record["prizes"]),
        "winners": names,
    }


_LIST = (
    file("file", "Names, one to a line", positional=True),
    text("tickets", "Ticket ranges", 100_000),
    text("unsold", "Unsold tickets", 500_000),
)
_SOURCE = text("source", "Public numbers", 500)._replace(repeats=20)
ENTRANTS = Operation(_entrants, _LIST, "entries notes fingerprint")
RAFFLE = Operation(
    _raffle,
    (
        *_LIST,
        _SOURCE,
        whole("seed", "Seed", 0, MOST_SEED),
        whole("winners", "Winners", 1, MOST_ENTRANTS),
        text("prize", "Prizes", 200)._replace(repeats=1_000),
        flag("one_each", "One prize a person"),
        whole("absent", "A pick whose winner is absent", 1, MOST_ENTRANTS)._replace(repeats=1_000),
    ),
    "entries notes fingerprint basis seed key picks:pick,prize,name,entry,status",
)
VERIFY = Operation(
    _verify,
    (
        file("file", "Saved record", positional=True),
        text("fingerprint", "Published fingerprint", 200),
        _SOURCE,
    ),
    "checks basis picks:pick,prize,name,entry,status verified",
)
