"""The cost of a frame while the fullest table of each game is in motion."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median, quantiles

from msgspec.structs import replace

from game.assets.pack import Pack
from game.games import GAMES
from game.scenes.table.board import BoardScene
from game.studio.late_game import late_game
from game.ui.settings import Settings
from tools.bench.bare_loop import BareLoop
from tools.bench.figure import Figure
from tools.bench.playing import opened, play_frame
from tools.bench.rig import SIZES, display, milliseconds

FRAMES = 2000
RUN_UP = 30
"""Actions before the late position, so that the game lasts for all those frames."""
OUR_TURN, BARE_TURN = 100, 15


def measure() -> Iterator[Figure]:
    with display():
        for name, size in SIZES.items():
            for game in GAMES:
                ours, bare = frame_times(game, size)
                what, usual = f"Frame, {game}, {name}", median(bare)
                yield Figure(f"{what}: median", median(ours), usual, "ms", 1)
                yield Figure(f"{what}: 99th percentile", quantiles(ours, n=100)[-1], usual, "ms", 3)


def frame_times(game: str, size: tuple[int, int]) -> tuple[list[float], list[float]]:
    late = late_game(Pack(), game, seed=1)
    record = replace(late, actions=late.actions[:-RUN_UP])
    ours: list[float] = []
    bare: list[float] = []
    with opened(Settings(window_size=size), record) as app, closing(BareLoop(size)) as loop:
        while len(ours) < FRAMES and isinstance(board := app.scene, BoardScene):
            was_moving = board.timeline.busy
            cost = milliseconds(partial(play_frame, app))
            if app.scene is board and (was_moving or board.timeline.busy):
                ours.append(cost)
                if len(ours) % OUR_TURN == 0:
                    bare += [milliseconds(loop.frame) for _ in range(BARE_TURN)]
    return ours, bare
