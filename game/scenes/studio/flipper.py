"""Flipping through a picture's candidates, over whatever scene is open."""

from collections.abc import Iterator
from functools import partial

from game.language import tr
from game.scenes.match_scene import current_match
from game.scenes.overlays.speech import key_for
from game.scenes.studio.editing import pick
from game.studio.candidates import Candidate, Candidates, all_candidates
from game.studio.catalogue import Asset
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.intents import Command
from game.ui.scene import Scene
from game.ui.text import NAME, SMALL
from game.ui.widgets import Button, Drawing, Label, Panel, Role, Target, Widget

TILE, CONTROLS, HEIGHT = 84, 380, 112
MOST_SHOWN = 8


def flip(app: App) -> None:
    """The first press opens the strip, and each further one picks the next candidate."""
    if isinstance(app.scene, Flipper):
        app.scene.pick_next()
    elif pictures := all_candidates(app.chosen_pack):
        app.push(Flipper(app, pictures))
    else:
        app.refuse(tr("There is nothing to flip through. Drop pictures on a piece in the Studio’s gallery."))


class Flipper(Scene):
    covers = False

    def __init__(self, app: App, pictures: list[Candidates]) -> None:
        """It begins with the picture that was worked on last, of the game on the table."""
        super().__init__(app)
        game = match.game if (match := current_match(app)) else ""
        pictures.sort(key=lambda each: (not each.picture.startswith(game), -each.folder.stat().st_mtime))
        self.title = tr("Candidates")
        self._assets = [each.asset for each in pictures]
        self._at = 0
        self._at_top = False
        self._strip = Box(0, 0, 0, 0)

    @property
    def asset(self) -> Asset:
        return self._assets[self._at]

    def pick_next(self) -> None:
        if candidates := self._candidates():
            number = (_picked(candidates) + 1) % len(candidates)
            self.focus = "candidate", number
            pick(self.app, self.asset, candidates[number])

    def default_focus(self) -> Target | None:
        return self.target(("candidate", _picked(self._candidates()))) or self.target("close")

    def press_nothing(self, point: Point) -> None:
        if not self._strip.contains(point):
            self.back()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        asset, candidates = self.asset, self._candidates()
        first = max(0, min(_picked(candidates) - MOST_SHOWN // 2, len(candidates) - MOST_SHOWN))
        shown = list(enumerate(candidates))[first : first + MOST_SHOWN]
        edge = (canvas.area.inset(8).cut_top if self._at_top else canvas.area.inset(8).cut_bottom)(HEIGHT)[0]
        self._strip = edge.centred(CONTROLS + TILE * len(shown), HEIGHT)
        corner, rest = self._strip.inset(12, 9).moved(0, -2).cut_right(44, 6)
        tiles, words = rest.cut_right(TILE * len(shown), 8)
        picture, label = words.cut_top(44)
        label, hint = label.rows(2)
        key = key_for(self.app, Command.CANDIDATES)
        yield Panel(self._strip)
        if len(self._assets) > 1:
            before, picture = picture.cut_left(44, 4)
            after, picture = picture.cut_right(44, 4)
            for step, box, icon, tip in (
                (-1, before, "left", tr("Previous picture")),
                (1, after, "right", tr("Next picture")),
            ):
                yield Button(icon, box, partial(self._turn, step), icon=icon, tip=tip, repeats=True)
        yield Label(picture, "/".join(asset.name.split("/")[-2:]), NAME.sized(17), CENTRE)
        yield Label(label, "".join(each.label for each in candidates if each.picked), SMALL.sized(16), CENTRE)
        yield Label(hint, tr("{key} shows the next.", key=key), SMALL, CENTRE, "soft_ink")
        for (number, candidate), tile in zip(shown, tiles.columns(len(shown), 4), strict=True):
            yield Panel(tile, "ui/panel_active" if candidate.picked else "ui/inset")
            yield Drawing(partial(draw_candidate, candidate, tile.inset(8)))
            use = partial(pick, self.app, asset, candidate)
            yield Target(
                ("candidate", number), tile, use, name=candidate.label, role=Role.PICTURE, sound="click"
            )
        close, move = corner.rows(2, 2)
        yield Button("close", close, self.back, icon="close", tip=tr("Close"))
        toggle = partial(setattr, self, "_at_top", not self._at_top)
        yield Button(
            "move", move, toggle, icon="down" if self._at_top else "up", tip=tr("Move out of the way")
        )

    def _candidates(self) -> list[Candidate]:
        return Candidates(self.app.chosen_pack, self.asset).all()

    def _turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._assets)


def _picked(candidates: list[Candidate]) -> int:
    return next((number for number, each in enumerate(candidates) if each.picked), 0)


def draw_candidate(candidate: Candidate, box: Box, canvas: Canvas) -> None:
    canvas.picture(candidate.shown, box)
