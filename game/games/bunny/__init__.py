"""Bunny Farm, as it is shown."""
