"""A match: players take turns, round after round, under the house rules."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import RuleBroken
from ..probability.rng import Rng
from ..probability.work import Job, part_of
from .analysis.planner import Policy, policy_for_mean
from .analysis.seats import Seat, policy_to_win, solve_later_seats
from .match_moves import numbers_in
from .rules import MATCH_DICE, highest_score
from .scoresheet import Leg, Scoresheet, Scoring, require_possible
from .strategies import BestStrategySCC
from .turn import MOVES_IN_A_STEP, Turn, TurnSetup

MOST_UNDONE = 200
# Bots that always tie are stopped in the end.
_MOST_LEGS = 1_000


class Entrant(NamedTuple):
    """A person, or a bot with its strategy."""

    name: str
    bot: TurnSetup | None = None


class PlaysToWin(BestStrategySCC):
    """The best bot in a match, where the aim is to win the round and not to score most."""

    seat: Seat

    def policy(self) -> Policy:
        return policy_at(self.seat)


def has_rivals(seat: Seat) -> bool:
    return bool(seat.after or seat.leaders)


def policy_at(seat: Seat) -> Policy:
    """Play to win; someone with nobody to beat can only play for the score."""
    if not has_rivals(seat):
        return policy_for_mean(MATCH_DICE, seat.throws, seat.cargo_rule)
    return policy_to_win(seat)


class WrittenScore(NamedTuple):
    leg: int
    player: int
    score: int


class _Position(NamedTuple):
    """What undo puts back. It has no turn where a bot must begin its own again."""

    sheet: Scoresheet
    turn: Turn | None
    thrower: int
    seat: Seat
    last_score: WrittenScore | None


class Match:
    """A match, played by the moves that `match_moves` lists.

    `turn` is the turn on the table: it stays there, once over, until the next begins. `seat` is
    what its player, `thrower`, faced. `announcement` tells of a change in the match's length or
    players, until the next move that is not a bot's.
    """

    turn: Turn
    thrower: int
    seat: Seat
    _bot_has_begun: bool

    def __init__(
        self,
        entrants: Sequence[Entrant],
        rules: TurnSetup,
        *,
        rounds: int,
        cap: bool,
        scoring: Scoring,
        chance: Rng,
        latecomers: Collection[int] = (),
    ) -> None:
        self.entrants, self.rules = entrants, rules
        # Bots may share their globals, so the first state of each is taken before any has played.
        self._bots = [bot and bot.with_throws(rules.throws) for _, bot in entrants]
        self._cap, self._rng = cap, chance
        self.sheet = Scoresheet(len(entrants), rounds, scoring, latecomers)
        self.announcement: str | None = None
        self.last_score: WrittenScore | None = None
        self._history: deque[_Position] = deque(maxlen=MOST_UNDONE)
        self._clear_table()

    @property
    def over(self) -> bool:
        return self.sheet.current is None

    @property
    def leg(self) -> Leg:
        """The leg in play, or else the last."""
        return self.sheet.legs[-1 if self.sheet.current is None else self.sheet.current]

    @property
    def up(self) -> int | None:
        """Who throws next."""
        leg = self.leg
        return None if leg.over else leg.order[len(leg.scores)]

    @property
    def bot_up(self) -> TurnSetup | None:
        up = self.up
        return None if up is None else self._bots[up]

    @property
    def must_pass(self) -> bool:
        """Whether one person's finished turn lies on the table, and a person is next."""
        return self.turn.over and self.turn.by_hand and not self.over and not self.bot_up

    @property
    def dice_to_throw(self) -> int:
        """How many dice a person would throw now."""
        if self.over or self.bot_up or self.must_pass:
            return 0
        return self.rules.dice if self.turn.over else self.turn.cup.held.count(False)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def next_round(self) -> int:
        """The round with which a change of players would start."""
        return self.sheet.next_round(turn_under_way=self.turn.deciding)

    @property
    def first_seat(self) -> Seat:
        """What the first player of a round faces when everyone plays."""
        after, rules = len(self.entrants) - 1, self.rules
        return Seat(after, 0, 0, rules.throws, rules.cargo_rule, self._cap)

    @property
    def next_seat(self) -> Seat:
        """What the player who is up faces."""
        leg = self.leg
        seat = self.first_seat._replace(after=len(leg.order) - 1)
        for score, throws_unused in zip(leg.scores, leg.throws_unused, strict=True):
            seat = seat.following(score, throws_unused)
        if self.sheet.scoring.by_total and leg.adds_to_totals:
            return self._for_the_total(seat)
        return seat

    def _for_the_total(self, seat: Seat) -> Seat:
        """Play for the score, except on a last turn that can still win or lose the match."""
        if self.leg.round == self.sheet.rounds and not seat.after and self.up is not None:
            others = self.sheet.totals
            own = others.pop(self.up)
            if others and 0 <= (behind := max(others) - own) <= highest_score(MATCH_DICE):
                return seat._replace(best=behind, leaders=others.count(own + behind))
        return seat._replace(after=0, best=0, leaders=0)

    def play(self, moves: Sequence[str] | None) -> Job[str | None]:
        """Gives any rule in the way of the last move. With none, bots play until a person is up."""
        refused, is_solved = None, False
        for made, move in enumerate(self._bots_moves() if moves is None else moves):
            done = made / len(moves) if moves else (self.leg.round - 1) / self.sheet.rounds
            # Best play is worked out only when a bot needs it, so no person's move waits for it.
            bot = self.bot_up if move == "b" and not is_solved else None
            if bot and bot.strategy is BestStrategySCC and self.next_seat.after > 0:
                yield from part_of(solve_later_seats(self.first_seat), done, done)
                is_solved = True
            refused = self.move(move)
            # One throw of a bot can take as long as hundreds of a person's moves.
            if move == "b" or not (made + 1) % MOVES_IN_A_STEP:
                yield done
        return refused

    def _bots_moves(self) -> Iterator[str]:
        while self.bot_up and len(self.sheet.legs) < _MOST_LEGS:
            yield "b"

    def move(self, move: str) -> str | None:
        """Make a move, and give any rule in its way. One that is out of turn does nothing."""
        if self.bot_up and move == "b":
            # Outside the `try`: a rule that a bot breaks is an error in its code.
            self._throw_for_bot()
            return None
        self.announcement = None
        try:
            if move == "u":
                self._undo()
            elif move[-1] in "cldaqj":
                self._amend(move)
            elif self.bot_up:
                if move == "x":
                    self._enter_score(0)
            elif not self.over:
                return self._move_for_person(move)
        except RuleBroken as rule:
            return str(rule)
        return None

    def _move_for_person(self, move: str) -> str | None:
        kind = move[-1]
        if kind in "rf" and self.must_pass:
            return None
        if kind in "tr":
            self._throw_for_person()
        elif kind == "f":
            self._enter_throw(numbers_in(move))
        elif kind == "e":
            self._enter_score(*numbers_in(move))
        elif kind == "n" and self.turn.over:
            self._clear_table()
        elif kind == "s" and self.turn.deciding:
            self._history.append(self._position())
            self.turn.stand()
            self._score_if_over()
        elif kind == "k":
            return self.turn.keep(*numbers_in(move))
        elif kind.isdigit():
            return self.turn.move(move)
        return None

    def _throw_for_person(self) -> None:
        if self.turn.over:
            self._clear_table()
        # Only what was tapped in can be a slip. Thrown dice stay as they fell.
        self._history.clear()
        self.turn.throw()
        self._score_if_over()

    def _throw_for_bot(self) -> None:
        if self.turn.over:
            self._clear_table()
        if not self._bot_has_begun:
            assert self.bot_up
            setup = self.bot_up.with_throws(self.seat.throws)
            if setup.strategy is BestStrategySCC:
                setup = replace(setup, strategy=PlaysToWin)
            self.turn, self._bot_has_begun = Turn(setup.game(self._rng)), True
        if isinstance(self.turn.game, PlaysToWin):
            self.turn.game.seat = self.seat
        self.turn.throw()
        self._score_if_over()

    def _enter_throw(self, faces: list[int]) -> None:
        before = self._position()
        if self.turn.over:
            self._clear_table()
        self.turn.throw_real(faces)
        self._history.append(before)
        self._score_if_over()

    def _enter_score(self, score: int) -> None:
        require_possible(score)
        self._history.append(self._position())
        self._write(score, throws_unused=0)
        self._clear_table()

    def _amend(self, move: str) -> None:
        """Change the sheet. A turn under way goes on, unless another is now due first."""
        before, due = self._position(), (self.leg.key, self.up)
        if move == "d":
            self.sheet.add_deciding_round()
        elif move.endswith("l"):
            (rounds,) = numbers_in(move)
            if rounds == self.sheet.rounds:
                return
            self.sheet.set_rounds(rounds, turn_under_way=self.turn.deciding)
        elif move[-1] in "aqj":
            (player,), seated = numbers_in(move), not move.endswith("q")
            if player >= len(self.entrants):
                last = len(self.entrants) - 1
                raise RuleBroken(f"the players are numbered 0 to {last}, not {player}")
            if seated == (player in self.sheet.seating.latest.players):
                return
            self.sheet.set_seated(player, seated, turn_under_way=self.turn.deciding)
        else:
            correction = WrittenScore(*numbers_in(move))
            self.sheet.correct(*correction)
            self.last_score = correction
        self._history.append(before)
        if self.turn.over:
            if move.endswith("c"):
                self._clear_table()
        elif due != (self.leg.key, self.up):
            self._clear_table()
        elif not self.over:
            self.seat = self.next_seat
        self.announcement = self._change_since(before.sheet)

    def _change_since(self, before: Scoresheet) -> str | None:
        """A sentence, if the match's length or its players have changed."""
        rounds, seating = self.sheet.rounds, self.sheet.seating
        if rounds != before.rounds:
            return f"The match is now {rounds} {'round' if rounds == 1 else 'rounds'} long."
        changed = seating.latest.players ^ before.seating.latest.players
        if not changed:
            return None
        (player,), coming = changed, self.next_round
        name = self.entrants[player].name
        was_playing = coming > 1 and player in seating.players_in(coming - 1)
        if player not in seating.latest.players:
            return (
                f"{name} leaves after round {coming - 1}." if was_playing else f"{name} sits out."
            )
        if was_playing:
            return f"{name} stays."
        when = "after the last round" if coming > rounds else f"from round {coming}"
        return f"{name} joins {when}."

    def _position(self) -> _Position:
        turn: Turn | None = self.turn
        if not self.turn.over:
            turn = self.turn.copy() if self.turn.by_hand else None
        return _Position(self.sheet.copy(), turn, self.thrower, self.seat, self.last_score)

    def _undo(self) -> None:
        if not self._history:
            raise RuleBroken("there is nothing to undo: thrown dice stay as they fell")
        undone = self.sheet
        self.sheet, turn, self.thrower, self.seat, self.last_score = self._history.pop()
        if turn:
            self.turn = turn
        else:
            self._clear_table()
        self.announcement = self._change_since(undone)

    def _clear_table(self) -> None:
        """Lay out blank dice for whoever is up. A bot's own code waits for its first throw."""
        if (up := self.up) is not None:
            self.thrower, self.seat = up, self.next_seat
        game = self.rules.with_throws(self.seat.throws).game(self._rng)
        self.turn, self._bot_has_begun = Turn(game, by_hand=not self.bot_up), False

    def _score_if_over(self) -> None:
        if self.turn.over:
            self._write(self.turn.score, self.seat.throws - max(1, len(self.turn.throws)))

    def _write(self, score: int, throws_unused: int) -> None:
        place, player = self.sheet.current, self.up
        assert place is not None
        assert player is not None
        self.last_score = WrittenScore(place, player, score)
        self.sheet.record(score, throws_unused)
