"""One score to a file."""
