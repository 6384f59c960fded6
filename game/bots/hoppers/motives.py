"""Why a move is advised."""

from enum import auto

from game.bots.interface import Motive


class HoppersMotive(Motive):
    BEST_PROSPECTS = auto()
