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
        self.spins: list[Spin] = []
        self._last_bets: list[Bet] = []
        self._earlier_layouts: list[list[Bet]] = []

    def add(self, bet: Bet) -> None:
        """Add a chip. It joins any chips on the same spot, so the minimum binds their sum."""
        there = sum(old.amount for old in self.table if old.outcome == bet.outcome)
        others = [old for old in self.table if old.outcome != bet.outcome]
        self._change_to([*others, Bet(there + bet.amount, bet.outcome)])

    def clear(self) -> None:
        self._change_to([])

    def repeat(self) -> None:
        if not self._last_bets:
            raise InvalidBet("there is no earlier bet to repeat")
        self._change_to(self._last_bets)

    def undo(self) -> None:
        if self._earlier_layouts:
            self._lay(self._earlier_layouts.pop())

    def spin(self) -> None:
        table = self.table
        wagered = 0 if self.purse.in_prison else 2 * table.total
        if wagered:
            self._last_bets = list(table)
        self._earlier_layouts.clear()
        pocket = table.wheel.spin()
        results = table.pay(self.purse, pocket).results
        self.spins.append(Spin(pocket, results, wagered, self.purse.halves))

    def _change_to(self, bets: list[Bet]) -> None:
        if self.purse.in_prison:
            raise InvalidBet("a bet is in prison: spin to settle it")
        before = list(self.table)
        try:
            self._lay(bets)
        except InvalidBet:
            self._lay(before)
            raise
        if bets != before:
            self._earlier_layouts.append(before)

    def _lay(self, bets: list[Bet]) -> None:
        self.purse.take_bets_back()
        for bet in bets:
            self.table.place_bet(bet)
