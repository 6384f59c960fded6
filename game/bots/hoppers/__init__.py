"""Computer players for Harvest Hoppers."""
