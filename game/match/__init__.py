"""A game in progress: seats, chance, history, undo and saves."""
