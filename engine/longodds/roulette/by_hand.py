"""Roulette played chip by chip."""

from .bets import Bet, InvalidBet
from .purse import Purse
from .session import Spin
from .table import Table


class HandPlay:
    """A visitor's chips. A move that breaks a rule raises `InvalidBet` and changes nothing."""

    def __init__(self, table: Table, stake: int) -> None:
        self.table = table
        self.purse = Purse(stake, 0, None, None)
        table.serve(self.purse)
        self._last_bets: list[Bet] = []
        self._earlier_layouts: list[list[Bet]] = []

    def add(self, bet: Bet) -> None:
        """Add a chip. It joins any chips on the same spot, so the minimum binds their sum."""
        others = [old for old in self.table if old.outcome != bet.outcome]
        there = self.table.total - sum(other.amount for other in others)
        self._change_to(others, [Bet(there + bet.amount, bet.outcome)])

    def clear(self) -> None:
        self._change_to([], [])

    def repeat(self) -> None:
        if not self._last_bets:
            raise InvalidBet("there is no earlier bet to repeat")
        self._change_to([], self._last_bets)

    def undo(self) -> None:
        if self._earlier_layouts:
            self._put_back(self._earlier_layouts.pop())

    def spin(self) -> Spin:
        table = self.table
        wagered = 0 if self.purse.in_prison else 2 * table.total
        if wagered:
            self._last_bets = list(table)
        self._earlier_layouts.clear()
        pocket = table.wheel.spin()
        results = table.pay(self.purse, pocket).results
        return Spin(pocket, results, wagered, self.purse.halves)

    def _change_to(self, kept: list[Bet], new: list[Bet]) -> None:
        if self.purse.in_prison:
            raise InvalidBet("a bet is in prison: spin to settle it")
        before = list(self.table)
        self._put_back(kept)
        try:
            for bet in new:
                self.table.place_bet(bet)
        except InvalidBet:
            self._put_back(before)
            raise
        if self.purse.bets != before:
            self._earlier_layouts.append(before)

    def _put_back(self, bets: list[Bet]) -> None:
        """Leave just these bets, which the table has accepted since the last spin."""
        self.purse.take_bets_back()
        self.purse.bets = list(bets)
        self.purse.halves -= 2 * self.purse.on_the_table
