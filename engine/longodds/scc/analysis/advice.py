"""Best play on request: the holds for some real dice, and each seat's share of the win."""

from collections import Counter
from collections.abc import Sequence

from ...errors import BadInput
from ...probability.figures import Probability
from ...probability.work import Job, part_of
from ...settings.library import with_keywords
from ..rules import (
    MATCH_DICE,
    MOST_PLAYERS,
    ROLE_FACES,
    ROLES,
    Hand,
    after_throw,
    broken_cargo_rule,
    claims,
    hand_of,
)
from ..settings import FEWEST_DICE, MOST_DICE, AdviceSettings, SeatsSettings
from .coaching import assumptions, policy_for_score, ranked_holds, require_within_reach
from .planner import Policy, prepare_board
from .results import Advice, SeatShares
from .seats import Seat, policy_to_win, shares, solve_later_seats


def advice_for(asked: AdviceSettings) -> Job[Advice]:
    """Rank the holds for the dice on the table: by average score, for a needed score, or to win.

    With `need`, the aim is that score. With `to_beat`, `tied` and `after`, it is the win.
    """
    dice = len(asked.roll)
    if not FEWEST_DICE <= dice <= MOST_DICE:
        raise BadInput("roll", f"needs the faces of {FEWEST_DICE} to {MOST_DICE} dice, not {dice}")
    if asked.throws_left >= asked.throws:
        raise BadInput(
            "throws_left",
            f"must be less than the {asked.throws} throws of a turn, as one has been made",
        )
    if asked.held and asked.throws_left == asked.throws - 1:
        raise BadInput("held", "nothing can be held before the first throw; lower the throws left")
    hand = hand_on_table(asked.roll, asked.held, asked.roles, asked.cargo)
    require_within_reach("need", asked.need, dice)
    if asked.tied > 1 and asked.to_beat is None:
        raise BadInput("tied", "needs the score to beat that these players are on")
    if asked.after is None and asked.to_beat is None:
        yield from prepare_board(dice, asked.cargo)
        aim, policy = policy_for_score(dice, asked.throws, asked.cargo, asked.need)
    else:
        aim, policy = "win", (yield from _policy_for_seat(asked))
    return Advice(
        method="exact",
        aim=aim,
        roles=ROLES[: hand.roles],
        holds=ranked_holds(aim, policy, hand, asked.throws_left),
        assumes=assumptions(aim),
    )


def seat_shares(asked: SeatsSettings) -> Job[SeatShares]:
    """Each seat's share of the win when everyone plays best."""
    first = Seat(asked.players - 1, 0, 0, asked.throws, asked.cargo, asked.cap)
    yield from part_of(solve_later_seats(first), 0.0, 0.9)
    by_seat = yield from part_of(shares.steps(first), 0.9, 1)
    figures = tuple(map(Probability, by_seat))
    return SeatShares(method="exact", shares=figures, assumes=assumptions("win"))


def _policy_for_seat(asked: AdviceSettings) -> Job[Policy]:
    if asked.need is not None:
        raise BadInput("need", "cannot be combined with playing to win; give the score to beat")
    if len(asked.roll) != MATCH_DICE:
        raise BadInput("roll", f"playing to win is worked out for {MATCH_DICE} dice")
    require_within_reach("to_beat", asked.to_beat, MATCH_DICE)
    if asked.to_beat == 1:
        raise BadInput("to_beat", "two cargo dice cannot score 1")
    after, is_first = asked.after or 0, asked.to_beat is None
    leaders = 0 if is_first else asked.tied
    if after + leaders >= MOST_PLAYERS:
        players = leaders + 1 + after
        raise BadInput("after", f"that makes {players} players; a table has at most {MOST_PLAYERS}")
    sets_cap = asked.cap and is_first
    seat = Seat(after, asked.to_beat or 0, leaders, asked.throws, asked.cargo, sets_cap)
    yield from solve_later_seats(seat)
    return policy_to_win(seat)


def hand_on_table(
    roll: Sequence[int], held: Sequence[int], roles: int | None, cargo_rule: str
) -> Hand:
    """The hand after a throw that left `held` lying, `roles` of them as ship, captain and crew."""
    thrown = Counter(roll)
    thrown.subtract(held)
    for face, count in thrown.items():
        if count < 0:
            raise BadInput("held", f"holds more {face}s than the {roll.count(face)} on the table")
    if not thrown.total():
        raise BadInput(
            "held", f"all {len(roll)} dice cannot be held, as a throw needs at least one"
        )
    most = len(claims(0, held))
    if roles is None:
        roles = most
    elif roles > most:
        problem = f"the held dice have no {ROLE_FACES[most]} to be the {ROLES[most]}"
        raise BadInput("roles", problem)
    cargo = list(held)
    for face in ROLE_FACES[:roles]:
        cargo.remove(face)
    before = hand_of(roles, cargo)
    if rule := broken_cargo_rule(before, len(roll), cargo_rule):
        raise BadInput("held", rule)
    return after_throw(before, list(thrown.elements()))


advise = with_keywords("advise", advice_for, AdviceSettings)
