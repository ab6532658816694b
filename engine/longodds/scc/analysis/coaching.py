"""Holding a player's choices against best play."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ...errors import BadInput
from ...probability.figures import Figure, Probability
from ..rules import Hand, highest_score
from ..strategies import holds_for
from ..turn import Decision, Turn
from .planner import Policy, policy_for_mean, policy_for_need

# The highest mean score, the best chance of a needed score, or the best share of the win.
Aim = Literal["mean", "need", "win"]


class RankedHold(NamedTuple):
    """The faces to `keep`, how many dice to `throw`, and what that is worth towards the aim."""

    keep: tuple[int, ...]
    throw: int
    worth: Figure
    # In a game: whether to hold each of the dice on the table.
    held: tuple[bool, ...] | None = None


class ReviewedDecision(NamedTuple):
    """`cost` is how much less the faces `kept` were worth than the `best` ones."""

    faces: tuple[int, ...]
    throws_left: int
    kept: tuple[int, ...]
    best: tuple[int, ...]
    cost: Figure


class Coaching(NamedTuple):
    aim: Aim
    holds: tuple[RankedHold, ...]
    review: tuple[ReviewedDecision, ...]
    assumes: str


def require_within_reach(field: str, score: int | None, dice: int) -> None:
    if score is not None and score > highest_score(dice):
        raise BadInput(field, f"{dice} dice cannot score more than {highest_score(dice)}")


def policy_for_score(dice: int, throws: int, cargo: str, need: int | None) -> tuple[Aim, Policy]:
    """The aim and its policy: the needed score if there is one, or else the mean."""
    if need is None:
        return "mean", policy_for_mean(dice, throws, cargo)
    return "need", policy_for_need(dice, throws, cargo, need)


def assumptions(aim: Aim) -> str:
    if aim != "win":
        return ""
    return (
        "The chances are for one round, with best play by those still to throw. "
        "Players who tie share the win equally."
    )


def worth_figure(aim: Aim, worth: Fraction) -> Figure:
    return Figure(worth) if aim == "mean" else Probability(worth)


def best_hold_and_cost(policy: Policy, decision: Decision) -> tuple[Hand, Fraction]:
    """What should have been kept, and how much less the player's own choice was worth."""
    hand, kept, throws_left = decision
    best = policy.best_hold(hand, throws_left)
    return best, policy.worth(best, throws_left) - policy.worth(kept, throws_left)


def ranked_holds(aim: Aim, policy: Policy, hand: Hand, throws_left: int) -> tuple[RankedHold, ...]:
    return tuple(
        _priced(aim, policy, hold, throws_left) for hold in policy.ranked(hand, throws_left)
    )


def coach(aim: Aim, policy: Policy, turn: Turn) -> Coaching:
    """The holds open now, best first, and what each earlier decision of the turn cost."""
    cup = turn.cup
    holds = tuple(
        _priced(aim, policy, hold, cup.throws_left)._replace(held=tuple(holds_for(cup, hold)))
        for hold in (policy.ranked(cup.hand(), cup.throws_left) if turn.deciding else ())
    )
    review = tuple(_reviewed(policy, decision) for decision in turn.decisions)
    return Coaching(aim, holds, review, assumptions(aim))


def _priced(aim: Aim, policy: Policy, hold: Hand, throws_left: int) -> RankedHold:
    worth = worth_figure(aim, policy.worth(hold, throws_left))
    return RankedHold(hold.faces, policy.board.dice - len(hold.faces), worth)


def _reviewed(policy: Policy, decision: Decision) -> ReviewedDecision:
    hand, kept, throws_left = decision
    best, cost = best_hold_and_cost(policy, decision)
    return ReviewedDecision(hand.faces, throws_left, kept.faces, best.faces, Figure(cost))
