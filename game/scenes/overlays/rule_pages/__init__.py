"""The pages of the rule book, and their pictures."""
