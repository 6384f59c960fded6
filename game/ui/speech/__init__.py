"""The voice: reading aloud for a child, and full speech for a player who cannot see."""
