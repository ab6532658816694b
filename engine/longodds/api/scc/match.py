"""A match of dice between people and bots."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import BadInput, require_one_of
from ...probability.results import Inline
from ...probability.rng import stream
from ...probability.work import Job
from ...scc.analysis.coaching import Coaching, coach
from ...scc.analysis.seats import solve_later_seats
from ...scc.game import ShipCaptainCrew
from ...scc.match import Entrant, Match, WrittenScore, has_rivals, policy_at
from ...scc.match_moves import latecomers_in, split_moves
from ...scc.pot import accounts
from ...scc.rules import MATCH_DICE, MOST_PLAYERS
from ...scc.scoresheet import MOST_ROUNDS, POSSIBLE_SCORES, TIE_RULES, WIN_RULES, Leg, Scoring
from ...scc.settings import RoundRules
from ...scc.slips import slips_of
from ...scc.turn import TurnSetup
from ...settings.declared import Settings, idle
from ...settings.kinds import Seeded, choice, money, text, whole
from ..own_strategies import WithOwnCode
from .play import DiceMoves, TurnReply, turn_reply
from .settings import strategies_on_offer

_USUAL_PLAYERS = ("bot:simple", "bot:best")


class MatchTerms(Settings):
    player = text("Players", 110, default="").repeated(MOST_PLAYERS)
    rounds = whole("Rounds", 1, MOST_ROUNDS, default=3)
    tie = choice("A tied round", TIE_RULES, default="playoff")
    won_by = choice("The match goes to", WIN_RULES, default="rounds")
    ante = money("Ante", 1_000_000, default=0)


@idle("coach", "when only bots play", lambda it: len(_bots(it.seats())) == len(it.seats()))
@idle("strategy_file", "unless a bot plays by it", lambda it: not it.seats_own_bot())
@idle("tie won_by ante cap", "with one player", lambda it: len(it.player) == 1)
class MatchRequest(MatchTerms, WithOwnCode, RoundRules, Seeded, DiceMoves):
    moves = text("Moves", 60_000, default=None).called("the list of moves")

    def seats(self) -> Sequence[str]:
        return self.player or _USUAL_PLAYERS

    def seats_own_bot(self) -> bool:
        return any(given.name in _bots(self.seats()) for given in self.strategy_file)

    def setup(self, strategy: type[ShipCaptainCrew]) -> TurnSetup:
        return TurnSetup(strategy, MATCH_DICE, self.throws, self.cargo)


class MatchPlayer(NamedTuple):
    name: str
    bot: bool
    wins: int
    total: int
    balance: Fraction
    # Whether they will play the next round to begin.
    seated: bool


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Fraction


class LegReply(NamedTuple):
    """`order` and `leaders` are indexes of players. There are no leaders until the leg is over."""

    round: int
    replay: bool
    order: list[int]
    scores: list[int]
    leaders: list[int]
    # Only in a deciding round, which follows the round of that number.
    deciding: bool | None = None


class MatchTurn(NamedTuple):
    turn: Inline[TurnReply]
    player: int
    # Under a cap, it may be fewer than the house rules give.
    throws_allowed: int


class MatchReply(NamedTuple):
    seed: int
    players: list[MatchPlayer]
    legs: list[LegReply]
    turn: MatchTurn
    refused: str | None
    # A change in the match's length or players that has just been made, or undone.
    announcement: str | None
    # Who throws next, the score that they face, and the throws that they may use.
    up: int | None
    to_beat: int | None
    throws_allowed: int
    winners: list[str]
    won_by: str
    rounds: int
    # The round with which a change of players would start.
    next_round: int
    # The place of the leg in play, or else of the last.
    leg: int
    last_score: WrittenScore | None
    # Whether the move `n` is due.
    must_pass: bool
    dice_to_throw: int
    can_undo: bool
    possible_scores: tuple[int, ...]
    pot: Fraction
    # What settles the rounds that have been won.
    payments: list[Payment]
    # Likely slips in the bots' strategies, each after its bot's name.
    notes: list[str]
    coach: Coaching | None = None


def _bots(players: Sequence[str]) -> list[str]:
    """The strategy of each bot among them."""
    return [given.removeprefix("bot:") for given in players if given.startswith("bot:")]


def _entrants(request: MatchRequest) -> list[Entrant]:
    offered, entrants = strategies_on_offer(request, _bots(request.player)), list[Entrant]()
    for seat, given in enumerate(request.player or _USUAL_PLAYERS, 1):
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


def play_match(request: MatchRequest) -> Job[MatchReply]:
    """Play a match between people (`--player Ann`) and bots (`--player bot:best`)."""
    entrants = _entrants(request)
    moves = None if request.moves is None else split_moves(request.moves)
    latecomers = latecomers_in(moves or [])
    if latecomers.issuperset(range(len(entrants))):
        raise BadInput("moves", "every player arrives late, so nobody begins the match")
    match = Match(
        entrants,
        request.setup(ShipCaptainCrew),
        rounds=request.rounds,
        cap=request.cap,
        scoring=Scoring(request.tie, request.won_by, has_pot=request.ante > 0),
        chance=stream(request.seed),
        latecomers=latecomers,
    )
    refused = yield from match.play(moves)
    coaching = None
    if request.coach and match.turn.by_hand:
        yield from solve_later_seats(match.seat)
        coaching = coach(
            "win" if has_rivals(match.seat) else "mean", policy_at(match.seat), match.turn
        )
    sheet, leg, names = match.sheet, match.leg, [entrant.name for entrant in entrants]
    pot, balances, debts = accounts(sheet, Fraction(request.ante))
    wins, totals, seated = sheet.wins, sheet.totals, sheet.seating.latest.players
    return MatchReply(
        seed=request.seed,
        players=[
            MatchPlayer(name, bool(bot), wins[at], totals[at], balances[at], at in seated)
            for at, (name, bot) in enumerate(entrants)
        ],
        legs=[_leg_reply(leg) for leg in sheet.legs],
        turn=MatchTurn(turn_reply(match.turn), match.thrower, match.seat.throws),
        refused=refused,
        announcement=match.announcement,
        up=match.up,
        to_beat=max(leg.scores) if leg.scores and not leg.over else None,
        throws_allowed=match.next_seat.throws,
        winners=[names[player] for player in sheet.ahead if match.over],
        won_by=request.won_by,
        rounds=sheet.rounds,
        next_round=match.next_round,
        leg=sheet.legs.index(leg),
        last_score=match.last_score,
        must_pass=match.must_pass,
        dice_to_throw=match.dice_to_throw,
        can_undo=match.can_undo,
        possible_scores=POSSIBLE_SCORES,
        pot=pot,
        payments=[Payment(names[payer], names[payee], amount) for payer, payee, amount in debts],
        notes=[f"{name}: {note}" for name, bot in entrants if bot for note in slips_of(bot)],
        coach=coaching,
    )


def _leg_reply(leg: Leg) -> LegReply:
    leaders = leg.leaders if leg.over else []
    return LegReply(leg.round, leg.replay, leg.order, leg.scores, leaders, leg.deciding or None)
