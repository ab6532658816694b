"""Reading the files that people bring: spins, draws, tickets and entrants."""
