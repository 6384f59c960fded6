"""A playtest note: a comment, with the picture and the record of the moment that prompted it."""

from datetime import datetime
from functools import partial

import pygame
from msgspec.structs import replace

from game import __version__, home
from game.errors import BadInputError
from game.match.record import Record, encode_record
from game.scenes.on_show import match_on_show
from game.scenes.table.scene import TableScene
from game.studio.workshop import new_folder
from game.ui.app import App
from game.ui.text_entry import TextEntry
from game.words.studio import live as words

MOST_LETTERS = 200


def take_note(app: App) -> None:
    moment = partial(_save, app, app.window.surface.copy(), _record_on_show(app))
    app.push(TextEntry(app, words.NOTE_TITLE, "", MOST_LETTERS, moment))


def _record_on_show(app: App) -> Record | None:
    """Up to the step that the table shows, which in a review or an animation is not the last."""
    match = match_on_show(app)
    if match is None:
        return None
    record = match.record()
    table = next((scene for scene in reversed(app.scenes) if scene.covers), None)
    return replace(record, actions=record.actions[: table.told]) if isinstance(table, TableScene) else record


def _save(app: App, screenshot: pygame.Surface, record: Record | None, comment: str) -> None:
    pack = app.pack.source or words.DEFAULT_PACK
    text = words.NOTE_FILE.format(comment=comment, when=datetime.now(), version=__version__, pack=pack)
    try:
        folder = new_folder("notes")
        (folder / "note.txt").write_text(text, "utf-8", "replace")
        with (folder / "screenshot.png").open("wb") as file:
            pygame.image.save(screenshot, file, "png")
        if record:
            (folder / "record.json").write_bytes(encode_record(record))
    except (BadInputError, OSError, pygame.error) as error:
        # The comment comes back, so that it can be saved once there is room.
        again = partial(_save, app, screenshot, record)
        app.push(TextEntry(app, words.NOTE_TITLE, comment, MOST_LETTERS, again))
        app.refuse(words.NOTE_UNSAVED.format(folder=home.data_folder(), cause=error))
    else:
        app.say(words.NOTE_SAVED.format(folder=folder))
