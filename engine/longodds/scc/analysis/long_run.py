"""How often one throw brings ship, captain and crew: as a running share, and exactly."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...probability.experiment import Experiment
from ...probability.figures import Probability
from ...probability.repeats import USUAL_SHARE, usual_hits
from ...probability.rng import Rng
from ...probability.work import Job
from ...settings.kinds import Seeded, whole
from ..game import cup_of
from ..rules import ROLE_FACES, SIDES, USUAL_DICE, after_throw, throws_of
from ..turn import TurnSetup
from .planner import NOTHING

_MILESTONES = (10, 100, 1_000, 10_000)


class SingleThrow(NamedTuple):
    """`roles` has the indexes of the ship, the captain and the crew, as far as they came."""

    dice: tuple[int, ...]
    roles: tuple[int, ...]
    hit: bool


class RunningShare(NamedTuple):
    """The hits in the first so many trials."""

    trials: int
    hits: int
    share: float


class UsualHits(NamedTuple):
    """Where the hits in so many trials usually lie: as counts, and as shares."""

    trials: int
    fewest: int
    most: int
    low: float
    high: float


class LongRun(NamedTuple):
    """The `wanted` faces are in `ways` of the `all_ways` in which the dice can fall."""

    dice: int
    wanted: tuple[int, ...]
    ways: int
    all_ways: int
    chance: Probability
    # The last of these is the present one. `funnel` has the usual range for each.
    running: list[RunningShare]
    funnel: list[UsualHits]
    milestones: list[UsualHits]
    usual_share: float
    latest: SingleThrow | None


def _single_throws(rng: Rng) -> Iterator[SingleThrow]:
    setup = TurnSetup(throws=1)
    while True:
        game = setup.game(rng)
        game.throw()
        cup = cup_of(game)
        yield SingleThrow(tuple(cup.faces), tuple(cup.roles), cup.hand().qualified)


SINGLE_THROWS = Experiment(_single_throws, batch=100, most=20_000)


class FrequencySettings(Seeded):
    trials = whole("Throws", 0, SINGLE_THROWS.most, default=0)


def long_run(asked: FrequencySettings) -> Job[LongRun]:
    trials = asked.trials
    throws = yield from SINGLE_THROWS.first(trials, asked.seed)
    hits = list(accumulate((throw.hit for throw in throws), initial=0))
    ways = sum(
        orders for faces, orders in throws_of(USUAL_DICE) if after_throw(NOTHING, faces).qualified
    )
    chance, charted = Fraction(ways, SIDES**USUAL_DICE), list(_ever_sparser(trials))
    return LongRun(
        dice=USUAL_DICE,
        wanted=ROLE_FACES,
        ways=ways,
        all_ways=SIDES**USUAL_DICE,
        chance=Probability(chance),
        running=[RunningShare(count, hits[count], hits[count] / count) for count in charted],
        funnel=[_usual(float(chance), count) for count in charted],
        milestones=[_usual(float(chance), count) for count in _MILESTONES],
        usual_share=USUAL_SHARE,
        latest=throws[-1] if throws else None,
    )


def _ever_sparser(last: int) -> Iterator[int]:
    """Enough of the numbers from 1 to `last` to draw a line on a logarithmic axis."""
    count = 1
    while count < last:
        yield count
        count += 1 + count // 20
    if last:
        yield last


@lru_cache(256)
def _usual(chance: float, trials: int) -> UsualHits:
    fewest, most = usual_hits(chance, trials)
    return UsualHits(trials, fewest, most, fewest / trials, most / trials)
