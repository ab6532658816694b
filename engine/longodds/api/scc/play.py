"""Playing dice. A game is its settings, its seed and its moves.

Moves: `t` throws, `b` throws for a bot, `s` stands, and a digit holds or releases that die.
"""

import re

from ...errors import BadInput, quoted, require_one_of
from ...probability.chance import stream
from ...scc.game import ShipCaptainCrew
from ...scc.match import TIE_RULES, Entrant, Match, plan_at
from ...scc.rules import ROLES
from ...scc.seats import DICE as MATCH_DICE
from ...scc.seats import MOST_PLAYERS, prepare
from ...scc.transcript import BEGIN, done_line, results_line
from ...scc.turn import Setup, Throw, Turn
from ..operation import Job, Operation, Reply, Request, progress_of
from ..options import SEED, choice, flag, text, whole
from ..user_code import STRATEGY_FILE
from .advice import coaching, plan_for_score
from .settings import CAP, CARGO, NEED, THROWS, TURN, chosen, strategies

MOVES = text("moves", "Moves", 20_000)
COACH = flag("coach", "Coach")


def _moves(request: Request) -> str:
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


def _turn(turn: Turn) -> Reply:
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
    for move in _moves(request):
        if move == "t" and turn.over:
            scores.append(turn.score)
            turn = Turn(setup.game(setup.cup(chance)), by_hand=by_hand)
        refused = turn.move(move)
    lines = [results_line(throw.faces, throw.held) for throw in turn.throws]
    reply = _turn(turn) | {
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


def _entrants(request: Request) -> list[Entrant]:
    offered, entrants = strategies(request, MATCH_DICE), list[Entrant]()
    for seat, given in enumerate(request.player or ["bot:simple", "bot:best"], 1):
        kind, _, rest = given.partition(":")
        if kind == "bot":
            require_one_of("player", rest, offered)
            label, setup = offered[rest]
            entrant = Entrant(f"{label} bot", setup)
        else:
            name = (rest if kind == "person" else given).strip()
            entrant = Entrant(name or f"Player {seat}")
        taken = any(other.name == entrant.name for other in entrants)
        entrants.append(entrant._replace(name=f"{entrant.name} ({seat})") if taken else entrant)
    return entrants


def _match(request: Request) -> Job:
    """Play a match between people (`--player Ann`) and bots (`--player bot:best`)."""
    entrants = _entrants(request)
    rules = Setup(ShipCaptainCrew, MATCH_DICE, request.throws, request.cargo)
    match = Match(
        entrants,
        rules,
        rounds=request.rounds,
        cap=request.cap,
        tie_rule=request.tie,
        chance=stream(request.seed),
    )
    if request.coach or "bot:best" in request.player:
        yield from progress_of(prepare(match.seat))
    refused = None
    for move in _moves(request):
        refused = match.move(move)
    if request.moves is None:
        match.play_bots()
    leg, most = match.legs[-1], max(match.wins)
    reply = {
        "seed": request.seed,
        "players": [
            {"name": it.name, "bot": bool(it.bot), "wins": wins}
            for it, wins in zip(entrants, match.wins, strict=True)
        ],
        "legs": [
            {
                "round": it.round,
                "replay": it.replay,
                "order": it.order,
                "scores": it.scores,
                "leaders": it.leaders if it.over else [],
            }
            for it in match.legs
        ],
        "turn": _turn(match.turn) | {"player": match.thrower},
        "refused": refused,
        "up": match.up,
        "to_beat": max(leg.scores) if leg.scores and not leg.over else None,
        "throws_allowed": match.facing.throws,
        "winners": [
            it.name
            for it, wins in zip(entrants, match.wins, strict=True)
            if match.over and wins == most
        ],
    }
    if request.coach and match.turn.by_hand:
        reply["coach"] = coaching(
            "win" if len(entrants) > 1 else "mean", plan_at(match.seat), match.turn
        )
    return reply


PLAY = Operation(_play, (*TURN, SEED, MOVES, COACH, NEED), "seed strategy transcript score coach")
MATCH = Operation(
    _match,
    (
        text("player", "Players", 110)._replace(repeats=MOST_PLAYERS),
        STRATEGY_FILE,
        whole("rounds", "Rounds", 1, 50, 3),
        choice("tie", "A tied round", TIE_RULES, "playoff"),
        THROWS,
        CARGO,
        CAP,
        SEED,
        MOVES,
        COACH,
    ),
    "seed legs players winners",
)
