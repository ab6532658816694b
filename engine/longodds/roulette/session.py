"""A session's settings, and sessions played from them with the real objects."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import BadInput
from ..probability.chance import Chance
from ..probing.surroundings import Surroundings
from .game import Game
from .player import Player
from .player1326 import Player1326
from .purse import Purse
from .table import Bet, BetResult, Table
from .wheel import Bin, Wheel


@dataclass(frozen=True)
class SessionSetup:
    """Who plays, with what, at which table."""

    system: type[Player] = Player1326
    settings: Mapping[str, object] = field(default_factory=dict)
    surroundings: Surroundings = field(default_factory=Surroundings)
    wheel: str = "american"
    bet: str = "black"
    stake: int = 100
    spins: int = 250
    unit: int = 1
    minimum: int = 1
    limit: int = 500
    goal: int | None = None
    floor: int | None = None
    zero_rule: str = "none"
    over_limit: str = "cap"
    short: str = "leave"

    def table(self, chance: Chance | None = None) -> Table:
        return Table(
            Wheel(self.wheel, chance=chance),
            minimum=self.minimum,
            limit=self.limit,
            zero_rule=self.zero_rule,
            over_limit=self.over_limit,
            short=self.short,
        )

    def player(self, table: Table, chance: Chance, seat: type[Purse] = Purse) -> Player:
        """A new player at this table; `chance` is for the system's own choices."""
        if self.unit < self.minimum:
            problem = f"must be at least the table minimum of {self.minimum}, not {self.unit}"
            raise BadInput("unit", problem)
        player = object.__new__(self.system)
        terms = seat(self.stake, self.spins, self.goal, self.floor)
        player._sit(table, terms, self.unit, self.bet, chance)
        self.system.__init__(player, table, **self.settings)  # type: ignore[arg-type]
        return player


class Spin(NamedTuple):
    pocket: Bin
    results: list[tuple[Bet, BetResult]]
    wagered: int
    halves: int


class Session:
    """One session, spin by spin. Between spins the next bets already lie on the table."""

    def __init__(self, setup: SessionSetup, table: Table, chance: Chance) -> None:
        self.table = table
        self.player = setup.player(table, chance)
        self.seat = self.player._seat
        self.halves = self.seat.halves
        self._game = Game(table)
        self.going = self._game._take_bets(self.player)

    def spin(self, pocket: Bin) -> Spin:
        wagered = self.halves - self.seat.halves
        results = self._game._settle(self.player, pocket)
        self.halves = self.seat.halves
        self.going = self._game._take_bets(self.player)
        return Spin(pocket, results, wagered, self.halves)

    def spins(self) -> Iterator[Spin]:
        while self.going:
            yield self.spin(self.table.wheel.spin())
