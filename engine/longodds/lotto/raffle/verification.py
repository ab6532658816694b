"""Checking a saved raffle against what was published."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...errors import BadInput
from ...probability.results import Result
from ...probability.work import Work
from .drawing import RaffleDraw, RafflePick, basis_of, draw_raffle
from .record import OpenedRecord, RaffleRecord
from .selection import fingerprint, key_of


class RaffleCheck(NamedTuple):
    check: str
    passed: bool


@dataclass(frozen=True, repr=False, kw_only=True)
class RaffleVerdict(Result):
    """`verified` if every check passed. `picks` come from drawing again, not from the record."""

    verified: bool
    checks: tuple[RaffleCheck, ...]
    basis: str
    entries: int
    one_each: bool
    picks: tuple[RafflePick, ...]


def verify_raffle(
    opened: OpenedRecord, published_fingerprint: str, published_sources: Sequence[Sequence[int]]
) -> Work[RaffleVerdict]:
    record = opened.record
    if record.sources and not published_sources:
        raise BadInput("source", "is needed: enter the public numbers, in the announced order")
    again = yield from _drawn_again(record)
    yield 1.0
    picks = again.picks if again else ()
    same_list = fingerprint(record.entrants) == published_fingerprint == record.fingerprint
    same_winners = again is not None and bool(picks) and again.winners == record.winners
    checks = [RaffleCheck("The list has the published fingerprint", same_list)]
    if published_sources:
        same_numbers = key_of(published_sources) == key_of(record.sources)
        checks.append(RaffleCheck("The draw used the published numbers", same_numbers))
    checks.append(RaffleCheck("Drawing again gives the same winners", same_winners))
    checks.append(RaffleCheck("The record is as it was saved", opened.is_intact))
    return RaffleVerdict(
        verified=all(check.passed for check in checks),
        checks=tuple(checks),
        basis=basis_of(record),
        entries=len(record.entrants),
        one_each=record.one_each,
        picks=picks,
    )


def _drawn_again(record: RaffleRecord) -> Work[RaffleDraw | None]:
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
            )
        )
    except BadInput:
        return None
