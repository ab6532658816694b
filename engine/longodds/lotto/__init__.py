"""Lotto: a drum of numbered balls."""

from .drum import Lotto

__all__ = ["Lotto"]
