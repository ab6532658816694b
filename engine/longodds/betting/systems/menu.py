"""The systems that suit every game, by their keys."""

from .base import NamedSystem
from .goals import BestBet, Bold
from .lines import Labouchere, ReverseLabouchere
from .player1326 import Player1326
from .progressions import (
    Custom,
    DAlembert,
    Fibonacci,
    Flat,
    Martingale,
    OscarsGrind,
    Paroli,
    RandomBets,
)
from .staking import Kelly, Share

_AFTER_A_WIN, _AFTER_A_LOSS = "Raise after a win", "Raise after a loss"
_BY_BANKROLL, _PLAIN = "For a goal or an edge", "Plain, or your own"

USUAL_SYSTEM = "1326"
GENERAL_SYSTEMS = {
    "1326": NamedSystem("1-3-2-6", Player1326, _AFTER_A_WIN),
    "flat": NamedSystem("Flat", Flat, _PLAIN),
    "martingale": NamedSystem("Martingale", Martingale, _AFTER_A_LOSS),
    "paroli": NamedSystem("Paroli", Paroli, _AFTER_A_WIN),
    "dalembert": NamedSystem("D’Alembert", DAlembert, _AFTER_A_LOSS),
    "fibonacci": NamedSystem("Fibonacci", Fibonacci, _AFTER_A_LOSS),
    "labouchere": NamedSystem("Labouchère", Labouchere, _AFTER_A_LOSS),
    "reverse-labouchere": NamedSystem("Reverse Labouchère", ReverseLabouchere, _AFTER_A_WIN),
    "oscar": NamedSystem("Oscar’s grind", OscarsGrind, _AFTER_A_WIN),
    "bold": NamedSystem("Bold play", Bold, _BY_BANKROLL),
    "best": NamedSystem("Best play", BestBet, _BY_BANKROLL),
    "share": NamedSystem("Fixed share", Share, _BY_BANKROLL),
    "kelly": NamedSystem("Kelly", Kelly, _BY_BANKROLL),
    "random": NamedSystem("Random", RandomBets, _PLAIN),
    "custom": NamedSystem("Your own steps", Custom, _PLAIN),
}
