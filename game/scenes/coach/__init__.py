"""The coach on screen: the chart of a finished game, and its moments on the real table."""
