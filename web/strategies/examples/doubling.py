from fractions import Fraction

from longodds.roulette import Bet, Player


class DoubleUpToEight(Player):
    size = 1

    def place_bets(self) -> None:
        self.table.place_bet(Bet(self.size * self.unit, self.outcome))

    def after_spin(self, net: int | Fraction) -> None:
        self.size = 1 if net > 0 else min(2 * self.size, 8)
