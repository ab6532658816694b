"""Roulette: the wheels, the table and its rules, betting systems, and their odds."""

from ..betting.best.answers import best_play
from ..betting.bet import Bet, InvalidBet, Outcome
from ..betting.game import Game, Simulator
from ..betting.library import odds_and_simulate
from ..betting.player import Player
from ..betting.systems.goals import Bold
from ..betting.systems.lines import Labouchere, ReverseLabouchere
from ..betting.systems.player1326 import (
    Player1326,
    Player1326NoWins,
    Player1326OneWin,
    Player1326State,
    Player1326ThreeWins,
    Player1326TwoWins,
)
from ..betting.systems.progressions import (
    Custom,
    DAlembert,
    Fibonacci,
    Flat,
    Martingale,
    OscarsGrind,
    Paroli,
    RandomBets,
)
from ..betting.systems.staking import Kelly, Share
from ..settings.library import with_keywords
from .plans.plan import Plan
from .settings import RouletteGoal, RouletteSession
from .systems import Best, SevenReds, SleepingDozen
from .table import Table
from .wheel import Bin, ScriptedWheel, Wheel

__all__ = [
    "Best",
    "Bet",
    "Bin",
    "Bold",
    "Custom",
    "DAlembert",
    "Fibonacci",
    "Flat",
    "Game",
    "InvalidBet",
    "Kelly",
    "Labouchere",
    "Martingale",
    "OscarsGrind",
    "Outcome",
    "Paroli",
    "Plan",
    "Player",
    "Player1326",
    "Player1326NoWins",
    "Player1326OneWin",
    "Player1326State",
    "Player1326ThreeWins",
    "Player1326TwoWins",
    "RandomBets",
    "ReverseLabouchere",
    "ScriptedWheel",
    "SevenReds",
    "Share",
    "Simulator",
    "SleepingDozen",
    "Table",
    "Wheel",
    "best",
    "odds",
    "simulate",
]

odds, simulate = odds_and_simulate(RouletteSession)
best = with_keywords("best", best_play, RouletteGoal)
