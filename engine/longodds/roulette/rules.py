"""Roulette as a table of results, with its rules for a zero."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import ClassVar

from ..betting.bet import Outcome, RoundResult
from ..betting.rules import BetKind, GameRules, Payout, named
from ..errors import require_one_of
from ..probability.distribution import Amount
from .wheel import WHEELS, Wheel

ZERO_RULES = {"none": "None", "partage": "La partage", "prison": "En prison"}
BET_CHOICES = {"all": "Any bet", "outside": "Outside bets", "even": "Even-money bets"}
FAMILIES = {
    "dozen": ("dozen1", "dozen2", "dozen3"),
    "column": ("column1", "column2", "column3"),
    "colour": ("red", "black"),
}

_HALF_BACK = Fraction(-1, 2)
# How many numbers an even-money bet covers.
_EVEN_MONEY = 18
_FEWEST_NUMBERS = {"all": 1, "outside": 12, "even": _EVEN_MONEY}
# Each kind's key and its words, by how many numbers it covers.
_KINDS = {
    18: ("even", "any even-money bet"),
    12: ("dozen", "any dozen or column"),
    6: ("line", "any line of six"),
    5: ("five", "the five-number bet"),
    4: ("corner", "any corner"),
    3: ("street", "any street"),
    2: ("split", "any split"),
    1: ("straight", "any single number"),
}
_PAID = 36


class Roulette(GameRules):
    round_name = "spin"
    families: ClassVar[Mapping[str, tuple[str, ...]]] = FAMILIES

    def __init__(self, kind: str, zero_rule: str) -> None:
        self.wheel, self.zero_rule = Wheel(kind), zero_rule
        pockets = dict.fromkeys(WHEELS[kind].pockets, 1)
        super().__init__(f"the {WHEELS[kind].name} wheel", self.wheel.outcomes, pockets)

    def pays(self, spot: Outcome, result: RoundResult, cover: int) -> Amount | None:
        if spot in result:
            return spot.odds
        if self.zero_rule != "none" and spot.odds == 1 and result.colour == "green":
            return _HALF_BACK if self.zero_rule == "partage" else None
        return -1

    def pays_carried(self, spot: Outcome, result: RoundResult) -> Amount:
        """A bet in prison is freed if it wins, but has no winnings."""
        return 0 if spot in result else -1

    def result(self, name: str) -> RoundResult:
        return self.wheel.get_bin(name)

    @property
    def usual_spot(self) -> Outcome:
        return self.spot("black")

    def key_of(self, spot: Outcome) -> str:
        return self.wheel.key_of(spot)

    def spot(self, name: str) -> Outcome:
        return self.wheel.get_outcome(name)

    def share_of_limit(self, spot: Outcome) -> Fraction:
        return Fraction(len(self.wheel.pockets_of(spot)), _EVEN_MONEY)

    def word_for(self, pays: Amount | None, was_carried: bool) -> str:
        special = {None: "imprisoned", 0: "freed", _HALF_BACK: "halved"}
        return special.get(pays) or super().word_for(pays, was_carried)

    def describe(self, payout: Payout, was_carried: bool) -> str | None:
        bet = named(payout.bet)
        if payout.pays == _HALF_BACK:
            return f"half of {bet} came back"
        if was_carried:
            return f"{bet} was lost in prison" if payout.pays else f"{bet} was freed"
        return super().describe(payout, was_carried)

    def word_for_results(self, results: Sequence[RoundResult], has_bets: bool) -> str | None:
        colours = {result.colour for result in results}
        if colours == {"green"}:
            return "zero"
        return colours.pop() if len(colours) == 1 and not has_bets else None

    def bet_kinds(self, chosen: Outcome, which: str) -> list[BetKind]:
        wheel, kinds = self.wheel, []
        # The bets that cover a zero are listed first, and are the less familiar.
        with_a_zero = wheel.bins[0] | wheel.bins[-1]
        for numbers, (key, words) in _KINDS.items():
            alike = [spot for spot in self.spots if len(wheel.pockets_of(spot)) == numbers]
            if alike and numbers >= _FEWEST_NUMBERS[which]:
                usual = next((spot for spot in alike if spot not in with_a_zero), alike[0])
                kinds.append(BetKind(key, words, usual))
        return kinds

    def ceiling(self, share: float) -> float | None:
        return ceiling(share, len(self.results)) if self.zero_rule == "none" else None


def roulette_rules(kind: str, zero_rule: str = "none") -> Roulette:
    require_one_of("zero_rule", zero_rule, ZERO_RULES)
    return _kept_rules(kind, zero_rule)


_kept_rules = cache(Roulette)


def ceiling(share: float, pockets: int) -> float:
    """What no system can pass: bold play on one number, from this `share` of the goal.

    Up to 1/36 it bets everything and must win. Above that it bets just what reaches the goal, and
    after a loss goes on with what is left. It holds only where no zero rule applies.
    """
    reached, playing = 0.0, 1.0
    while playing > 1e-18 and 0 < share < 1:
        if share <= 1 / _PAID:
            playing /= pockets
            share *= _PAID
        else:
            reached += playing / pockets
            playing *= 1 - 1 / pockets
            share = (_PAID * share - 1) / (_PAID - 1)
    return reached + playing * (share >= 1)
