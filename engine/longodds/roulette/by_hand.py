"""Roulette played chip by chip."""

from .bets import Bet, InvalidBet
from .purse import Purse
from .session import Spin
from .table import Table, amounts_on


class HandPlay:
    """A visitor's chips. A move that breaks a rule raises `InvalidBet` and changes nothing."""

    def __init__(self, table: Table, stake: int) -> None:
        self.table = table
        self.purse = Purse(stake, 0, None, None)
        table.serve(self.purse)
        # The bets of the latest spin that had new ones.
        self.last_bets: list[Bet] = []
        self._earlier_layouts: list[list[Bet]] = []

    def add(self, *chips: Bet) -> None:
        """Add all of these chips or none, as one move."""
        self._change_to(list(self.table), list(chips))

    def clear(self) -> None:
        self._change_to([], [])

    def add_last_bets(self) -> None:
        self.add(*self._bets_to_repeat())

    def restore_last_bets(self) -> None:
        """Put the last bets in place of the chips on the table."""
        self._change_to([], self._bets_to_repeat())

    def undo(self) -> None:
        if self._earlier_layouts:
            self._put_back(self._earlier_layouts.pop())

    def spin(self) -> Spin:
        table = self.table
        wagered = 0 if self.purse.in_prison else 2 * table.total
        if wagered:
            self.last_bets = list(table)
        self._earlier_layouts.clear()
        pocket = table.wheel.spin()
        results = table.pay(self.purse, pocket).results
        return Spin(pocket, results, wagered, self.purse.halves)

    def _bets_to_repeat(self) -> list[Bet]:
        if not self.last_bets:
            raise InvalidBet("there is no earlier bet to repeat")
        return self.last_bets

    def _change_to(self, kept: list[Bet], new: list[Bet]) -> None:
        if self.purse.in_prison:
            raise InvalidBet("a bet is in prison: spin to settle it")
        before = list(self.table)
        self._put_back(kept)
        try:
            self.table.require_room(new)
            # A chip joins any on the same spot, so the minimum binds their sum.
            spots, amounts = amounts_on(new), amounts_on(kept + new)
            self._put_back([bet for bet in kept if bet.outcome not in spots])
            for outcome in spots:
                self.table.place_bet(Bet(amounts[outcome], outcome))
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
