"""A raffle's odds for someone who holds tickets. A ticket wins at most once."""

import re
from dataclasses import field
from fractions import Fraction
from math import comb, exp, fsum, log

from ...errors import BadInput
from ...probability.distribution import Distribution
from ...probability.figures import Figure, Method, Probability
from ...probability.results import Result
from ...settings.declared import Settings
from ...settings.kinds import money, parse_money, text, whole
from ...settings.library import with_keywords
from ..prizes import MOST_PRIZE

_MOST_TICKETS, _MOST_WINNERS = 10**9, 10_000
# With more tickets held and more winners than this, fractions grow too long to be of use.
_MOST_FOR_FRACTIONS = 100
_NEGLIGIBLE = 1e-12


class RaffleOddsSettings(Settings):
    sold = whole("Tickets sold in all", 1, _MOST_TICKETS, default=1_000)
    held = whole("Your tickets", 0, _MOST_TICKETS, default=1)
    winners = whole("Winning tickets", 1, _MOST_WINNERS, default=None)
    price = money("Price of a ticket", 1_000_000, default=None)
    prize = text("A prize, or several as 3x50", 40, default="").repeated(1_000).called("a prize")

    def prizes(self) -> list[Fraction]:
        """One for each winning ticket, if they are given. A single one is for them all."""
        prizes = list[Fraction]()
        for given in filter(str.strip, self.prize):
            several = re.fullmatch(r"\s*(\d{1,5})\s*[x×*]\s*(.+)", given)
            times, amount = (int(several[1]), several[2]) if several else (1, given)
            prizes += [parse_money("prize", MOST_PRIZE, amount)] * times
            if len(prizes) > _MOST_WINNERS:
                raise BadInput("prize", f"more than the limit of {_MOST_WINNERS:,} are given")
        if len(prizes) > 1 and self.winners not in (None, len(prizes)):
            raise BadInput("winners", f"is {self.winners:,}, but {len(prizes):,} prizes are given")
        return prizes * (self.winners or 1) if len(prizes) == 1 else prizes


class RaffleOdds(Result):
    """The money figures need the price, the prizes, or both."""

    method: Method
    sold: int
    held: int
    winners: int
    any_prize: Probability
    mean_wins: Figure
    # The chance of each number of prizes.
    wins: Distribution = field(repr=False)
    cost: Fraction | None = None
    mean_return: Figure | None = None
    mean_loss: Figure | None = None
    notes: tuple[str, ...]


def holders_odds(asked: RaffleOddsSettings) -> RaffleOdds:
    """The chance that some of a raffle's tickets win, and what they return on average."""
    sold, held, prizes = asked.sold, asked.held, asked.prizes()
    winners = asked.winners or len(prizes) or 1
    for name, count in (("held", held), ("winners", winners)):
        if count > sold:
            raise BadInput(name, f"cannot be {count:,}, as only {sold:,} tickets are sold")
    cost = None if asked.price is None else held * asked.price
    mean = Fraction(held * sum(prizes), sold) if prizes else None
    is_alike = winners > 1 and len(set(prizes)) == 1
    any_prize, wins = _chances(sold, *sorted((held, winners)))
    return RaffleOdds(
        method="exact",
        sold=sold,
        held=held,
        winners=winners,
        any_prize=Probability(any_prize),
        mean_wins=Figure(Fraction(held * winners, sold)),
        wins=wins,
        cost=cost,
        mean_return=None if mean is None else Figure(mean),
        mean_loss=None if mean is None or cost is None else Figure(cost - mean),
        notes=(f"Each of the {winners:,} winning tickets gets the same prize.",) * is_alike,
    )


def _chances(sold: int, fewer: int, more: int) -> tuple[Fraction | float, Distribution]:
    """The tickets held and the winning ones can swap roles, so the fewer are drawn."""
    possible = range(max(0, fewer + more - sold), fewer + 1)
    if fewer <= _MOST_FOR_FRACTIONS:
        ways = {it: comb(more, it) * comb(sold - more, fewer - it) for it in possible}
        total = comb(sold, fewer)
        chances = Distribution((it, Fraction(ways[it], total)) for it in possible)
        return 1 - Fraction(ways.get(0, 0), total), chances
    # Each chance's logarithm, but for a term that they all share.
    logs = [0.0]
    for it in possible[:-1]:
        ratio = (more - it) * (fewer - it) / ((it + 1) * (sold - more - fewer + it + 1))
        logs.append(logs[-1] + log(ratio))
    highest = max(logs)
    weights = [exp(it - highest) for it in logs]
    whole_weight = fsum(weights)
    shares = zip(possible, (it / whole_weight for it in weights), strict=True)
    some = fsum(weights[1:]) / whole_weight if 0 in possible else 1.0
    return some, Distribution(it for it in shares if it[1] > _NEGLIGIBLE)


raffle_odds = with_keywords("raffle_odds", holders_odds, RaffleOddsSettings)
