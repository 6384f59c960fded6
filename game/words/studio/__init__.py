"""Sentences of the Studio, of packs as they are chosen and saved to, and of playtest notes."""
