"""Reading lottery tickets."""
