"""What a dice strategy comes to, and best play."""
