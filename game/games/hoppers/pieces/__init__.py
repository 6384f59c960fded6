"""The town, composed from a pack's pictures, for the screen and the printer alike."""
