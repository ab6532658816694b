"""A puzzle that shows how best play is found: five sixes, and only the top score will do."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...probability.experiment import Experiment
from ...probability.figures import Probability
from ...probability.rng import Rng
from ...probability.work import Job
from ...settings.kinds import Seeded, whole
from ..rules import (
    FACES,
    ROLE_FACES,
    SIDES,
    USUAL_CARGO_RULE,
    USUAL_DICE,
    USUAL_THROWS,
    Hand,
    after_throw,
    highest_score,
)
from ..strategies import holds_for
from ..turn import Turn, TurnSetup
from .planner import NOTHING, Policy, policy_for_need

ROLL = (SIDES,) * USUAL_DICE
NEED = highest_score(USUAL_DICE)
THROWS_LEFT = USUAL_THROWS - 1


class PuzzleTry(NamedTuple):
    """The dice after each further throw of one turn, and its score."""

    throws: list[list[int]]
    score: int
    made_it: bool


class TriedHold(NamedTuple):
    """A hold's exact `chance`, and its `hits` in the turns played."""

    keep: tuple[int, ...]
    chance: Probability
    hits: int
    latest: PuzzleTry | None


class NextPosition(NamedTuple):
    """What to `keep` for the last throw. So many `ways` lead here, and it is then `worth` this."""

    keep: tuple[int, ...]
    # The faces that the last throw must bring.
    missing: tuple[int, ...]
    ways: int
    worth: Probability


class NextThrow(NamedTuple):
    """One way for the loose dice to fall, and the index of the position that it leads to."""

    faces: tuple[int, ...]
    position: int


class SixesPuzzle(NamedTuple):
    roll: tuple[int, ...]
    need: int
    throws_left: int
    tries: int
    # Fewest dice first.
    holds: list[TriedHold]
    # The best hold, with all that its next throw can bring.
    best: TriedHold
    positions: list[NextPosition]
    next_throws: list[NextThrow]


def _policy() -> Policy:
    return policy_for_need(USUAL_DICE, USUAL_THROWS, USUAL_CARGO_RULE, NEED)


def _holds(policy: Policy) -> list[Hand]:
    return sorted(policy.ranked(after_throw(NOTHING, ROLL), THROWS_LEFT))


def _tries(rng: Rng) -> Iterator[list[PuzzleTry]]:
    """Each time, one turn for each hold."""
    setup, policy = TurnSetup(), _policy()
    holds = _holds(policy)
    while True:
        yield [_play(Turn(setup.game(rng), by_hand=True), hold, policy) for hold in holds]


def _play(turn: Turn, hold: Hand, policy: Policy) -> PuzzleTry:
    """Keep this much of the puzzle's roll, and play best from then on."""
    turn.throw_real(ROLL)
    while not turn.over:
        turn.cup.held = holds_for(turn.cup, hold)
        turn.throw()
        if not turn.over:
            hold = policy.best_hold(turn.cup.hand(), turn.cup.throws_left)
    return PuzzleTry([throw.faces for throw in turn.throws[1:]], turn.score, turn.score >= NEED)


TRIES = Experiment(_tries, batch=20, most=5_000)


class SixesSettings(Seeded):
    trials = whole("Turns", 0, TRIES.most, default=0)


def five_sixes(asked: SixesSettings) -> Job[SixesPuzzle]:
    played = yield from TRIES.first(asked.trials, asked.seed)
    policy, tries = _policy(), asked.trials
    tried = {
        hold: TriedHold(
            keep=hold.faces,
            chance=Probability(policy.worth(hold, THROWS_LEFT)),
            hits=sum(turns[place].made_it for turns in played),
            latest=played[-1][place] if played else None,
        )
        for place, hold in enumerate(_holds(policy))
    }
    best = policy.best_hold(after_throw(NOTHING, ROLL), THROWS_LEFT)
    return SixesPuzzle(
        ROLL, NEED, THROWS_LEFT, tries, list(tried.values()), tried[best], *_one_on(best, policy)
    )


def _one_on(hold: Hand, policy: Policy) -> tuple[list[NextPosition], list[NextThrow]]:
    """The positions that a hold's throw leads to, best first, and the way to each."""
    left = THROWS_LEFT - 1
    kept_next = {
        faces: policy.best_hold(after_throw(hold, faces), left)
        for faces in product(FACES, repeat=USUAL_DICE - len(hold.faces))
    }
    ways = Counter(kept_next.values())
    worths = {kept: policy.worth(kept, left) for kept in ways}
    best_first = sorted(worths, key=lambda kept: -worths[kept])
    positions = [
        NextPosition(
            keep=kept.faces,
            missing=ROLE_FACES[kept.roles :],
            ways=ways[kept],
            worth=Probability(worths[kept]),
        )
        for kept in best_first
    ]
    return positions, [NextThrow(faces, best_first.index(kept_next[faces])) for faces in kept_next]
