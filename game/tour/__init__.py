"""Challenges: their files, playing one, and the stars that were earned. It needs no window."""
