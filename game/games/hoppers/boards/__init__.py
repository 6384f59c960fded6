"""Neighborhoods as designers paint them, and the towns that they make."""
