"""A match of dice between people and bots."""

from ...errors import require_one_of
from ...probability.chance import stream
from ...scc.analysis.seats import DICE as MATCH_DICE
from ...scc.analysis.seats import MOST_PLAYERS, prepare
from ...scc.game import ShipCaptainCrew
from ...scc.match import TIE_RULES, Entrant, Match, plan_at
from ...scc.turn import TurnSetup
from ..operation import Job, Operation, Request, progress_of
from ..options import SEED, choice, text, whole
from ..user_code import STRATEGY_FILE
from .advice import coaching
from .play import COACH, MOVES, checked_moves, turn_reply
from .settings import CAP, CARGO, THROWS, strategies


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
    rules = TurnSetup(ShipCaptainCrew, MATCH_DICE, request.throws, request.cargo)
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
    for move in checked_moves(request):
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
        "turn": turn_reply(match.turn) | {"player": match.thrower},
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
