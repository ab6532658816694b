"""The chances that people ask about, each worked out by its own game."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ..bets.settings import BetChoice
from ..betting.followed import share_lost
from ..roulette.settings import RouletteSession


class KnownChance(NamedTuple):
    key: str
    group: str
    # What its hits and its trials are called.
    hits: str
    trials: str
    chance: str


def known_chances() -> Iterator[KnownChance]:
    yield KnownChance("heads", "A coin", "heads", "tosses", "1/2")
    yield KnownChance("six", "A die", "sixes", "throws", "1/6")
    spots = {"black": "black", "dozen1": "a dozen", "17": "one number"}
    for wheel, group in (("american", "double-zero"), ("european", "single-zero")):
        rules = RouletteSession(wheel=wheel).rules()
        for key, name in spots.items():
            lost = share_lost(rules.paytable(rules.spot(key)).chances)
            yield from _both(f"{wheel}-{key}", f"Roulette, {group}", name, "spins", lost)
    for game, group, name, trials in (
        ("baccarat", "Baccarat, not counting ties", "the banker", "hands"),
        ("craps", "Craps", "the pass line", "rounds"),
    ):
        bet = BetChoice(game=game)
        yield from _both(
            game, group, name, trials, share_lost(bet.rules().paytable(bet.spot()).chances)
        )


def _both(key: str, group: str, name: str, trials: str, lost: Fraction) -> Iterator[KnownChance]:
    yield KnownChance(f"{key}-losses", group, f"losses on {name}", trials, str(lost))
    yield KnownChance(f"{key}-wins", group, f"wins on {name}", trials, str(1 - lost))
