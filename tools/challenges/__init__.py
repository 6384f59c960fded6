"""Proving the challenges: `python -m tools.challenges`."""
