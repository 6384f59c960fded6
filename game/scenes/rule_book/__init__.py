"""The rule book: its dialog, each game's pages, and their pictures."""
