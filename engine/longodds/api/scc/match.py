"""A match of dice between people and bots."""

from typing import NamedTuple

from ...errors import require_one_of
from ...probability.chance import stream
from ...probability.work import Job, progress_of
from ...scc.analysis.coaching import Coaching, coach
from ...scc.analysis.seats import solve_later_seats
from ...scc.game import ShipCaptainCrew
from ...scc.match import TIE_RULES, Entrant, Match, policy_at
from ...scc.rules import MATCH_DICE, MOST_PLAYERS
from ...scc.settings import RoundRules
from ...scc.turn import TurnSetup
from ...settings.declared import Settings
from ...settings.kinds import Seeded, choice, text, whole
from ..operation import Operation
from ..replies import Inline
from ..user_code import WithOwnCode
from .play import DiceMoves, TurnReply, turn_reply
from .settings import strategies_on_offer


class MatchTerms(Settings):
    player = text("Players", 110, default="").repeated(MOST_PLAYERS)
    rounds = whole("Rounds", 1, 50, default=3)
    tie = choice("A tied round", TIE_RULES, default="playoff")


class MatchRequest(MatchTerms, WithOwnCode, RoundRules, Seeded, DiceMoves):
    def setup(self, strategy: type[ShipCaptainCrew]) -> TurnSetup:
        return TurnSetup(strategy, MATCH_DICE, self.throws, self.cargo)


class MatchPlayer(NamedTuple):
    name: str
    bot: bool
    wins: int


class LegReply(NamedTuple):
    """`order` and `leaders` are indexes of players. There are no leaders until the leg is over."""

    round: int
    replay: bool
    order: list[int]
    scores: list[int]
    leaders: list[int]


class MatchTurn(NamedTuple):
    turn: Inline[TurnReply]
    player: int


class MatchReply(NamedTuple):
    seed: int
    players: list[MatchPlayer]
    legs: list[LegReply]
    turn: MatchTurn
    refused: str | None
    # Who throws next, the score that they face, and the throws that they may use.
    up: int | None
    to_beat: int | None
    throws_allowed: int
    winners: list[str]
    coach: Coaching | None = None


def _entrants(request: MatchRequest) -> list[Entrant]:
    bots = [given.removeprefix("bot:") for given in request.player if given.startswith("bot:")]
    offered, entrants = strategies_on_offer(request, bots), list[Entrant]()
    for seat, given in enumerate(request.player or ["bot:simple", "bot:best"], 1):
        kind, _, rest = given.partition(":")
        if kind == "bot":
            require_one_of("player", rest, offered)
            label, strategy = offered[rest]
            name = label if label.lower().endswith(" bot") else f"{label} bot"
            entrant = Entrant(name, request.setup(strategy))
        else:
            name = (rest if kind == "person" else given).strip()
            entrant = Entrant(name or f"Player {seat}")
        taken = any(other.name == entrant.name for other in entrants)
        entrants.append(entrant._replace(name=f"{entrant.name} ({seat})") if taken else entrant)
    return entrants


def _match(request: MatchRequest) -> Job[MatchReply]:
    """Play a match between people (`--player Ann`) and bots (`--player bot:best`)."""
    entrants = _entrants(request)
    match = Match(
        entrants,
        request.setup(ShipCaptainCrew),
        rounds=request.rounds,
        cap=request.cap,
        tie_rule=request.tie,
        chance=stream(request.seed),
    )
    if request.coach or "bot:best" in request.player:
        yield from progress_of(solve_later_seats(match.seat))
    refused = None
    for move in request.checked_moves():
        refused = match.move(move)
    if request.moves is None:
        match.play_bots()
    coaching = None
    if request.coach and match.turn.by_hand:
        coaching = coach("win" if len(entrants) > 1 else "mean", policy_at(match.seat), match.turn)
    players = [
        MatchPlayer(entrant.name, bool(entrant.bot), wins)
        for entrant, wins in zip(entrants, match.wins, strict=True)
    ]
    last_leg, most_wins = match.legs[-1], max(match.wins)
    return MatchReply(
        seed=request.seed,
        players=players,
        legs=[
            LegReply(leg.round, leg.replay, leg.order, leg.scores, leg.leaders if leg.over else [])
            for leg in match.legs
        ],
        turn=MatchTurn(turn_reply(match.turn), match.thrower),
        refused=refused,
        up=match.up,
        to_beat=max(last_leg.scores) if last_leg.scores and not last_leg.over else None,
        throws_allowed=match.next_seat.throws,
        winners=[player.name for player in players if match.over and player.wins == most_wins],
        coach=coaching,
    )


MATCH = Operation(_match, "seed legs players winners")
