"""Looking back at a game: the chances of winning, and the moments that mattered. It needs no window."""
