"""The games' names, by id, in the order in which they are offered."""

GAME_NAMES = {"hoppers": "Harvest Hoppers", "bunny": "Bunny Farm"}
