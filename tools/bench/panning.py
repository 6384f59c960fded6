"""The cost of a frame while the fullest town is dragged about at the closest zoom."""

import math
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median, quantiles

import pygame

from game.assets.pack import Pack
from game.games import GAMES
from game.studio.late_game import late_game
from game.ui.intents import Zoom
from game.ui.settings import Settings
from tools.bench.bare_loop import BareLoop
from tools.bench.figure import Figure
from tools.bench.playing import FRAME, opened
from tools.bench.rig import SIZES, display, milliseconds

FRAMES, FRAMES_PER_ROUND = 600, 120
OUR_TURN, BARE_TURN = 100, 15
CIRCLE = 300
"""The radius of the mouse's path, in pixels."""


def measure() -> Iterator[Figure]:
    size = SIZES["1080p"]
    middle = pygame.Vector2(size) / 2
    ours: list[float] = []
    bare: list[float] = []
    record = late_game(Pack(), GAMES["hoppers"].id, seed=1)
    with display(), opened(Settings(window_size=size), record) as app, closing(BareLoop(size)) as loop:
        app.input.handle(Zoom(math.inf, app.window.area.centre))
        app.frame(FRAME)
        while app.scene.hurried:
            app.frame(FRAME)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(middle), button=1))
        for frame in range(1, FRAMES + 1):
            spot = middle + pygame.Vector2(CIRCLE, 0).rotate(360 * frame / FRAMES_PER_ROUND)
            pygame.event.post(
                pygame.Event(pygame.MOUSEMOTION, pos=tuple(spot), rel=(0, 0), buttons=(1, 0, 0))
            )
            ours.append(milliseconds(partial(app.frame, FRAME)))
            if frame % OUR_TURN == 0:
                bare += [milliseconds(loop.frame) for _ in range(BARE_TURN)]
    yield Figure("Panned frame, 1080p: median", median(ours), median(bare), "ms", 3)
    yield Figure("Panned frame, 1080p: 95th percentile", quantiles(ours, n=20)[-1], median(bare), "ms", 3)
