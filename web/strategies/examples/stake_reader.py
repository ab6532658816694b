from longodds.roulette import Bet, Player


class BolderWhenBehind(Player):
    """Bet 3 units while the stake is under 100, and leave at 120."""

    def playing(self) -> bool:
        return self.stake < 120

    def place_bets(self) -> None:
        units = 3 if self.stake < 100 else 1
        self.table.place_bet(Bet(units * self.unit, self.outcome))
