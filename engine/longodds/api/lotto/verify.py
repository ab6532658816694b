"""Checking a saved raffle against what was published."""

import re

from ...errors import BadInput
from ...lotto.raffle.selection import award, fingerprint, key_of, winners
from ..operation import Operation, Reply, Request
from ..options import file, text
from ..uploads import required_text
from .raffle import PUBLIC, SEEDED, SOURCE, picks_reply, read_sources
from .record import checksum, opened


def _verify(request: Request) -> Reply:
    """Repeat a saved raffle, and check it against the published fingerprint and numbers."""
    record = opened(required_text(request, "file"))
    published = "".join((request.fingerprint or "").split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", published):
        raise BadInput("fingerprint", "must be the 64 letters and digits published before the draw")
    sources = read_sources(request.source)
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
        "The record is as it was saved": checksum(record) == record.get("checksum"),
    }
    if not (sources or record["sources"]):
        del checks["The draw used the published numbers"]
    return {
        "verified": all(checks.values()),
        "checks": [{"check": check, "passed": passed} for check, passed in checks.items()],
        "basis": PUBLIC if record["sources"] else SEEDED,
        "entries": len(record["entrants"]),
        "one_each": record["one_each"],
        "picks": picks_reply(made, record["prizes"]),
        "winners": names,
    }


VERIFY = Operation(
    _verify,
    (
        file("file", "Saved record", positional=True),
        text("fingerprint", "Published fingerprint", 200),
        SOURCE,
    ),
    "checks basis picks:pick,prize,name,entry,status verified",
)
