"""Ship, Captain, Crew: the dice game, to play, to subclass and to solve."""

from importlib import import_module
from typing import TYPE_CHECKING

from .game import ShipCaptainCrew
from .scripted import ScriptedDice
from .strategies import BestStrategySCC, SimpleStrategySCC
from .transcript import Transcript

__all__ = [
    "BestStrategySCC",
    "ScriptedDice",
    "ShipCaptainCrew",
    "SimpleStrategySCC",
    "Transcript",
    "advise",
    "odds",
    "simulate",
]

if TYPE_CHECKING:
    from .analysis.advice import advise
    from .analysis.odds import odds, simulate
else:
    # The analysis loads when first asked for, so that the page's first move does not wait for it.
    _MODULE_OF = {"advise": "advice", "odds": "odds", "simulate": "odds"}

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".analysis.{_MODULE_OF[name]}", __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
