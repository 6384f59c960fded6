"""The real program, with its workers and its autosave, and someone to play the person's seat."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import psutil
import pygame

from game.assets.pack import Pack
from game.match.autoplay import next_action
from game.match.record import Record
from game.scenes.launch import open_app
from game.scenes.studio.live import LivePack
from game.scenes.table.board import BoardScene
from game.ui.app import App
from game.ui.settings import Settings, save_settings

FRAME = 1 / 60


@contextmanager
def opened(settings: Settings, record: Record | None = None) -> Iterator[App]:
    save_settings(settings)
    try:
        with closing(open_app(Pack(), record)) as app, closing(LivePack(app)):
            settle(app)
            yield app
    finally:
        pygame.quit()


def settle(app: App) -> None:
    """Until every picture is there and nothing fades."""
    app.frame(FRAME)
    while app.screen.changing:
        pygame.time.wait(1)
        app.frame(FRAME)


def play_frame(app: App) -> None:
    """One frame, with the person's move if it is due."""
    board = app.scene
    if isinstance(board, BoardScene):
        if board.deciding:
            board.attempt(next_action(board.match))
        elif board.view.holding and not board.timeline.busy:
            board.press(next(target for target in board.targets if target.id == board.view.first_target()))
    app.frame(FRAME)


def our_processes() -> list[psutil.Process]:
    """This one and its workers."""
    this = psutil.Process()
    return [this, *(child for child in this.children(recursive=True) if child.name() != "Xvfb")]
