"""The game's lesson."""
