"""Drawing a board with no window."""

import os
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.assets.pack import Pack
from game.errors import BadInputError
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import Record
from game.scenes.table.board import BoardScene
from game.ui.app import App
from game.ui.settings import Settings


def screenshot(pack: Pack, record: Record, out: Path, step: int | None, size: tuple[int, int]) -> list[str]:
    """A broken file is an error. Returns the pictures that were only too heavy, and so gave way."""
    if check := GAMES[record.game].screens.check_files:
        check(pack, record)
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    app = App(pack, Settings(window_size=size, reduced_motion=True), blocking=True)
    try:
        board = BoardScene(app, Match(replace(record, actions=record.actions[:step])))
        if board.person is not None:
            board.watch(board.person)
        app.push(board)
        app.draw(0)
        too_heavy = [pack.shortened(problem) for problem in app.materials.sprites.too_heavy.values()]
        if broken := [problem for problem in app.problems if problem not in too_heavy]:
            raise BadInputError(broken[0])
        with out.open("wb") as file:
            pygame.image.save(app.window.surface, file, "png")
        return too_heavy
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from error
    finally:
        app.close()
