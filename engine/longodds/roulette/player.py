"""The base class of every betting system."""

from fractions import Fraction

from ..errors import require_whole
from ..probability.chance import ENTROPY, Chance
from .purse import Ending, Purse
from .table import Bet, InvalidBet, Table
from .wheel import Bin, Outcome


class Player:
    """Someone at the table. A betting system overrides `place_bets`, and often `win` and `lose`."""

    def __init__(
        self,
        table: Table,
        *,
        stake: int = 100,
        spins: int = 250,
        unit: int = 1,
        outcome: Outcome | str = "black",
        goal: int | None = None,
        floor: int | None = None,
        chance: Chance | None = None,
    ) -> None:
        # The site seats a player before `__init__`, so subclasses need not pass settings on.
        if not hasattr(self, "_seat"):
            self._sit(table, Purse(stake, spins, goal, floor), unit, outcome, chance or ENTROPY)

    def _sit(
        self, table: Table, seat: Purse, unit: int, outcome: Outcome | str, chance: Chance
    ) -> None:
        require_whole("unit", unit, 1)
        self.table = table
        self.unit = unit
        self.outcome = table.wheel.get_outcome(outcome) if isinstance(outcome, str) else outcome
        self.chance = chance
        self._seat = table._seat = seat

    @property
    def stake(self) -> int | Fraction:
        """The money in hand: a whole number, or a `Fraction` when it includes a half."""
        return self._seat.read_stake()

    @stake.setter
    def stake(self, amount: int) -> None:
        if self.table._phase != "by hand":
            raise InvalidBet("the table takes and pays the bets: a system cannot change its stake")
        require_whole("stake", amount, 0)
        self._seat.halves = 2 * amount

    @property
    def spins_left(self) -> int:
        return self._seat.read_spins_left()

    @property
    def goal(self) -> int | None:
        return self._seat.goal

    @property
    def ending(self) -> Ending | None:
        """Why the session ended: goal, spins, floor, limit, broke or left."""
        return self._seat.ending

    def playing(self) -> bool:
        """Whether the session goes on. Override it to leave early."""
        return self._seat.ending is None

    def place_bets(self) -> None:
        """Call `self.table.place_bet` for each bet of the next spin; with none, sit it out."""
        raise NotImplementedError(f"{type(self).__name__} must define place_bets")

    def win(self, bet: Bet) -> None:
        """Collect a winning bet, as it was placed."""
        # In a game the table has paid already, so forgetting `super()` costs nothing.
        if self.table._phase == "by hand":
            self._seat.halves += 2 * bet.win_amount()

    def lose(self, bet: Bet) -> None:
        """Learn that a bet lost. Its amount left the stake when it was placed."""

    def winners(self, outcomes: Bin) -> None:
        """See the result of every spin, bet on or not, before `win` or `lose` is called."""

    def reset(self) -> None:
        """Start the system again after a bet over the limit: by default, rerun `__init__`."""
        type(self).__init__(self, self.table)
