"""The rules of Harvest Hoppers."""

from game.rules.hoppers.setup import HoppersSetup, Kind, Space
from game.rules.hoppers.state import HoppersState

__all__ = ["HoppersSetup", "HoppersState", "Kind", "Space"]
