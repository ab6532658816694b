"""Stakes, spins and bets as they appear in replies."""

from collections.abc import Iterable, Sequence

from ...roulette.purse import from_halves
from ...roulette.session import Spin
from ...roulette.table import Table
from ..operation import Reply, amount

_MOST_POINTS = 300


def stake(halves: int) -> float | int:
    return amount(from_halves(halves))


def thinned(stakes: Sequence[int]) -> list[tuple[int, float | int]]:
    """Enough of a session's stakes to draw it: each stretch keeps its lowest and its highest."""
    stretch, spins = 1 + 2 * len(stakes) // _MOST_POINTS, {0, len(stakes) - 1}
    for start in range(0, len(stakes), stretch):
        part = stakes[start : start + stretch]
        spins |= {start + part.index(min(part)), start + part.index(max(part))}
    return [(spin, stake(stakes[spin])) for spin in sorted(spins)]


def log_of(spins: Iterable[Spin], start: int) -> list[Reply]:
    rows = []
    for number, (pocket, results, wagered, halves) in enumerate(spins, 1):
        rows.append(
            {
                "spin": number,
                "pocket": pocket.name,
                "colour": pocket.colour,
                "bets": ", ".join(f"{bet.amount} on {bet.outcome.name}" for bet, _ in results),
                "wagered": stake(wagered),
                "result": ", ".join(dict.fromkeys(result for _, result in results)) or "sat out",
                "change": stake(halves - start),
                "stake": stake(halves),
            }
        )
        start = halves
    return rows


def bets_on(table: Table) -> list[Reply]:
    return [
        {"amount": it.amount, "on": it.outcome.name, "key": table.wheel.key_of(it.outcome)}
        for it in table
    ]
