"""The tables of names and sentences of Harvest Hoppers."""
