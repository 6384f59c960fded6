"""Many games between bots, to see what a map, a price or a bot is worth."""
