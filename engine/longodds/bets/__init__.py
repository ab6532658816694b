"""Any bet: baccarat, craps, blackjack, or one of your own."""

from ..betting.best.answers import best_play
from ..betting.bet import Bet
from ..betting.library import odds_and_simulate
from ..betting.player import Player
from ..settings.library import with_keywords
from .settings import BetGoal, BetSession

__all__ = ["Bet", "Player", "best", "odds", "simulate"]

odds, simulate = odds_and_simulate(BetSession)
best = with_keywords("best", best_play, BetGoal)
