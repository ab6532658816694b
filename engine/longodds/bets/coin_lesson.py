"""Haghani and Dewey's game: a coin that favours heads, a small bankroll, and a cap on the prize."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..betting.bet import Bet
from ..betting.log import LoggedSpin, log_of
from ..betting.money import to_cents
from ..betting.player import Player
from ..betting.question import Question
from ..betting.session import Session
from ..betting.stops import Ending
from ..betting.table import GameTable
from ..probability.rng import ENTROPY, stream
from ..settings.kinds import Seeded, wholes
from .settings import BetSession

COIN_TERMS: dict[str, int | str] = {"win": "60%", "stake": 25, "goal": 250, "rounds": 300}


class CoinGame(NamedTuple):
    flips: list[LoggedSpin]
    ending: Ending | None


class CoinSettings(Seeded):
    shares = wholes("The per cent bet on each flip", (1, 100), 300)


def play_coin(asked: CoinSettings) -> CoinGame:
    """Bet each of these per cents of the bankroll on heads, in turn."""
    shares = asked.shares
    question = Question.from_keywords(BetSession, _Student, {**COIN_TERMS, "shares": shares})
    session = Session(question, stream(asked.seed), ENTROPY)
    flips = log_of(question.rules, islice(session.rounds(), len(shares)), question.stake)
    return CoinGame(flips, session.purse.ending)


class _Student(Player):
    def __init__(self, table: GameTable, shares: Sequence[int]) -> None:
        super().__init__(table)
        self._shares = iter(shares)

    def place_bets(self) -> None:
        cents = to_cents(self.stake) * next(self._shares) // 100
        self.table.place_bet(Bet.of_cents(max(cents, self.table.least), self.outcome))
