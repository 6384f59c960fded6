"""The old name of `Materials`, until its last callers have moved."""

from game.ui.materials import Materials

Palette = Materials
