"""Betting systems as data: the format, its player, and a gallery of known systems."""
