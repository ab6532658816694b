"""Ship, Captain, Crew: the dice game, to play and to subclass."""

from .game import ShipCaptainCrew
from .strategies import SimpleStrategySCC
from .transcript import Transcript

__all__ = ["ShipCaptainCrew", "SimpleStrategySCC", "Transcript"]
