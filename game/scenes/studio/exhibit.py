"""One asset as the gallery shows it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from itertools import chain
from pathlib import Path, PurePosixPath

import pygame

from game.assets.file_names import tidied
from game.assets.pack import SOUND_SUFFIXES
from game.errors import BadInputError
from game.language import tr
from game.studio.catalogue import Asset, drawn_size, ideal_size, play_size
from game.studio.check.names import unused_files
from game.studio.edited_files import try_media
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import SMALL
from game.ui.widgets import Role, Target

LARGEST = 330, 250
SLICED_SIZE = 110, 48
SOUND_SIZE, FONT_SIZE = (36, 36), (220, 36)
CAPTION = 22
FRAMES_A_SECOND, POSES_A_SECOND = 8, 1.5


class Exhibit:
    def __init__(self, app: App, asset: Asset) -> None:
        self.asset = asset
        self.files = asset.files(app.pack)
        self.own_files = asset.own_files(app.pack)
        self._app = app
        self._unreadable: str | None = None
        self.caption = self._caption()
        self._flaws = [each.sentence for each in unused_files(app.pack) if asset.name in each.names]
        drawn = None
        try:
            self._flaws = [flaw for path in self.own_files for flaw in try_media(path)] + self._flaws
        except BadInputError as error:
            self._unreadable = app.pack.shortened(str(error))
        if asset.frames:
            sprites = app.materials.sprites
            try:
                drawn = drawn_size(asset.frames[0], app.pack)
            except BadInputError as error:
                self._unreadable = str(error)
            drawn = drawn or sprites.natural_size(asset.frames[0])
            self.in_play = (
                SLICED_SIZE if asset.sliced else min(play_size(frame, drawn) for frame in asset.frames)
            )
        else:
            self.in_play = SOUND_SIZE if asset.suffixes == SOUND_SUFFIXES else FONT_SIZE
        self.ideal = max(ideal_size(frame, drawn) for frame in asset.frames) if drawn else None
        shrink = min(1.0, LARGEST[0] / self.in_play[0], LARGEST[1] / self.in_play[1])
        self.size = self.in_play[0] * shrink, self.in_play[1] * shrink

    @property
    def problem(self) -> str | None:
        """Some faults of a picture show only once it has been drawn."""
        pictures = self.own_files if self.asset.frames else ()
        flaws = (flaw for path in pictures for flaw in self._app.materials.sprites.flaws(path))
        return self._unreadable or self._app.pack.shortened(next(chain(flaws, self._flaws), "")) or None

    @property
    def animated(self) -> bool:
        return len(self.asset.frames) > 1

    def facts(self) -> list[str]:
        facts = []
        if self.ideal:
            facts.append(
                tr("Ideal size: {width} × {height} pixels", width=self.ideal[0], height=self.ideal[1])
            )
        if self.asset.sliced:
            facts.append(tr("Its corners keep their size and its middle stretches."))
        elif self.ideal:
            facts.append(
                tr("In play at 720p: about {width} × {height}", width=self.in_play[0], height=self.in_play[1])
            )
        if self.size != self.in_play:
            facts.append(tr("The gallery shows it smaller than play does."))
        if self.animated:
            facts.append(
                tr(
                    "One picture here stands in for all {count} frames or poses.",
                    count=len(self.asset.frames),
                )
            )
        if self.asset.suffixes == SOUND_SUFFIXES and len(self.files) > 1:
            facts.append(tr("Takes: {count}. Press it to hear the next.", count=len(self.files)))
        return facts

    def draw(self, canvas: Canvas, box: Box, clock: float) -> None:
        frames = self.asset.frames
        if self.asset.sliced:
            canvas.frame(frames[0], box.centred(box.w, min(box.h, box.w / 2)))
        elif frames:
            one_movement = all(frame[-1].isdigit() for frame in frames)
            rate = FRAMES_A_SECOND if one_movement else POSES_A_SECOND
            canvas.picture(frames[int(clock * rate) % len(frames)], box)
        elif self.asset.suffixes == SOUND_SUFFIXES:
            icon = "music" if self.asset.name.startswith("sounds/music/") else "sound"
            canvas.picture(f"ui/icons/{icon}", box.centred(min(box.h, 96)))
        elif not self._unreadable:
            canvas.stamp(_sample(canvas, self.files[0]), box.centre)

    def _caption(self) -> str:
        name = PurePosixPath(self.asset.name).name
        named_alike = len(self.files) == 1 and tidied(self.files[0].stem) == tidied(name)
        return self.files[0].name if named_alike else name


@dataclass(eq=False)
class Tile(Target):
    _: KW_ONLY
    exhibit: Exhibit
    selected: bool
    clock: Callable[[], float]
    role: Role | None = Role.PICTURE

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.scroller and not self.scroller.box.overlaps(self.box):
            return
        exhibit = self.exhibit
        canvas.frame("ui/panel_active" if self.selected else "ui/inset", self.box)
        caption, stage = self.box.inset(6).cut_bottom(CAPTION * canvas.text_scale)
        exhibit.draw(canvas, stage.centred(*exhibit.size), self.clock())
        canvas.text(exhibit.caption, caption.moved(0, -2), SMALL, align=CENTRE)
        if icon := "warning" if exhibit.problem else "brush" if exhibit.own_files else None:
            badge = Box(self.box.right - 29, self.box.y + 1, 28, 28)
            canvas.picture("ui/disc", badge, tint="gold")
            canvas.picture(f"ui/icons/{icon}", badge.inset(5))
        super().draw(canvas, focused)


def _sample(canvas: Canvas, font: Path) -> pygame.Surface:
    size, ink = canvas.pixels(19), canvas.theme.colours.ink

    def rendered() -> pygame.Surface:
        try:
            return pygame.Font(font, size).render(tr("Fresh carrots, 12 coins"), True, ink)
        except (pygame.error, OSError):  # Broken since it was tried. The reload that follows says so.
            return pygame.Surface((1, 1), pygame.SRCALPHA)

    return canvas.cached((font, size), rendered)
