"""Composed pictures of boards and cards, shared by the screen and the printer."""
