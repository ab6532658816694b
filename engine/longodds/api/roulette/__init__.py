"""The operations of roulette."""
