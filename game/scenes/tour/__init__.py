"""The tour of challenges, and the calendar of today's game."""
