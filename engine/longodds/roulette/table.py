"""Bets, and the table that accepts and settles them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..errors import BadInput, RuleBroken, require_one_of, require_whole
from .purse import Ending, Purse, from_halves
from .wheel import Bin, Outcome, Wheel

ZERO_RULES = {"none": "None", "partage": "La partage", "prison": "En prison"}
OVER_LIMIT_RULES = {"cap": "Bet the limit", "reset": "Reset the system", "leave": "Leave"}
SHORT_RULES = {"leave": "Leave", "all-in": "Go all in"}

BetResult = Literal["won", "lost", "halved", "imprisoned", "freed"]


class InvalidBet(RuleBroken):
    """A bet that the table does not accept; the message states the rule."""


@dataclass(frozen=True, slots=True, init=False)
class Bet:
    """A whole `amount` on an `outcome`."""

    amount: int
    outcome: Outcome

    def __init__(self, amount: int | Fraction, outcome: Outcome) -> None:
        if type(amount) is not int:
            if not isinstance(amount, Fraction) or amount.denominator != 1:
                raise InvalidBet(f"a bet is a whole number (an int), not {amount!r}")
            amount = amount.numerator
        if amount < 1:
            raise InvalidBet(f"a bet is at least 1, not {amount}")
        if not isinstance(outcome, Outcome):
            raise InvalidBet(f"a bet is on an Outcome from the wheel, not on {outcome!r}")
        object.__setattr__(self, "amount", amount)
        object.__setattr__(self, "outcome", outcome)

    def win_amount(self) -> int:
        """What a win returns: the bet and its winnings."""
        return self.amount + self.outcome.win_amount(self.amount)

    def lose_amount(self) -> int:
        return self.amount

    def __str__(self) -> str:
        return f"{self.amount} on {self.outcome}"


class Table:
    """Holds the bets of the player last seated. `minimum` binds each bet, `limit` their sum."""

    def __init__(
        self,
        wheel: Wheel | None = None,
        *,
        minimum: int = 1,
        limit: int = 500,
        zero_rule: str = "none",
        over_limit: str = "cap",
        short: str = "leave",
    ) -> None:
        require_whole("minimum", minimum, 1)
        require_whole("limit", limit, 1)
        if limit < minimum:
            raise BadInput("limit", f"must be at least the minimum of {minimum}, not {limit}")
        require_one_of("zero_rule", zero_rule, ZERO_RULES)
        require_one_of("over_limit", over_limit, OVER_LIMIT_RULES)
        require_one_of("short", short, SHORT_RULES)
        self.wheel = wheel or Wheel()
        self.minimum, self.limit = minimum, limit
        self.zero_rule, self.over_limit, self.short = zero_rule, over_limit, short
        self._bets: list[Bet] = []
        self._in_prison = False
        self._seat: Purse | None = None
        # While a game runs a system, the table's rules reshape a bet instead of raising.
        self._phase: Literal["by hand", "betting", "closed"] = "by hand"
        self._asked = 0
        self._capping = True
        self._refusal: Ending | None = None

    def __iter__(self) -> Iterator[Bet]:
        return iter(self._bets)

    @property
    def total(self) -> int:
        return sum([bet.amount for bet in self._bets])

    def place_bet(self, bet: Bet) -> None:
        """Move a bet from the player's stake to the table, or raise `InvalidBet`."""
        if not isinstance(bet, Bet):
            raise InvalidBet(f"the table takes a Bet(amount, outcome), not {bet!r}")
        if self._in_prison:
            raise InvalidBet("no new bet is taken while one is in prison")
        if not self.wheel.pockets_of(bet.outcome):
            raise InvalidBet(f"{bet.outcome} is not on this wheel; use wheel.get_outcome(name)")
        if bet.amount < self.minimum:
            raise InvalidBet(f"a bet of {bet.amount} is under the table minimum of {self.minimum}")
        if self._phase == "betting":
            amount = self._allowed(bet.amount)
            if not amount:
                return
            if amount != bet.amount:
                bet = Bet(amount, bet.outcome)
        else:
            self._check_by_hand(bet)
        self._bets.append(bet)
        if self._seat:
            self._seat.halves -= 2 * bet.amount

    def _check_by_hand(self, bet: Bet) -> None:
        if self._phase == "closed":
            raise InvalidBet("bets are placed in place_bets, before the spin")
        if (total := self.total + bet.amount) > self.limit:
            raise InvalidBet(f"bets of {total} in all would pass the table limit of {self.limit}")
        if self._seat and 2 * bet.amount > self._seat.halves:
            left = f"{float(from_halves(self._seat.halves)):.1f}".removesuffix(".0")
            raise InvalidBet(f"a bet of {bet.amount} is more than the stake of {left}")

    def _allowed(self, amount: int) -> int:
        """What a system may place of this amount: first the limit applies, then the stake."""
        assert self._seat
        if amount > (room := self.limit - self._asked):
            self._refusal = self._refusal if self._capping else "limit"
            amount = room
        if amount < self.minimum:
            return 0
        self._asked += amount
        if amount <= (affordable := self._seat.halves // 2):
            return amount
        if self.short == "all-in" and affordable >= self.minimum:
            return affordable
        if self.short == "leave" or not self._bets:
            self._refusal = self._refusal or "broke"
        return 0

    def _open(self, *, capping: bool) -> None:
        self._phase, self._asked, self._refusal = "betting", self.total, None
        self._capping = capping

    def _take_back(self, count: int) -> None:
        """Return the last bets to the stake."""
        for _ in range(count):
            amount = self._bets.pop().amount
            if self._seat:
                self._seat.halves += 2 * amount

    def _settle(self, pocket: Bin) -> list[tuple[Bet, BetResult]]:
        """Pay the bets and clear them, except those that go to prison."""
        results = [(bet, self._result(bet, pocket)) for bet in self._bets]
        self._bets = [bet for bet, result in results if result == "imprisoned"]
        self._in_prison = bool(self._bets)
        if self._seat:
            for bet, result in results:
                self._seat.halves += halves_returned(bet, result)
        return results

    def _result(self, bet: Bet, pocket: Bin) -> BetResult:
        if bet.outcome in pocket:
            return "freed" if self._in_prison else "won"
        if self.zero_rule != "none" and pocket.is_zero and bet.outcome.odds == 1:
            if self.zero_rule == "partage":
                return "halved"
            return "lost" if self._in_prison else "imprisoned"
        return "lost"


def halves_returned(bet: Bet, result: BetResult) -> int:
    if result == "won":
        return 2 * bet.win_amount()
    if result == "freed":
        return 2 * bet.amount
    return bet.amount if result == "halved" else 0
