"""Harvest Table: Harvest Hoppers and Bunny Farm on one screen."""

__version__ = "1.0.0"
