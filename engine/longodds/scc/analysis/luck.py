"""Where a score stands among all the turns of a strategy."""

from typing import NamedTuple

from ...probability.distribution import Distribution
from ...probability.figures import Probability
from ..rules import highest_score


class ScoreLuck(NamedTuple):
    """The chances that a turn scores less than some score, the same, and more."""

    worse: Probability
    equal: Probability
    better: Probability


def luck_by_score(scores: Distribution, dice: int) -> dict[int, ScoreLuck]:
    """Every score has its place, even one that this strategy, or a sample of it, never makes."""
    highest = highest_score(dice)
    return {
        score: ScoreLuck(
            worse=scores.chance_of(range(score)),
            equal=scores.chance_of([score]),
            better=scores.chance_of(range(score + 1, highest + 1)),
        )
        for score in range(highest + 1)
    }
