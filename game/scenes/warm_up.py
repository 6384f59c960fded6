"""Loading the code of a game while the player reads the menu, so that no press has to wait for it."""

import gc
from importlib import import_module

from game.ui.app import App

STEPS = (
    *(
        "rules.games",
        "match.saves",
        "assets.svg",
        "assets.sprite_jobs",
    ),
    *("bots.choice", "scenes.play", "scenes.setup.scene"),
)
"""Each brings few enough others with it to fit in a frame or two."""


def warm_up(app: App) -> None:
    """Not in a thread: two that import the same package from different ends can deadlock."""
    steps = list(STEPS)

    def take_step() -> None:
        if steps and not app.screen.changing:
            import_module(f"game.{steps.pop(0)}")
            if not steps:
                gc.freeze()  # Or each full collection would walk every module, in the middle of some frame.

    app.each_frame.append(take_step)
