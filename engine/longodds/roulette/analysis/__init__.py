"""What a betting system comes to: solved where that can be done, and otherwise sampled."""
