"""Harvest Table: tabletop games for one screen."""

__version__ = "1.1.0"
