"""Pages that open over any scene."""
