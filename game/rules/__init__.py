"""The rules of both games, with no screen, files, clock or randomness."""
