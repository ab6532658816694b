"""Systems whose next bet follows from the wins and losses so far, or from nothing at all."""

from fractions import Fraction
from math import ceil

from ...probability.distribution import Amount
from ...settings.kinds import choice, wholes
from ..bet import Bet
from ..choices import choose_at_random
from ..money import to_amount
from ..player import purse_of
from .base import RESTART, Progression, System


class Flat(System):
    """Bet one unit every time."""

    def amount(self) -> Amount:
        return self.unit


class Martingale(Progression):
    """Double after each loss; start again after a win."""

    def units(self) -> int:
        return 1 << self.step

    def step_after_loss(self) -> int:
        return self.step + 1


class Paroli(Progression):
    """Double after each win; start again after a loss or the third win."""

    def units(self) -> int:
        return 1 << self.step

    def step_after_win(self) -> int:
        return (self.step + 1) % 3


class DAlembert(Progression):
    """Bet one unit more after a loss and one less after a win, but at least one."""

    def units(self) -> int:
        return self.step + 1

    def step_after_win(self) -> int:
        return max(0, self.step - 1)

    def step_after_loss(self) -> int:
        return self.step + 1


class Fibonacci(Progression):
    """Bet 1, 1, 2, 3, 5 and so on: one step on after a loss, two steps back after a win."""

    after_win = choice(
        "Fibonacci, after a win", {"back": "Two steps back", **RESTART}, default="back"
    )

    def units(self) -> int:
        units, following = 1, 1
        for _ in range(self.step):
            units, following = following, units + following
        return units

    def step_after_win(self) -> int:
        return max(0, self.step - 2) if self.after_win == "back" else 0

    def step_after_loss(self) -> int:
        return self.step + 1


class OscarsGrind(System):
    """Raise by one unit after a win, but never past what leaves the series one unit ahead."""

    def reset(self) -> None:
        self.units = 1
        self.profit: Amount = 0

    def amount(self) -> Amount:
        return self.units * self.unit

    def win(self, bet: Bet) -> None:
        super().win(bet)
        self.profit += self._net() or bet.outcome.win_amount(bet.amount)
        if self.profit >= self.unit:
            self.reset()
        else:
            enough = ceil(Fraction(self.unit - self.profit, self.unit * self.outcome.odds))
            self.units = min(self.units + 1, enough)

    def lose(self, bet: Bet) -> None:
        self.profit -= max(bet.amount, -self._net())

    def _net(self) -> Amount:
        """In some games a bet wins more than its odds, or loses more than itself."""
        return to_amount(purse_of(self).net) if self.table.in_game else 0


class Custom(Progression):
    """Follow your own steps: choose whether a win or a loss advances, and what starts again."""

    steps = wholes("Your steps", (1, 1_000_000), 30, default="1-3-2-4")
    advance_on = choice("Advance after", {"win": "A win", "loss": "A loss"}, default="win")
    otherwise = choice(
        "Otherwise", {**RESTART, "stay": "Stay", "back": "One step back"}, default="restart"
    )
    after_last = choice(
        "After the last step", {**RESTART, "stay": "Stay", "leave": "Leave"}, default="restart"
    )

    def playing(self) -> bool:
        return super().playing() and self.step < len(self.steps)

    def units(self) -> int:
        return self.steps[self.step]

    def step_after_win(self) -> int:
        return self._step_after("win")

    def step_after_loss(self) -> int:
        return self._step_after("loss")

    def _step_after(self, result: str) -> int:
        if result != self.advance_on:
            return {"restart": 0, "stay": self.step, "back": max(0, self.step - 1)}[self.otherwise]
        if self.step + 1 < len(self.steps):
            return self.step + 1
        return {"restart": 0, "stay": self.step, "leave": self.step + 1}[self.after_last]


class RandomBets(System):
    """Bet one unit on an outcome chosen at random from the whole layout."""

    READS_OUTCOME = KEEPS_TO_OUTCOME = False

    def equally_likely_choices(self) -> int:
        return len(self.table.rules.spots)

    def place_bets(self) -> None:
        self.table.place_bet(Bet(self.unit, self.table.rules.spots[choose_at_random(self)]))
