"""Bunny Farm's tables of sentences: names, refusals, hints and the log."""
