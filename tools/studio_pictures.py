"""The pictures of docs/packs.md, taken while its steps are followed."""

from collections.abc import Hashable
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from game.assets.pack import Pack, default_folder
from game.assets.pictures import rasterize
from game.match.record import Record
from game.scenes.launch import open_app
from game.scenes.play import start_game
from game.scenes.studio.note import NoteEntry
from game.ui.app import App
from game.ui.intents import Command, Dropped, Intent, Typed

PIECE = "art/hoppers/buildings/bakery"
SIZE = 960, 540
SEASONS = {"spring": 50, "winter": 125}
"""How far each repaint turns the default's hues, out of 256."""


def repaint(path: Path, turn: int) -> Path:
    """The default building in other colours, small on a large page, as exports often are."""
    size = 768, 666
    building = Image.frombytes("RGBA", size, rasterize(default_folder() / f"{PIECE}.svg", size))
    hue, *rest = building.convert("RGB").convert("HSV").split()
    page = Image.new("RGBA", (1240, 1754))
    turned = Image.merge("HSV", [hue.point(lambda value: (value + turn) % 256), *rest]).convert("RGBA")
    turned.putalpha(building.getchannel("A"))
    page.paste(turned, (200, 400))
    page.save(path)
    return path


def press(app: App, *ids: Hashable) -> None:
    for id in ids:
        target = app.scene.target(id)
        assert target, id
        app.scene.press(target)


def give(app: App, intent: Intent) -> None:
    if not any(take(intent) for take in app.anywhere):
        app.scene.handle(intent)


def take(app: App, path: Path) -> None:
    for _ in range(4):
        app.message, app.pointer, app.scene.focus = None, (-1, -1), None
        app.frame(1)
    surface = app.window.surface
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    picture.resize(SIZE, Image.Resampling.LANCZOS).save(path, quality=70, method=6)


def take_studio_pictures(record: Record, scratch: Path, folder: Path) -> None:
    """`record` is a game in which a person is to move."""
    with closing(open_app(Pack(), None, blocking=True)) as app:
        app.settings.notes = False
        press(app, "studio", ("page", "gallery"), ("section", "buildings"), PIECE)
        for season, turn in SEASONS.items():
            give(app, Dropped(repaint(scratch / f"{season}.png", turn), (0, 0)))
        take(app, folder / "studio-gallery.webp")
        press(app, "fit")
        take(app, folder / "studio-fitting.webp")
        app.pop()
        press(app, "candidates")
        take(app, folder / "studio-candidates.webp")
        start_game(app, record)
        give(app, Command.NOTE)
        assert isinstance(app.scene, NoteEntry)
        app.scene.spot = 0.5, 0.5
        give(app, Typed("The blue bakery is easy to find now, but it looks too much like the pond."))
        press(app, "done")
        app.unwind()
        press(app, "studio", ("page", "notes"))
        take(app, folder / "studio-notes.webp")
