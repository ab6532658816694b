"""Checking a saved raffle against what was published."""

import re
from dataclasses import field
from typing import NamedTuple

from ...errors import BadInput
from ...files.json_records import parse_json
from ...files.settings import FileSettings
from ...probability.results import Result
from ...probability.work import Job, part_of
from ...settings import kinds
from ...settings.declared import idle
from .drawing import RaffleDraw, RafflePick, basis_of, draw_raffle
from .record import RaffleRecord, open_record
from .selection import fingerprint, key_of
from .settings import PublicNumbers
from .sources import SourceReading


@idle("heading", "on a saved record")
class VerifySettings(PublicNumbers, FileSettings):
    file = kinds.file("Saved record", positional=True).called("the record")
    fingerprint = kinds.text("Published fingerprint", 200, default=None)


class RaffleCheck(NamedTuple):
    check: str
    passed: bool


class RaffleVerdict(Result):
    """`verified` if every check passed. `picks` come from drawing again, not from the record."""

    verified: bool
    checks: tuple[RaffleCheck, ...]
    basis: str
    entries: int
    one_each: bool
    picks: tuple[RafflePick, ...]
    # How the published numbers were read.
    sources: tuple[SourceReading, ...]
    # Doubts about the numbers, such as that they were too easy to guess.
    notes: tuple[str, ...]
    entrants: tuple[str, ...] = field(repr=False)


def verify_raffle(asked: VerifySettings) -> Job[RaffleVerdict]:
    """Repeat a saved raffle, and check it against the published fingerprint and numbers."""
    document = yield from part_of(asked.opened(asked.file, "file"), 0, 0)
    record, is_intact = open_record(parse_json(document.text, "file"))
    published_fingerprint = "".join((asked.fingerprint or "").split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", published_fingerprint):
        raise BadInput("fingerprint", "must be the 64 letters and digits published before the draw")
    published = asked.sources()
    if record.sources and not published.numbers:
        raise BadInput("source", "the public numbers are needed: enter them in the announced order")
    again = yield from _drawn_again(record)
    yield 1.0
    picks = again.picks if again else ()
    same_list = fingerprint(record.entrants) == published_fingerprint == record.fingerprint
    same_winners = again is not None and bool(picks) and again.winners == record.winners
    checks = [RaffleCheck("The list has the published fingerprint", same_list)]
    if published.numbers:
        same_numbers = key_of(published.numbers) == key_of(record.sources)
        checks.append(RaffleCheck("The draw used the published numbers", same_numbers))
    checks.append(RaffleCheck("Drawing again gives the same winners", same_winners))
    checks.append(RaffleCheck("The record is as it was saved", is_intact))
    verified = all(check.passed for check in checks)
    entries = len(record.entrants)
    return RaffleVerdict(
        verified=verified,
        checks=tuple(checks),
        basis=basis_of(record),
        entries=entries,
        one_each=record.one_each,
        picks=picks,
        sources=tuple(published.readings),
        notes=tuple(published.doubts(entries, len(record.prizes))),
        entrants=record.entrants,
    )


def _drawn_again(record: RaffleRecord) -> Job[RaffleDraw | None]:
    """`None` if the record describes an impossible draw, such as more prizes than entries."""
    try:
        return (
            yield from draw_raffle(
                record.entrants,
                record.prizes,
                sources=record.sources,
                seed=record.seed,
                one_each=record.one_each,
                absent=record.absent,
                absent_may_win=record.absent_may_win,
            )
        )
    except BadInput:
        return None
