"""Long Odds: three games of chance to play, to simulate and to solve exactly.

The public names are those that `longodds.scc`, `longodds.roulette` and `longodds.lotto` export.
"""
