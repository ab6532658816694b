"""Checking tickets against draws, all the draws at once."""

from collections.abc import Iterable, Sequence

from ..formats import Draw, Format
from .simulation import tiers_won


class Checker:
    """Each draw is a lane, numbered by its place in the list."""

    def __init__(self, game: Format, draws: Sequence[Draw]) -> None:
        self._game = game
        self._everyone = (1 << len(draws)) - 1
        self._balls = _masks([draw.balls for draw in draws])
        self._extra = _masks([draw.extra for draw in draws])

    def wins(self, ticket: Draw) -> dict[str, int]:
        """The tiers that this ticket wins, best first, each with its draws."""
        wins = dict.fromkeys(self._game.tiers, 0)
        for tier, lanes in tiers_won(self._game, ticket, self._balls, self._extra, self._everyone):
            wins[tier] |= lanes
        return {tier: lanes for tier, lanes in wins.items() if lanes}

    def matched(self, ticket: Draw, draw: Draw) -> Draw:
        extra = set(self._game.extra_wanted(ticket)) & set(draw.extra)
        return Draw(sorted(set(ticket.balls) & set(draw.balls)), sorted(extra))


def _masks(draws: Sequence[Iterable[int]]) -> dict[int, int]:
    octets: dict[int, bytearray] = {}
    for lane, numbers in enumerate(draws):
        for number in numbers:
            if number not in octets:
                octets[number] = bytearray(len(draws) // 8 + 1)
            octets[number][lane // 8] |= 1 << lane % 8
    return {number: int.from_bytes(mask, "little") for number, mask in octets.items()}
