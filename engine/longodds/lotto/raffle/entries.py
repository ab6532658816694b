"""What to publish, and to check, about a raffle's list before the draw."""

from collections import Counter
from collections.abc import Sequence

from ...probability.results import Result
from .selection import fingerprint, person

_MOST_NAMED = 20


class EntrySummary(Result):
    people: int
    entries: int
    fingerprint: str
    notes: tuple[str, ...]


def summarise_entries(entrants: Sequence[str], notes: Sequence[str] = ()) -> EntrySummary:
    """Count and fingerprint a list, adding to `notes` one about people who are listed twice."""
    people = list(map(person, entrants))
    times = Counter(people)
    first_spelling = dict(zip(reversed(people), reversed(entrants), strict=True))
    repeated = [f"{first_spelling[who]} ({count})" for who, count in times.items() if count > 1]
    if repeated:
        named = ", ".join(repeated[:_MOST_NAMED])
        if len(repeated) > _MOST_NAMED:
            named += f" and {len(repeated) - _MOST_NAMED:,} more"
        notes = [*notes, f"Some are listed more than once, with a chance for each line: {named}."]
    return EntrySummary(
        people=len(times),
        entries=len(entrants),
        fingerprint=fingerprint(entrants),
        notes=tuple(notes),
    )
