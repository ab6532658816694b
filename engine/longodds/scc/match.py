"""A match: players take turns, round after round, under the house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..probability.chance import Chance
from .analysis.planner import Policy, policy_for_mean
from .analysis.seats import Seat, policy_to_win
from .rules import MATCH_DICE
from .strategies import BestStrategySCC
from .turn import Turn, TurnSetup

TIE_RULES = {"playoff": "Those tied play off", "all": "One tie, all tie"}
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


def policy_at(seat: Seat) -> Policy:
    """Play to win; someone playing alone can only play for the score."""
    if not (seat.after or seat.leaders):
        return policy_for_mean(MATCH_DICE, seat.throws, seat.cargo_rule)
    return policy_to_win(seat)


@dataclass
class Leg:
    """One go round the table: a round, or the replay that follows its tie."""

    round: int
    order: list[int]
    replay: bool = False
    scores: list[int] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return len(self.scores) == len(self.order)

    @property
    def leaders(self) -> list[int]:
        best = max(self.scores, default=0)
        return [who for who, score in zip(self.order, self.scores, strict=False) if score == best]


class Match:
    """A match, played move by move.

    `turn` is the turn on the table: it stays there, once over, until the next throw. `seat` is
    what its player, `thrower`, faced. `next_seat` is what the player who is `up` faces.
    """

    def __init__(
        self,
        entrants: Sequence[Entrant],
        rules: TurnSetup,
        *,
        rounds: int,
        cap: bool,
        tie_rule: str,
        chance: Chance,
    ) -> None:
        self.entrants, self.rules, self.rounds = entrants, rules, rounds
        # Bots may share their globals, so the first state of each is taken before any has played.
        self._bots = [bot and bot.with_throws(rules.throws) for _, bot in entrants]
        self._cap, self._tie_rule, self._chance = cap, tie_rule, chance
        self.wins = [0] * len(entrants)
        self.legs: list[Leg] = []
        self.over = False
        self._start_round(1)
        self._start_turn()

    @property
    def up(self) -> int | None:
        """Who throws next."""
        leg = self.legs[-1]
        return None if self.over else leg.order[len(leg.scores)]

    def move(self, move: str) -> str | None:
        """A turn's move. A bot throws on `b` and a person on `t`, so neither takes the other's."""
        if self.up is None:
            return None
        if move in "tb":
            if (move == "b") != bool(self.entrants[self.up].bot):
                return None
            if self.turn.over:
                self._start_turn()
        elif self.turn.over:
            return None
        refused = self.turn.move("t" if move == "b" else move)
        self._score_if_over()
        return refused

    def play_bots(self) -> None:
        """Play on until a person is up. Bots that always tie are stopped in the end."""
        while self.up is not None and self.entrants[self.up].bot and len(self.legs) < _MOST_LEGS:
            self.move("b")

    def _start_round(self, number: int) -> None:
        # The last seat has the best chance, so the first throw passes round the table.
        count = len(self.entrants)
        self._start_leg(Leg(number, [(number - 1 + seat) % count for seat in range(count)]))

    def _start_leg(self, leg: Leg) -> None:
        self.legs.append(leg)
        after, rules = len(leg.order) - 1, self.rules
        self.next_seat = Seat(after, 0, 0, rules.throws, rules.cargo_rule, self._cap)

    def _start_turn(self) -> None:
        assert self.up is not None
        self.thrower, self.seat = self.up, self.next_seat
        bot = self._bots[self.thrower]
        setup = (bot or self.rules).with_throws(self.seat.throws)
        if setup.strategy is BestStrategySCC:
            setup = replace(setup, strategy=PlaysToWin)
        game = setup.game(self._chance)
        if isinstance(game, PlaysToWin):
            game.seat = self.seat
        self.turn = Turn(game, by_hand=not bot)

    def _score_if_over(self) -> None:
        if not self.turn.over:
            return
        leg = self.legs[-1]
        leg.scores.append(self.turn.score)
        unused = self.seat.throws - max(1, len(self.turn.throws))
        self.next_seat = self.seat.following(self.turn.score, unused)
        if not leg.over:
            return
        if len(leg.leaders) > 1:
            again = leg.leaders if self._tie_rule == "playoff" else leg.order
            self._start_leg(Leg(leg.round, again, replay=True))
            return
        self.wins[leg.leaders[0]] += 1
        self.over = leg.round == self.rounds
        if not self.over:
            self._start_round(leg.round + 1)
