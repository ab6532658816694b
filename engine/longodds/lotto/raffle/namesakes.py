"""From a file's rows to a raffle's entries, keeping apart people who share a name.

They become "Sam Lee (1)" and "Sam Lee (2)". So the list alone says who is one person: its
fingerprint covers that, and the record needs nothing private.
"""

from collections.abc import Sequence
from itertools import count

from .selection import person

# A row's line, name and count of tickets, and what identifies its person, which may be nothing.
EntrantRow = tuple[int, str, int, str]

_MOST_NAMED = 20


def entries_of(rows: Sequence[EntrantRow]) -> tuple[list[str], list[str]]:
    """One entry for each ticket, in the rows' order; and a note on any namesakes."""
    marks = _marks(rows)
    entries: list[str] = []
    first_lines: dict[str, int] = {}
    for line, name, tickets, identity in rows:
        if marks and (by_identity := marks.get(person(name))):
            # A row that does not say whose it is goes to the first of that name.
            mark = by_identity.get(identity) or next(iter(by_identity.values()))
            name = f"{name} ({mark})"
            first_lines.setdefault(name, line)
        entries += [name] * tickets
    if not first_lines:
        return entries, []
    named = [f"{name} is on line {line}" for name, line in first_lines.items()]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED:] = ["the rest are numbered in file order too"]
    return entries, [
        f"Another column shows that some people share a name, so they are numbered: "
        f"{'; '.join(named)}. If each name is one person, choose none as the person column."
    ]


def _marks(rows: Sequence[EntrantRow]) -> dict[str, dict[str, int]]:
    """For each name that several people have, their numbers by identity."""
    identities: dict[str, dict[str, None]] = {}
    for _, name, _, identity in rows:
        if identity:
            identities.setdefault(person(name), {})[identity] = None
    shared = {name: known for name, known in identities.items() if len(known) > 1}
    taken = {person(name) for _, name, _, _ in rows} if shared else set()
    marks = {}
    for name, known in shared.items():
        free = (mark for mark in count(1) if f"{name} ({mark})" not in taken)
        marks[name] = dict(zip(known, free, strict=False))
    return marks
