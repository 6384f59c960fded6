"""Seating the players of a new game."""
