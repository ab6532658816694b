"""What a line's wins bring in, once the deductions are made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import sqrt

from ...probability.figures import Figure
from ..deductions import Deductions, usual_sales
from ..formats import AddOn, Format
from ..prizes import Prizes, multipliers_of
from .odds import chance_ever, tier_chances


def share_kept(chance: Fraction, others: int) -> Fraction:
    """The part of a jackpot that its winner keeps on average, among so many other lines.

    Each of the n + 1 lines has the same claim, and the jackpot is paid whenever any of them hits.
    So p times the share, times n + 1, is the chance that some line hits.
    """
    if not others:
        return Fraction(1)
    return min(Fraction(1), Fraction(chance_ever(chance, others + 1)) / ((others + 1) * chance))


@dataclass(frozen=True)
class Payouts:
    """A format with its prizes and deductions. An unknown prize adds nothing to any amount."""

    game: Format
    prizes: Prizes
    deductions: Deductions
    # The game's own, if the line has bought it.
    add_on: AddOn | None = None

    @property
    def top_tier(self) -> str:
        return self.game.tiers[0]

    def at_jackpot(self, jackpot: Fraction | int) -> "Payouts":
        return replace(self, prizes={**self.prizes, self.top_tier: Fraction(jackpot)})

    def multipliers(self, tier: str) -> Mapping[int, int]:
        """Each multiplier of a tier's prize, with its relative chance."""
        if not self.add_on or tier == self.top_tier:
            return multipliers_of(self.game, tier)
        if tier in self.add_on.fixed:
            return {self.add_on.fixed[tier]: 1}
        return self.add_on.in_the_drum(self.prizes.get(self.top_tier))

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        return tier_chances(self.game)

    @cached_property
    def lower_return(self) -> Fraction:
        """What the tiers below the jackpot return on a line, on average."""
        return sum(map(self.tier_return, self.game.tiers[1:]), Fraction(0))

    @property
    def rounds_a_jackpot(self) -> int:
        return self.game.rounds if self.game.has_one_jackpot else 1

    @cached_property
    def jackpot_chance(self) -> Fraction:
        """The chance that a line has a claim to one jackpot, in any of the rounds that share it."""
        return 1 - (1 - self.chances[self.top_tier]) ** self.rounds_a_jackpot

    @property
    def jackpots_a_line(self) -> Fraction:
        """How many jackpots a line has a claim to, on average."""
        return self.game.rounds // self.rounds_a_jackpot * self.jackpot_chance

    @property
    def sold(self) -> int:
        """The other lines in the draw. Without a jackpot there is no usual number."""
        if self.top_tier in self.prizes:
            return self._sold_at(self.prizes[self.top_tier], self.deductions)
        return self.deductions.sold or 0

    def jackpot_kept(self, advertised: Fraction, deductions: Deductions) -> Fraction:
        """The winner's mean share. Whether it is taxed goes by the whole cash value."""
        share = share_kept(self.jackpot_chance, self._sold_at(advertised, deductions))
        return deductions.after_tax(advertised * deductions.cash) * share

    def kept(self, tier: str, multiplier: int = 1) -> Fraction:
        prize = self.prizes.get(tier, Fraction(0))
        if tier == self.top_tier:
            return self.jackpot_kept(prize, self.deductions)
        return self.deductions.after_tax(prize * multiplier)

    def tier_return(self, tier: str) -> Fraction:
        """What a tier adds to a line's mean return, over all its rounds."""
        if tier == self.top_tier:
            return self.jackpots_a_line * self.kept(tier)
        return self.game.rounds * self._moment(tier, power=1)

    def mean_return(self, lines: int = 1) -> Figure:
        """What so many independent lines win in all, on average."""
        mean = lines * (self.lower_return + self.tier_return(self.top_tier))
        if self.sold and self.top_tier in self.prizes:
            # Only the mean of a share is worked out, and that by a logarithm.
            return Figure(float(mean))
        jackpots = lines * self.game.rounds // self.rounds_a_jackpot
        return Figure(mean, sd=sqrt(self._variance()) * sqrt(jackpots))

    def _sold_at(self, jackpot: Fraction, deductions: Deductions) -> int:
        return usual_sales(self.game.sales, jackpot) if deductions.sold is None else deductions.sold

    def _variance(self) -> Fraction:
        """Of what a line wins in the rounds that share one jackpot."""
        rounds, lower = self.rounds_a_jackpot, self.game.tiers[1:]
        mean, square = (sum(self._moment(tier, power) for tier in lower) for power in (1, 2))
        jackpot, chance = self.kept(self.top_tier), self.jackpot_chance
        # A round that wins a lower prize leaves only the other rounds to win the jackpot.
        in_another_round = 1 - (1 - self.chances[self.top_tier]) ** (rounds - 1)
        covariance = rounds * mean * jackpot * (in_another_round - chance)
        of_jackpot = jackpot**2 * chance * (1 - chance)
        return rounds * (square - mean * mean) + of_jackpot + 2 * covariance

    def _moment(self, tier: str, power: int) -> Fraction:
        """What a tier adds to the mean of one round's return; with `power=2`, of its square."""
        weights = self.multipliers(tier)
        weighted = sum(self.kept(tier, times) ** power * weights[times] for times in weights)
        return self.chances[tier] * weighted / sum(weights.values())
