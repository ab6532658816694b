"""Playing dice. A game is its settings, its seed and its moves.

Moves: `t` throws, `b` throws for a bot, `s` stands, and a digit holds or releases that die.
"""

import re

from ...errors import BadInput, quoted
from ...probability.chance import stream
from ...scc.rules import ROLES
from ...scc.transcript import BEGIN, done_line, results_line
from ...scc.turn import Throw, Turn
from ..operation import Operation, Reply, Request
from ..options import SEED, flag, text
from .advice import coaching, plan_for_score
from .settings import NEED, TURN, chosen

MOVES = text("moves", "Moves", 20_000)
COACH = flag("coach", "Coach")


def checked_moves(request: Request) -> str:
    moves: str = request.moves or ""
    if wrong := re.search("[^tbs0-7]", moves):
        raise BadInput(
            "moves",
            f"move {wrong.start() + 1}, {quoted(wrong[0])}, is not t, b, s or a die from 0 to 7",
        )
    return moves


def _role_names(roles: list[int], dice: int) -> list[str | None]:
    named = dict(zip(roles, ROLES, strict=False))
    return [named.get(die) for die in range(dice)]


def _throw(throw: Throw) -> Reply:
    roles = _role_names(throw.roles, len(throw.faces))
    return {"dice": throw.faces, "thrown": throw.thrown, "held": throw.held, "roles": roles}


def turn_reply(turn: Turn) -> Reply:
    cup = turn.cup
    return {
        "throws": list(map(_throw, turn.throws)),
        "score": turn.score,
        "dice": cup.faces,
        "held": cup.held,
        "roles": _role_names(cup.roles, cup.size),
        "needs": ROLES[len(cup.roles) :],
        "throws_left": cup.throws_left,
        "over": turn.over,
        "by_hand": turn.by_hand,
    }


def _play(request: Request) -> Reply:
    """Play a turn with a strategy, or follow a string of moves through any number of turns."""
    label, setup = chosen(request)
    chance, scores, refused = stream(request.seed), [], None
    by_hand = request.moves is not None and not (request.strategy or request.strategy_file)
    turn = Turn(setup.game(setup.cup(chance)), by_hand=by_hand)
    if request.moves is None:
        turn.finish()
    for move in checked_moves(request):
        if move == "t" and turn.over:
            scores.append(turn.score)
            turn = Turn(setup.game(setup.cup(chance)), by_hand=by_hand)
        refused = turn.move(move)
    lines = [results_line(throw.faces, throw.held) for throw in turn.throws]
    reply = turn_reply(turn) | {
        "seed": request.seed,
        "strategy": label,
        "scores": scores + [turn.score] * turn.over,
        "refused": refused,
        "transcript": [BEGIN, *lines] + [done_line(turn.score)] * turn.over,
    }
    if request.coach:
        aim, plan = plan_for_score(setup.dice, setup.throws, setup.cargo_rule, request.need)
        reply["coach"] = coaching(aim, plan, turn)
    return reply


PLAY = Operation(_play, (*TURN, SEED, MOVES, COACH, NEED), "seed strategy transcript score coach")
