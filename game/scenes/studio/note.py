"""A playtest note: a comment, with the picture and the record of the moment that prompted it."""

from datetime import datetime
from functools import partial

import pygame
from msgspec.structs import replace

from game import __version__, home
from game.errors import BadInputError
from game.language import tr
from game.match.record import Record, encode_record
from game.scenes.match_scene import current_match
from game.scenes.table.scene import TableScene
from game.studio.workshop import new_folder
from game.ui.app import App
from game.ui.text_entry import TextEntry

MOST_LETTERS = 200


def take_note(app: App) -> None:
    moment = partial(_save, app, app.window.surface.copy(), _current_record(app))
    app.push(TextEntry(app, tr("What did you notice?"), "", MOST_LETTERS, moment))


def _current_record(app: App) -> Record | None:
    """Up to the step that the table shows, which in a review or an animation is not the last."""
    match = current_match(app)
    if match is None:
        return None
    record = match.record()
    table = next((scene for scene in reversed(app.scenes) if scene.covers), None)
    return replace(record, actions=record.actions[: table.told]) if isinstance(table, TableScene) else record


def _save(app: App, screenshot: pygame.Surface, record: Record | None, comment: str) -> None:
    pack = app.pack.source or tr("Default")
    text = tr(
        "{comment}\n\nTaken: {when:%Y-%m-%d %H:%M:%S}\nVersion: {version}\nPack: {pack}\n",
        comment=comment,
        when=datetime.now(),
        version=__version__,
        pack=pack,
    )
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
        app.push(TextEntry(app, tr("What did you notice?"), comment, MOST_LETTERS, again))
        app.refuse(
            tr("The note could not be saved in {folder}: {cause}.", folder=home.data_folder(), cause=error)
        )
    else:
        app.say(tr("Your note is saved in {folder}", folder=folder))
