from longodds.roulette import Bet, Player, Table


class State:
    units: int

    def won(self) -> "State":
        raise NotImplementedError


class NoWins(State):
    units = 1

    def won(self) -> State:
        return OneWin()


class OneWin(State):
    units = 3

    def won(self) -> State:
        return TwoWins()


class TwoWins(State):
    units = 2

    def won(self) -> State:
        return ThreeWins()


class ThreeWins(State):
    units = 6

    def won(self) -> State:
        return NoWins()


class My1326(Player):
    """Each state knows its bet, and the state that follows a win."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.state: State = NoWins()

    def place_bets(self) -> None:
        self.table.place_bet(Bet(self.state.units * self.unit, self.outcome))

    def win(self, bet: Bet) -> None:
        super().win(bet)
        self.state = self.state.won()

    def lose(self, bet: Bet) -> None:
        self.state = NoWins()
