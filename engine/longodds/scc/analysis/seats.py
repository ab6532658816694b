"""Playing to win one round, in which a tie of k players is worth 1/k to each."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...probability.work import Work
from ..rules import MATCH_DICE, USUAL_CARGO_RULE, USUAL_THROWS
from .planner import Policy, board_for


class Seat(NamedTuple):
    """What a player faces: `leaders` have scored `best`, and `after` players are still to throw."""

    after: int
    best: int = 0
    leaders: int = 0
    throws: int = USUAL_THROWS
    cargo_rule: str = USUAL_CARGO_RULE
    # Whether the throws that this player uses are the most that the others may use.
    sets_cap: bool = False

    def following(self, score: int, throws_unused: int) -> "Seat":
        """What the next player faces once this one has scored."""
        leaders = 1 if score > self.best else self.leaders + (score == self.best)
        throws = self.throws - throws_unused * self.sets_cap
        return Seat(self.after - 1, max(score, self.best), leaders, throws, self.cargo_rule)


@lru_cache(maxsize=64)
def policy_to_win(seat: Seat) -> Policy:
    def share(score: int, throws_unused: int) -> Fraction | int:
        return _leaders_share(seat.following(score, throws_unused)) if score >= seat.best else 0

    return Policy(board_for(MATCH_DICE, seat.cargo_rule), seat.throws, share)


@lru_cache(maxsize=4096)
def _leaders_share(seat: Seat) -> Fraction:
    """What each present leader can expect, with this seat and those after it still to throw."""
    if seat.after < 0:
        return Fraction(1, seat.leaders)
    still_leading = ((then, chance) for then, chance in _next_seats(seat) if then.best == seat.best)
    return sum((chance * _leaders_share(then) for then, chance in still_leading), Fraction(0))


@lru_cache(maxsize=4096)
def _next_seats(seat: Seat) -> list[tuple[Seat, Fraction]]:
    """What the next player may face, and how likely each is, if this one plays best."""
    chances: dict[Seat, Fraction] = defaultdict(Fraction)
    for result, chance in policy_to_win(seat).results().items():
        chances[seat.following(*result)] += chance
    return list(chances.items())


def shares(first: Seat) -> list[Fraction]:
    """Each seat's share of the win when everyone plays best."""
    result, facing = [], {first: Fraction(1)}
    for _ in range(first.after + 1):
        share, following = Fraction(0), defaultdict[Seat, Fraction](Fraction)
        for seat, reached in facing.items():
            for then, chance in _next_seats(seat):
                following[then] += reached * chance
                if (then.best, then.leaders) != (seat.best, seat.leaders):
                    share += reached * chance * _leaders_share(then)
        result.append(share)
        facing = following
    return result


def solve_later_seats(seat: Seat) -> Work[None]:
    """Work out the later seats, last first, in short steps: `policy_to_win` is then instant."""
    scores = [
        score for score in set(board_for(MATCH_DICE, seat.cargo_rule).scores) if score >= seat.best
    ]
    for after in range(seat.after):
        for throws in range(1 if seat.sets_cap else seat.throws, seat.throws + 1):
            for best in scores:
                most_leaders = seat.after - after + seat.leaders * (best == seat.best)
                for leaders in range(1, most_leaders + 1):
                    _leaders_share(Seat(after, best, leaders, throws, seat.cargo_rule))
                yield after / seat.after
