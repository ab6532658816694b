"""A pool: people who buy lines together, and share what those win."""
