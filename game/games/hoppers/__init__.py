"""Harvest Hoppers, as it is shown."""
