"""A system's own random choices. A solver makes each of them in turn, instead of drawing one."""

from random import Random

from ..errors import Unsolvable
from ..probability.rng import below
from ..strategy.snapshots import USES_RANDOMNESS
from .player import Player


class ScriptedChoice(Random):
    """A system's random source while it is solved. It holds one choice, and has no other draw."""

    choice_due: int | None = None

    def getrandbits(self, count: int, /) -> int:
        raise Unsolvable(USES_RANDOMNESS)

    def random(self) -> float:
        raise Unsolvable(USES_RANDOMNESS)


def choose_at_random(player: Player) -> int:
    """One of the player's `equally_likely_choices`, from 0. Once a round, it keeps odds exact."""
    rng = player.chance
    if isinstance(rng, ScriptedChoice) and rng.choice_due is not None:
        choice, rng.choice_due = rng.choice_due, None
        return choice
    return below(rng, player.equally_likely_choices())
