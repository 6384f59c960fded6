"""The frame that both games are played in."""
