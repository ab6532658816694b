"""A raffle's entries: names, one to a line, or ranges of ticket numbers."""

import re
from unicodedata import normalize

from ..errors import BadInput, quoted
from .text import plain_words

LONGEST_NAME = 200

_RANGE = re.compile(r"([^\W\d]*)(\d{1,9})(?:-([^\W\d]*)(\d{1,9}))?")
_HEADINGS = {"name", "names", "full name", "entrant", "entrants", "participants", "ticket", "email"}


def read_names(text: str, most: int) -> tuple[list[str], list[str]]:
    """Each line that is not blank, trimmed and NFC-normalised; and notes on the list."""
    lines = text.removesuffix("\n").split("\n", 4 * most)
    names = [normalize("NFC", name) for line in lines if (name := line.strip())]
    if len(names) > most or len(lines) > 4 * most:
        raise BadInput("file", f"has more than the method's limit of {most:,} entries")
    for number, line in enumerate(lines, 1):
        if len(line.strip()) > LONGEST_NAME:
            raise BadInput(
                "file",
                f"line {number} is longer than {LONGEST_NAME} characters; put one name "
                "on each line",
            )
    if not names:
        raise BadInput("file", "has no names; put one on each line")
    notes = []
    if blank := [number for number, line in enumerate(lines, 1) if not line.strip()]:
        listed = ", ".join(map(str, blank[:20])) + "…" * (len(blank) > 20)
        notes.append(f"Blank lines are not entries: line{'s' * (len(blank) > 1)} {listed}.")
    if plain_words(re.split("[,;\t]", names[0])[0]) in _HEADINGS:
        notes.append(
            f"The first line, {quoted(names[0])}, counts as an entry; remove it if it is a heading."
        )
    if len(names) == 1 and re.search("[,;\t]", names[0]):
        notes.append(
            "The list is a single line, so it is a single entry; put one name on each line."
        )
    return names, notes


def read_ticket_ranges(sold: str, unsold: str, most: int) -> list[str]:
    """Tickets such as "1-200, B001-B150", in the order given, less the unsold ones."""
    tickets = _tickets(sold, "tickets", 2 * most)
    for key, ticket in _tickets(unsold, "unsold", 2 * most).items():
        if tickets.pop(key, None) is None:
            raise BadInput("unsold", f"ticket {ticket} is not among the tickets")
    if not 0 < len(tickets) <= most:
        raise BadInput("tickets", f"must leave 1 to {most:,} entries, not {len(tickets):,}")
    return list(tickets.values())


def _tickets(ranges: str, field: str, most: int) -> dict[tuple[str, int], str]:
    tickets: dict[tuple[str, int], str] = {}
    if thousands := re.search(r"\b[1-9]\d{0,2},0\d\d\b|-\s*[1-9]\d?,\d{3}\b(?!\s*-)", ranges):
        raise BadInput(
            field,
            f"{quoted(thousands[0])} is ambiguous: write thousands without a comma, "
            "and put a space between tickets",
        )
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*(?:[-–—]|\bto\b|\.\.)\s*", "-", ranges)):
        match = _RANGE.fullmatch(part)
        if not match or match[3] not in (None, "", match[1]):
            raise BadInput(field, f"{quoted(part)} is not a ticket or a range such as 1-200")
        book, first, last = match[1], int(match[2]), int(match[4] or match[2])
        if last < first:
            raise BadInput(field, f"the range {quoted(part)} runs backwards")
        if len(tickets) + last - first >= most:
            raise BadInput(field, f"has more than the method's limit of {most // 2:,} entries")
        for number in range(first, last + 1):
            ticket = f"{book}{number:0{len(match[2])}}"
            if (book.casefold(), number) in tickets:
                raise BadInput(field, f"ticket {ticket} is listed twice")
            tickets[book.casefold(), number] = ticket
    return tickets
