"""Copying and watching a strategy's memory, so that a solver can try its every move."""
