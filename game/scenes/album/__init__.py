"""The family album, and the parts of it that other screens show."""
