"""Badges on the screen: in the album, and at the ceremony that brought them."""
