"""The rules of Harvest Hoppers."""
