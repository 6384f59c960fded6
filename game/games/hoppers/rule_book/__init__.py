"""The game's pages of the rule book."""
