"""What a line's wins bring in, once the deductions are made."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import sqrt

from ...probability.figures import Figure
from ..deductions import Deductions
from ..formats import Format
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

    @property
    def top_tier(self) -> str:
        return self.game.tiers[0]

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        return tier_chances(self.game)

    @cached_property
    def lower_return(self) -> Fraction:
        """What the tiers below the jackpot return on a line, on average."""
        return sum(map(self.tier_return, self.game.tiers[1:]), Fraction(0))

    @property
    def jackpots_a_line(self) -> Fraction:
        """How many times a line hits the jackpot, on average, over all its rounds."""
        return self.game.rounds * self.chances[self.top_tier]

    def jackpot_kept(self, advertised: Fraction, deductions: Deductions) -> Fraction:
        """The winner's mean share. Whether it is taxed goes by the whole cash value."""
        share = share_kept(self.chances[self.top_tier], deductions.sold)
        return deductions.after_tax(advertised * deductions.cash) * share

    def kept(self, tier: str, multiplier: int = 1) -> Fraction:
        prize = self.prizes.get(tier, Fraction(0))
        if tier == self.top_tier:
            return self.jackpot_kept(prize, self.deductions)
        return self.deductions.after_tax(prize * multiplier)

    def tier_return(self, tier: str) -> Fraction:
        """What a tier adds to a line's mean return, over all its rounds."""
        return self.game.rounds * self._moment(tier, power=1)

    def mean_return(self, lines: int = 1) -> Figure:
        """What so many independent lines win in all, on average."""
        rounds = lines * self.game.rounds
        mean = sum((self._moment(tier, power=1) for tier in self.game.tiers), Fraction(0))
        if self.deductions.sold and self.top_tier in self.prizes:
            # Only the mean of a share is worked out, and that by a logarithm.
            return Figure(float(mean * rounds))
        mean_square = sum(self._moment(tier, power=2) for tier in self.game.tiers)
        return Figure(mean * rounds, sd=sqrt(mean_square - mean * mean) * sqrt(rounds))

    def _moment(self, tier: str, power: int) -> Fraction:
        """What a tier adds to the mean of one round's return; with `power=2`, of its square."""
        weights = multipliers_of(self.game, tier)
        weighted = sum(self.kept(tier, times) ** power * weights[times] for times in weights)
        return self.chances[tier] * weighted / sum(weights.values())
