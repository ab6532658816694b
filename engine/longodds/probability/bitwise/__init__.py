"""Many trials at once, one to each bit of a big integer."""
