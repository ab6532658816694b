"""Call bets: sets of chips that cover a stretch of the European wheel."""

from functools import cache
from typing import NamedTuple

from ..betting.bet import Bet
from ..probability.distribution import Amount
from .plans.plan import known_plan
from .wheel import WHEELS, Wheel

# The gallery's plans that hold the chips of the fixed calls, from the zero round to its far side.
_SECTORS = ("jeu-zero", "voisins", "orphelins", "tiers")
_NEIGHBOURS_EACH_SIDE = 2


class CallBet(NamedTuple):
    name: str
    # Each spot with its chips.
    chips: tuple[tuple[str, int], ...]

    def bets(self, wheel: Wheel, chip: Amount) -> list[Bet]:
        """Its bets, made with chips of this value."""
        return [Bet(chip * count, wheel.get_outcome(spot)) for spot, count in self.chips]


@cache
def call_bets(kind: str) -> dict[str, CallBet]:
    """A wheel's calls by their keys, such as "tiers" and "neighbours17"."""
    if kind != "european":
        return {}
    calls = {
        key: CallBet(plan.name, plan.stages[0].bets)
        for key in _SECTORS
        if (plan := known_plan(key))
    }
    ring = WHEELS[kind].clockwise.split()
    steps = range(-_NEIGHBOURS_EACH_SIDE, _NEIGHBOURS_EACH_SIDE + 1)
    for place, pocket in enumerate(ring):
        chips = tuple((ring[(place + step) % len(ring)], 1) for step in steps)
        calls[f"neighbours{pocket}"] = CallBet(f"{pocket} and the neighbours", chips)
    return calls
