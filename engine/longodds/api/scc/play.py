"""Playing dice. A game is its settings, its seed and its moves.

Moves: `t` throws, `b` throws for a bot, `s` stands, and a digit holds or releases that die.
"""

import re
from typing import NamedTuple

from ...errors import BadInput, quoted
from ...probability.results import Inline
from ...probability.rng import stream
from ...probability.work import Job, part_of
from ...scc.analysis.coaching import Coaching, coach, policy_for_score, require_within_reach
from ...scc.analysis.planner import prepare_board
from ...scc.rules import ROLES
from ...scc.settings import NeededScore, TurnSettings
from ...scc.slips import slips_of
from ...scc.strategies import BestStrategySCC
from ...scc.transcript import BEGIN, done_line, results_line
from ...scc.turn import Turn, play_turns
from ...settings.declared import Settings, idle
from ...settings.kinds import flag, text
from .settings import StrategyRequest


class DiceMoves(Settings):
    moves = text("Moves", 20_000, default=None).called("the list of moves")
    coach = flag("Coach")

    def checked_moves(self) -> str:
        moves = self.moves or ""
        if wrong := re.search("[^tbs0-7]", moves):
            which = f"move {wrong.start() + 1}, {quoted(wrong[0])},"
            raise BadInput(
                "moves",
                f"{which} is not t, b, s or a die from 0 to 7",
                plain=f"{which} is not a move of this game",
            )
        return moves


@idle("need", "without --coach", lambda it: not it.coach)
class DicePlayRequest(StrategyRequest, TurnSettings, DiceMoves, NeededScore):
    pass


class ThrowReply(NamedTuple):
    """The dice just after a throw. `thrown` has the indexes of those that moved."""

    dice: list[int]
    thrown: list[int]
    held: list[bool]
    roles: list[str | None]


class TurnReply(NamedTuple):
    """A turn so far. `roles` has each die's role, if any, and `needs` the roles still missing."""

    throws: list[ThrowReply]
    score: int
    dice: list[int]
    held: list[bool]
    roles: list[str | None]
    needs: tuple[str, ...]
    throws_left: int
    over: bool
    by_hand: bool


class DicePlayReply(NamedTuple):
    turn: Inline[TurnReply]
    seed: int
    strategy: str
    # Of every finished turn.
    scores: list[int]
    # The rule that stood in the way of the last move.
    refused: str | None
    transcript: list[str]
    # Likely slips in a strategy of the user's own.
    notes: tuple[str, ...]
    coach: Coaching | None = None


def _role_names(roles: list[int], dice: int) -> list[str | None]:
    named = dict(zip(roles, ROLES, strict=False))
    return [named.get(die) for die in range(dice)]


def turn_reply(turn: Turn) -> TurnReply:
    cup = turn.cup
    return TurnReply(
        throws=[
            ThrowReply(throw.faces, throw.thrown, throw.held, _role_names(throw.roles, cup.size))
            for throw in turn.throws
        ],
        score=turn.score,
        dice=cup.faces,
        held=cup.held,
        roles=_role_names(cup.roles, cup.size),
        needs=ROLES[len(cup.roles) :],
        throws_left=cup.throws_left,
        over=turn.over,
        by_hand=turn.by_hand,
    )


def play(request: DicePlayRequest) -> Job[DicePlayReply]:
    """Play a turn with a strategy, or follow a string of moves through any number of turns."""
    label, kind = request.chosen()
    setup = request.setup(kind)
    by_hand = request.moves is not None and not (request.strategy or request.strategy_file)
    if request.coach:
        require_within_reach("need", request.need, setup.dice)
    if request.coach or issubclass(kind, BestStrategySCC):
        yield from part_of(prepare_board(setup.dice, setup.cargo_rule), 0.0, 0.0)
    moves = None if request.moves is None else request.checked_moves()
    turn, scores, refused = yield from play_turns(setup, stream(request.seed), moves, by_hand)
    transcript = [BEGIN, *(results_line(throw.faces, throw.held) for throw in turn.throws)]
    if turn.over:
        transcript.append(done_line(turn.score))
    coaching = None
    if request.coach:
        aim, policy = policy_for_score(setup.dice, setup.throws, setup.cargo_rule, request.need)
        coaching = coach(aim, policy, turn)
    notes = slips_of(setup)
    return DicePlayReply(
        turn_reply(turn), request.seed, label, scores, refused, transcript, notes, coaching
    )
