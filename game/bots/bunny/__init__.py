"""Computer players for Bunny Farm."""
