"""Random sources, distributions, estimates and snapshots. Nothing here knows a game."""
