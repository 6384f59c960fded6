"""The family's record, worked out from the saved games. No window."""
