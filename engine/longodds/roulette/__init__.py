"""Roulette: both wheels, the table and its rules, and players who follow betting systems."""

from .game import Game, Simulator
from .player import Player
from .player1326 import (
    Player1326,
    Player1326NoWins,
    Player1326OneWin,
    Player1326State,
    Player1326ThreeWins,
    Player1326TwoWins,
)
from .table import Bet, InvalidBet, Table
from .wheel import Bin, Outcome, Wheel

__all__ = [
    "Bet",
    "Bin",
    "Game",
    "InvalidBet",
    "Outcome",
    "Player",
    "Player1326",
    "Player1326NoWins",
    "Player1326OneWin",
    "Player1326State",
    "Player1326ThreeWins",
    "Player1326TwoWins",
    "Simulator",
    "Table",
    "Wheel",
]
