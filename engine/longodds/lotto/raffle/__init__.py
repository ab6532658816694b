"""A raffle that anyone can check: its draw and its record."""
