"""Reading recorded roulette spins."""
