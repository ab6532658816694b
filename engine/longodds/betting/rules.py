"""A game is a table of results: the weight of each, and what each pays on each spot.

A fair coin has the results {"Heads": 1, "Tails": 1}, and a bet on heads is paid 1 and -1.
docs/adding-a-game.md works through a whole game.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from math import gcd, lcm
from typing import ClassVar, NamedTuple

from ..errors import BadInput, quoted
from ..probability.distribution import Amount
from ..probability.rng import WeightedDraw
from .bet import Bet, Outcome, RoundResult
from .money import written


class Payout(NamedTuple):
    """What became of a bet: its result on 1, or `None` if it is carried; and the cents returned."""

    bet: Bet
    pays: Amount | None
    returned: int


class BetKind(NamedTuple):
    """Spots that are alike for best play, so that one stands for them all."""

    key: str
    words: str
    spot: Outcome


class GameRules:
    """A game passes its spots and its results to the constructor, and overrides `pays`."""

    round_name = "round"
    # How many times its own size a bet can lose in a round.
    most_at_risk = 1
    # Groups of spots of which a plan can follow the one that came last.
    families: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # Names by which a plan on one spot means "the bet chosen".
    stand_ins: ClassVar[tuple[str, ...]] = ()

    def __init__(self, name: str, spots: Sequence[Outcome], weights: Mapping[str, int]) -> None:
        """The first spot is the usual one. `weights` has a whole number for each result's name."""
        self.name, self.spots = name, tuple(spots)
        common = gcd(*weights.values())
        self.weights = tuple(weight // common for weight in weights.values() if weight)
        self.total_weight = sum(self.weights)
        self.results = tuple(self.result(name) for name in weights if weights[name])
        self._spots_by_name = {spot.name: spot for spot in spots}

    def pays(self, spot: Outcome, result: RoundResult, cover: int) -> Amount | None:
        """The net result of a bet of 1, such as -1 for a loss; or `None` to carry it over.

        The bankroll covers the bet `cover` times, counted as far as `most_at_risk`.
        """
        raise NotImplementedError

    def pays_carried(self, spot: Outcome, result: RoundResult) -> Amount:
        """The same for a bet carried over from the round before. It cannot be carried again."""
        raise NotImplementedError

    # A game may override these too.

    def result(self, name: str) -> RoundResult:
        bare, cover = RoundResult((), name), self.most_at_risk
        return RoundResult((it for it in self.spots if (self.pays(it, bare, cover) or 0) > 0), name)

    @property
    def usual_spot(self) -> Outcome:
        return self.spots[0]

    def key_of(self, spot: Outcome) -> str:
        """A spot's name in links and on the command line."""
        return "-".join(spot.name.lower().replace("’", "").split())

    def spot(self, name: str) -> Outcome:
        by_key = {self.key_of(spot): spot for spot in self.spots}
        if found := by_key.get(self.key_of(Outcome(name, 1))):
            return found
        lacking = f"{self.name} has no bet {quoted(name)}"
        raise BadInput("bet", f"{lacking}; try {', '.join(by_key)}", plain=lacking)

    def share_of_limit(self, spot: Outcome) -> Fraction:
        """Where the table limit is on each bet, the part of it that this spot gets."""
        return Fraction(1)

    def in_words(self, spot: Outcome) -> str | None:
        """What a bet here comes to, if its name does not say."""
        return None

    def word_for(self, pays: Amount | None, was_carried: bool) -> str:
        if pays is None:
            return "carried"
        return "won" if pays > 0 else "lost" if pays < 0 else "pushed"

    def describe(self, payout: Payout, was_carried: bool) -> str | None:
        """A clause for the log; `None` for a bet that was simply lost, or is not settled yet."""
        bet, pays, returned = payout
        if pays is None or pays == -1:
            return None
        size = written(abs(returned - bet.cents), ",")
        return f"{named(bet)} " + (
            f"paid {size}" if pays > 0 else f"lost {size}" if pays else "came back"
        )

    def word_for_results(self, results: Sequence[RoundResult], has_bets: bool) -> str | None:
        """A word for these results together, if they have a better one than "win" or "lose"."""
        return None

    def bet_kinds(self, chosen: Outcome, which: str) -> list[BetKind]:
        """What best play may bet on, the simplest first. `which` is its setting `bets`."""
        return [BetKind(self.key_of(chosen), chosen.name, chosen)]

    def ceiling(self, share: float) -> float | None:
        """The chance of a goal that no system can pass from this share of it, if one is known."""
        return None

    # All that follows from the table.

    def has(self, spot: Outcome) -> bool:
        return self._spots_by_name.get(spot.name) == spot

    @cached_property
    def draw(self) -> WeightedDraw:
        return WeightedDraw(self.weights)

    @cached_property
    def carrying_results(self) -> list[bool]:
        """For each result, whether it carries a bet over on any spot."""
        cover = self.most_at_risk
        return [any(self.pays(it, on, cover) is None for it in self.spots) for on in self.results]

    def cover(self, stake: int, wagered: int) -> int:
        """How many times a bankroll, the bets included, covers them."""
        return min(self.most_at_risk, stake // wagered) if wagered else self.most_at_risk

    def settle(
        self, bets: Sequence[Bet], result: RoundResult, cover: int, carried: bool = False
    ) -> list[Payout]:
        """Every payout comes from here, rounded down to a cent. It changes nothing itself."""
        payouts = []
        for bet in bets:
            cents, spot = bet.cents, bet.outcome
            pays = self.pays_carried(spot, result) if carried else self.pays(spot, result, cover)
            payouts.append(Payout(bet, pays, 0 if pays is None else cents + cents * pays // 1))
        return payouts

    def returns(
        self, bets: Sequence[Bet], cover: int, carried: bool = False
    ) -> dict[int, Fraction]:
        """The chance of each number of cents coming back, once any carried bet is settled too."""
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for result, weight in zip(self.results, self.weights, strict=True):
            payouts = self.settle(bets, result, cover, carried)
            now, held = sum([it.returned for it in payouts]), carried_in(payouts)
            later = self.returns(held, cover, True) if held else {0: Fraction(1)}
            for more, chance in later.items():
                chances[now + more] += chance * weight / self.total_weight
        return chances

    def paytable(self, spot: Outcome, cover: int | None = None) -> "Paytable":
        return _paytable(self, spot, cover or self.most_at_risk)

    def mean_loss(self, bets: Sequence[Bet], cover: int) -> float:
        return sum([self.paytable(it.outcome, cover).mean_loss(it.cents) for it in bets], 0.0)


def named(bet: Bet) -> str:
    return f"{written(bet.cents, ',')} on {bet.outcome.name}"


def carried_in(payouts: Sequence[Payout]) -> list[Bet]:
    return [payout.bet for payout in payouts if payout.pays is None]


class Paytable:
    """One spot's column of the game's table."""

    def __init__(self, rules: GameRules, spot: Outcome, cover: int) -> None:
        self.by_result = [rules.pays(spot, result, cover) for result in rules.results]
        # The same in whole numbers. A bet that is carried over counts as 0.
        self.denominator = lcm(*[pays.denominator for pays in self.by_result if pays])
        self.numerators = [int((pays or 0) * self.denominator) for pays in self.by_result]
        total, weights = rules.total_weight, Counter[Amount]()
        for pays, weight in zip(self.by_result, rules.weights, strict=True):
            if pays is not None:
                weights[pays] += weight * total
                continue
            for second, second_weight in zip(rules.results, rules.weights, strict=True):
                weights[rules.pays_carried(spot, second)] += weight * second_weight
        # The chance of each net result, in the end.
        self.chances = {pays: Fraction(weights[pays], total * total) for pays in sorted(weights)}
        # Below 0 if the bet favours the player.
        self.edge = -sum((pays * chance for pays, chance in self.chances.items()), Fraction(0))
        self._edge = float(self.edge)
        self._rounded = [
            (pays.numerator, pays.denominator, float(chance / pays.denominator))
            for pays, chance in self.chances.items()
            if pays.denominator > 1
        ]

    def mean_loss(self, cents: int) -> float:
        """The edge on a bet, and what is lost by rounding its payouts down."""
        loss = cents * self._edge
        for numerator, denominator, weight in self._rounded:
            loss += cents * numerator % denominator * weight
        return loss

    def step(self, cents: int) -> int:
        """What every result of a bet of this size is a multiple of, and of its multiples too."""
        nets = [cents * pays for pays in self.chances]
        return gcd(cents, *map(int, nets)) if all(it.denominator == 1 for it in nets) else 1


_paytable = lru_cache(maxsize=2_048)(Paytable)
