"""The labels of the statistics at the end of a game."""

SCORES_OVER_TIME = "Scores over time"
ROLLED = "Rolled"
EXPECTED = "Expected"
