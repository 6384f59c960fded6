"""The games, in the order in which they are offered. Importing this registers them."""

from game.games.bunny.game import BunnyFarm
from game.games.hoppers.game import HarvestHoppers
from game.match.games import GAMES, register

__all__ = ["GAMES"]

register(HarvestHoppers)
register(BunnyFarm)
