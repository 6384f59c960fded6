"""Takes the manual's pictures from the real scenes: `python -m tools.make_pictures`."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import pygame
from msgspec.structs import replace
from PIL import Image

import game.games  # noqa: F401 - registers them
from game.assets.pack import Pack, default_folder
from game.match.autoplay import play_to_end
from game.match.games import BASE_MODE
from game.match.match import Match
from game.match.record import Record
from game.rules.bunny.events import FieldEaten
from game.scenes.menu import MenuScene
from game.scenes.screenshot import screenshot
from game.scenes.table.scene import TableScene
from game.studio.new_game import deal_seats, new_record
from game.ui.app import App
from game.ui.settings import Settings
from tools.studio_pictures import take_studio_pictures

FOLDER = default_folder() / "docs" / "images"
STILL_SIZE = 1600, 900
HALF_SIZE = 800, 450
FILM_SIZE = 768, 432
FRAME_SECONDS = 0.07


def played_out(game: str, players: int, seed: int) -> Match:
    match = Match(new_record(Pack(), game, deal_seats(game, [None] * players, seed), BASE_MODE, seed))
    return play_to_end(match, "normal")


def first_after(record: Record, share: float, verb: str, following: Sequence[str]) -> int:
    """The first step of this kind, from some way into a game, that follows one of the others."""
    actions = record.actions
    return next(
        step
        for step in range(int(len(actions) * share), len(actions))
        if actions[step].startswith(verb) and actions[step - 1].startswith(tuple(following))
    )


def take_still(record: Record, step: int, scratch: Path) -> None:
    screenshot(Pack(), record, scratch / "still.png", step, STILL_SIZE)
    Image.open(scratch / "still.png").save(FOLDER / f"{record.game}.webp", quality=88)


def compare_packs(record: Record, step: int, scratch: Path) -> None:
    """The default art beside the example pack's."""
    (width, height), gap = HALF_SIZE, 10
    both = Image.new("RGB", (2 * width + gap, height), "white")
    for place, pack in enumerate([Pack(), Pack(default_folder() / "examples" / "First Snow")]):
        screenshot(pack, record, scratch / "half.png", step, HALF_SIZE)
        both.paste(Image.open(scratch / "half.png"), (place * (width + gap), 0))
    both.save(FOLDER / "pack-first-snow.webp", quality=88)


def frames(app: App, seconds: float) -> Iterator[Image.Image]:
    """For so many seconds, and then for as long as anything moves."""
    while seconds > 0 or app.scene.hurried:
        app.frame(FRAME_SECONDS)
        seconds -= FRAME_SECONDS
        surface = app.window.surface
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        yield picture.resize(FILM_SIZE, Image.Resampling.LANCZOS)


def take_film(clips: Sequence[tuple[Record, int, int]]) -> None:
    with closing(App(Pack(), Settings(), blocking=True)) as app:
        app.push(MenuScene(app))
        app.draw(1)
        film = list(frames(app, 1.5))
        for record, start, end in clips:
            table = TableScene(app, Match(replace(record, actions=record.actions[:end])))
            table.jump_to(start)
            table.act_out(end)
            app.replace(table)
            film += frames(app, 0)
    milliseconds = round(FRAME_SECONDS * 1000)
    film[0].save(
        FOLDER / "play.webp",
        save_all=True,
        append_images=film[1:],
        duration=milliseconds,
        quality=50,
        minimize_size=True,
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HARVEST_TABLE_HOME"] = scratch
        hoppers, farm = played_out("hoppers", 4, 3).record(), played_out("bunny", 4, 3)
        bunny = farm.record()
        ride = first_after(hoppers, 0.1, "coast", ["deliver"])
        take_still(hoppers, ride, Path(scratch))
        compare_packs(hoppers, ride, Path(scratch))
        take_still(bunny, first_after(bunny, 0.7, "sow", ["draw"]), Path(scratch))
        meals = [
            at for at, step in enumerate(farm.steps) if any(isinstance(e, FieldEaten) for e in step.events)
        ]
        take_film([(hoppers, ride, ride + 6), (bunny, meals[-1] - 5, meals[-1] + 1)])
        take_studio_pictures(replace(hoppers, actions=hoppers.actions[:ride]), Path(scratch), FOLDER)


if __name__ == "__main__":
    main()
