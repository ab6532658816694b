"""Lotto: a drum of numbered balls, and the exact odds of a ticket."""

from .analysis.odds import odds
from .drum import Lotto

__all__ = ["Lotto", "odds"]
