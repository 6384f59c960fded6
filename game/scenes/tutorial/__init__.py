"""A coach teaches each game on the real table."""
