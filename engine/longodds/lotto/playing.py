"""Playing a line in one draw after another, and the tally of what that costs and wins."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ..probability.figures import Probability
from ..probability.repeats import hit_chances
from ..probability.rng import below, stream
from .analysis.luck import PrizeLuck, prize_luck
from .analysis.odds import tier_chances
from .formats import Draw, Format
from .prizes import Prizes, multipliers_of, winning_tiers

# Each use of chance has a stream of its own, so that none can change another's results.
_FIRST_ROUNDS, _QUICK_PICKS, _MULTIPLIERS, _LATER_ROUNDS = range(4)
# A chart cannot show a bar that is this much shorter than its tallest.
_SHORTEST_BAR = 0.001


class Night(NamedTuple):
    """All that chance decides for one ticket: each round's balls, and its multiplier."""

    rounds: tuple[Draw, ...]
    multiplier: int


class PlayedRound(NamedTuple):
    """The drawn balls that a line matched. A `tier` without a `prize` pays an unknown amount."""

    matched: Draw
    tier: str | None = None
    prize: Fraction | None = None
    # Where the prize has been multiplied.
    multiplier: int | None = None


class TierTally(NamedTuple):
    """`chance` is that of one round. `prize` and `won` are `None` where the prize is unknown."""

    name: str
    chance: Probability
    prize: Fraction | None
    wins: int
    expected: float
    won: Fraction | None


class PlayTally(NamedTuple):
    """`won` leaves out the `unknown_wins`. `spent` needs a price, and `net` every amount."""

    lines: int
    wins: int
    unknown_wins: int
    spent: Fraction | None
    won: Fraction | None
    net: Fraction | None
    tiers: list[TierTally]
    # Once it has played: how lucky it has been, and the chance of each likely number of prizes.
    luck: PrizeLuck | None = None
    prize_counts: Mapping[int, float] | None = None


def nights(game: Format, seed: int) -> Iterator[Night]:
    """A seed's draws, without end. They do not depend on the lines played."""
    first, later = stream(seed, _FIRST_ROUNDS), stream(seed, _LATER_ROUNDS)
    wheel = stream(seed, _MULTIPLIERS)
    slots = [multiplier for multiplier, share in game.multipliers.items() for _ in range(share)]
    drums = [first] + [later] * (game.rounds - 1)
    while True:
        multiplier = slots[below(wheel, len(slots))] if len(slots) > 1 else slots[0]
        yield Night(tuple(map(game.draw, drums)), multiplier)


def quick_picks(game: Format, seed: int, count: int) -> list[Draw]:
    picker = stream(seed, _QUICK_PICKS)
    return [game.quick_pick(picker) for _ in range(count)]


class LottoPlayer:
    """Buys one line a night, and keeps count."""

    def __init__(self, game: Format, prizes: Prizes) -> None:
        self._game, self._prizes = game, prizes
        self._winning = frozenset(winning_tiers(game, prizes))
        self.lines = 0
        self.wins = Counter[str]()
        # For each tier, how many times over its prize has been won, multipliers included.
        self._payouts = Counter[str]()

    def play(self, line: Draw, night: Night) -> None:
        self.lines += 1
        for draw in night.rounds:
            if tier := self._tier(*self._matches(line, draw)):
                self.wins[tier] += 1
                self._payouts[tier] += self._multiplier(tier, night)

    def results(self, line: Draw, night: Night) -> list[PlayedRound]:
        """How a line fares in each round of a night. Nothing is counted."""
        return [self._result(line, draw, night) for draw in night.rounds]

    def tally(self, price: Fraction | None) -> PlayTally:
        rounds = self.lines * self._game.rounds
        all_chances = tier_chances(self._game)
        chances = {tier: all_chances[tier] for tier in all_chances if tier in self._winning}
        tiers = [self._tier_tally(tier, chance, rounds) for tier, chance in chances.items()]
        unknown_wins = sum(tier.wins for tier in tiers if tier.won is None)
        known = sum((tier.won for tier in tiers if tier.won), Fraction(0))
        spent = None if price is None else price * self.lines
        return PlayTally(
            lines=self.lines,
            wins=self.wins.total(),
            unknown_wins=unknown_wins,
            spent=spent,
            won=None if unknown_wins and not known else known,
            net=None if unknown_wins or spent is None else known - spent,
            tiers=tiers,
            luck=prize_luck(chances, self.wins, rounds) if rounds else None,
            prize_counts=_prize_counts(chances, rounds) if rounds else None,
        )

    def _tier_tally(self, tier: str, chance: Fraction, rounds: int) -> TierTally:
        prize = self._prizes.get(tier)
        return TierTally(
            name=tier,
            chance=Probability(chance),
            prize=prize,
            wins=self.wins[tier],
            expected=float(chance * rounds),
            won=None if prize is None else prize * self._payouts[tier],
        )

    def _result(self, line: Draw, draw: Draw, night: Night) -> PlayedRound:
        balls, extra = self._matches(line, draw)
        matched = Draw(tuple(balls), tuple(extra)).ascending()
        tier = self._tier(balls, extra)
        if tier is None or tier not in self._prizes:
            return PlayedRound(matched, tier)
        multiplier = self._multiplier(tier, night)
        prize = self._prizes[tier] * multiplier
        return PlayedRound(matched, tier, prize, multiplier if multiplier > 1 else None)

    def _matches(self, line: Draw, draw: Draw) -> tuple[set[int], set[int]]:
        wanted = self._game.extra_wanted(line)
        return set(line.balls).intersection(draw.balls), set(wanted).intersection(draw.extra)

    def _tier(self, balls: set[int], extra: set[int]) -> str | None:
        tier = self._game.tier_for(len(balls), len(extra))
        return tier if tier in self._winning else None

    def _multiplier(self, tier: str, night: Night) -> int:
        return night.multiplier if night.multiplier in multipliers_of(self._game, tier) else 1


def _prize_counts(chances: Mapping[str, Fraction], rounds: int) -> dict[int, float]:
    """For a chart, so six digits are plenty."""
    by_count = hit_chances(sum(chances.values(), Fraction(0)), rounds)
    least = _SHORTEST_BAR * max(by_count.values())
    return {count: float(f"{chance:.6g}") for count, chance in by_count.items() if chance >= least}
