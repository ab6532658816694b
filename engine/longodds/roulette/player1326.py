"""The 1-3-2-6 system, written with the State pattern."""

from typing import Any

from .player import Player
from .table import Bet, Table


class Player1326State:
    """A step of the system: it knows its bet and the steps that follow it."""

    def __init__(self, player: "Player1326") -> None:
        self.player = player

    def current_bet(self) -> Bet:
        raise NotImplementedError(f"{type(self).__name__} must define current_bet")

    def next_won(self) -> "Player1326State":
        raise NotImplementedError(f"{type(self).__name__} must define next_won")

    def next_lost(self) -> "Player1326State":
        return self.player._state_of(Player1326NoWins)

    def _bet(self, units: int) -> Bet:
        return Bet(units * self.player.unit, self.player.outcome)


class Player1326NoWins(Player1326State):
    def current_bet(self) -> Bet:
        return self._bet(1)

    def next_won(self) -> Player1326State:
        return self.player._state_of(Player1326OneWin)


class Player1326OneWin(Player1326State):
    def current_bet(self) -> Bet:
        return self._bet(3)

    def next_won(self) -> Player1326State:
        return self.player._state_of(Player1326TwoWins)


class Player1326TwoWins(Player1326State):
    def current_bet(self) -> Bet:
        return self._bet(2)

    def next_won(self) -> Player1326State:
        return self.player._state_of(Player1326ThreeWins)


class Player1326ThreeWins(Player1326State):
    def current_bet(self) -> Bet:
        return self._bet(6)

    def next_won(self) -> Player1326State:
        return self.player._state_of(Player1326NoWins)


STATES = {
    Player1326NoWins: "No wins",
    Player1326OneWin: "One win",
    Player1326TwoWins: "Two wins",
    Player1326ThreeWins: "Three wins",
}


class Player1326(Player):
    """Bet 1, 3, 2 and 6 units on successive wins; start again after a loss or the fourth win."""

    def __init__(self, table: Table, **session: Any) -> None:
        super().__init__(table, **session)
        self._states = {kind: kind(self) for kind in STATES}
        self.state = self._state_of(Player1326NoWins)

    def _state_of(self, kind: type[Player1326State]) -> Player1326State:
        return self._states[kind]

    def place_bets(self) -> None:
        self.table.place_bet(self.state.current_bet())

    def win(self, bet: Bet) -> None:
        super().win(bet)
        self.state = self.state.next_won()

    def lose(self, bet: Bet) -> None:
        self.state = self.state.next_lost()
