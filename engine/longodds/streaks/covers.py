"""Equally likely faces: seeing them all, as a collector would, or one twice, as with birthdays."""

from dataclasses import field
from decimal import Decimal
from fractions import Fraction
from math import comb, fsum, perm, sqrt

from ..probability.distribution import Distribution
from ..probability.figures import Figure, Method, Probability
from ..probability.results import Result
from .precise import USUAL_DIGITS, at_least_once, probability, with_digits
from .settings import CoverSettings

# Up to so many trials a face, many faces stay unseen, and inclusion and exclusion cancels badly.
_FEW_TRIALS_A_FACE = 3
_NEGLIGIBLE = 1e-18


class CoverOdds(Result):
    """How many of the faces come up in the trials."""

    method: Method
    all_seen: Probability
    some_unseen: Probability
    # Of a face that was named beforehand.
    one_unseen: Probability
    # That some face stays unseen for at least one of the `players`.
    some_player: Probability
    players: int
    any_repeat: Probability
    mean_distinct: Figure
    # The trials until every face has come.
    mean_wait: Figure
    # The chance of each number of different faces.
    distinct: Distribution = field(repr=False)


def cover_odds(asked: CoverSettings) -> CoverOdds:
    """The chance that so many trials show every face, or any face twice, as with birthdays."""
    faces, trials = asked.faces, asked.trials
    is_few = trials <= _FEW_TRIALS_A_FACE * faces
    # With few trials the terms reach 1.4 ** faces, and their sum can be as low as e ** -faces.
    with with_digits(USUAL_DIGITS + (faces * 3 // 5 if is_few else faces // 10)):
        sums = _unseen_sums(faces, trials) if trials >= faces else [Decimal(1), Decimal(1)]
        some_unseen = sum(
            (it if size % 2 else -it for size, it in enumerate(sums) if size), Decimal(0)
        )
        all_seen = 1 - some_unseen
        distinct = _trial_by_trial(faces, trials) if is_few else _by_exclusion(faces, sums)
    with with_digits():
        one_unseen = (Decimal(faces - 1) / faces) ** trials
        no_repeat = Fraction(perm(faces, trials), faces**trials) if trials <= faces else 0
        waits = [faces / left for left in range(1, faces + 1)]
        return CoverOdds(
            method="exact",
            all_seen=probability(+all_seen),
            some_unseen=probability(+some_unseen),
            one_unseen=probability(one_unseen),
            some_player=probability(at_least_once(+some_unseen, asked.players)),
            players=asked.players,
            any_repeat=Probability(1 - Fraction(no_repeat)),
            mean_distinct=Figure(float(faces * (1 - one_unseen))),
            mean_wait=Figure(fsum(waits), sd=sqrt(fsum(wait * (wait - 1) for wait in waits))),
            distinct=distinct,
        )


def _unseen_sums(faces: int, trials: int) -> list[Decimal]:
    """For each size, the chances that a set of so many faces stays unseen, summed over the sets."""
    sums = [Decimal(1)]
    for size in range(1, faces):
        sums.append(comb(faces, size) * (Decimal(faces - size) / faces) ** trials)
        # With many trials the sums soon fall, and no answer is small enough to need the rest.
        if trials > _FEW_TRIALS_A_FACE * faces and sums[-1] < min(sums[:2]) * Decimal("1e-100"):
            break
    return sums


def _by_exclusion(faces: int, sums: list[Decimal]) -> Distribution:
    """Horner's rule turns a polynomial in x, whose coefficients are the sums, into one in x - 1."""
    unseen = list(sums)
    for done in range(len(unseen)):
        for size in range(len(unseen) - 2, done - 1, -1):
            unseen[size] -= unseen[size + 1]
    chances = ((faces - size, float(chance)) for size, chance in enumerate(unseen))
    return Distribution(it for it in chances if it[1] > _NEGLIGIBLE)


def _trial_by_trial(faces: int, trials: int) -> Distribution:
    """`chances` are those of `fewest` different faces, of one more, and so on."""
    repeats = [seen / faces for seen in range(faces + 2)]
    fewest, chances = 1, [1.0]
    for _ in range(trials - 1):
        stays = [chance * repeat for chance, repeat in zip(chances, repeats[fewest:], strict=False)]
        moves = [chance - stay for chance, stay in zip(chances, stays, strict=True)]
        chances = [stay + move for stay, move in zip([*stays, 0.0], [0.0, *moves], strict=True)]
        while chances[-1] < _NEGLIGIBLE:
            chances.pop()
        while chances[0] < _NEGLIGIBLE:
            fewest, chances = fewest + 1, chances[1:]
    return Distribution(enumerate(chances, fewest))
