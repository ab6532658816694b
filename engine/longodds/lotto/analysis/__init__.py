"""A ticket's chances and worth, and what past draws show."""
