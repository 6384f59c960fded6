"""The Studio: a row of pages, and under them the previews that apply to all."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import tr
from game.scenes.studio.check import CheckPage
from game.scenes.studio.choosing import compare
from game.scenes.studio.editing import Arriving, replace
from game.scenes.studio.extras import all_extras
from game.scenes.studio.flipper import Flipper
from game.scenes.studio.gallery import GalleryPage
from game.scenes.studio.late_game import LateGame
from game.scenes.studio.note import take_note
from game.scenes.studio.notes_page import NotesPage
from game.scenes.studio.packs import PacksPage
from game.scenes.studio.page import Page
from game.scenes.studio.printing import PrintPage
from game.scenes.studio.side_by_side import SideBySide
from game.scenes.studio.simulate import SimulatePage
from game.scenes.title import draw_title_backdrop
from game.ui import focus
from game.ui.app import App
from game.ui.bindings import keys_by_command
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.intents import Command, Dropped
from game.ui.scene import Scene
from game.ui.text import LABEL
from game.ui.value_widgets import chooser
from game.ui.vision import VISIONS
from game.ui.widgets import Button, Drawing, Panel, Role, Target, Widget

LARGEST = 1560, 960


class StudioScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._extras = all_extras()
        pages = [
            PacksPage(app),
            GalleryPage(app, lambda: self.clock),
            *(page(app) for extras in self._extras.values() for page in extras.pages),
            CheckPage(app),
            SimulatePage(app),
            PrintPage(app),
            NotesPage(app),
        ]
        self.pages: dict[str, Page] = {page.id: page for page in pages}
        self.page = self.pages["packs"]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for page in self.pages.values():
            page.update()

    def assets_changed(self) -> None:
        for page in self.pages.values():
            page.assets_changed()

    def close(self) -> None:
        for page in self.pages.values():
            page.close()

    def default_focus(self) -> Target | None:
        return self.target(("page", self.page.id))

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("Studio")
        area = canvas.area.centred(min(canvas.area.w, LARGEST[0]), min(canvas.area.h, LARGEST[1]))
        tabs, rest = area.inset(14, 8).cut_top(70)
        footer, body = rest.cut_bottom(48, 6)
        yield Drawing(draw_title_backdrop)
        yield Drawing(partial(_draw_bunting, area))
        back, tabs = tabs.cut_bottom(52, 0)[0].moved(0, -2).cut_left(130, 40)
        yield Button("back", back, self.back, tr("Back"), icon="left")
        for (name, page), tab in zip(self.pages.items(), tabs.columns(len(self.pages), 8), strict=True):
            turn = partial(setattr, self, "page", page)
            yield Button(
                ("page", name),
                tab,
                turn,
                page.title(),
                icon=page.icon,
                role=Role.TAB,
                on=page is self.page,
                sound="page",
            )
        yield Panel(body)
        yield from self.page.widgets(canvas, body.inset(18, 16).moved(0, -2))
        yield from self._previews(footer)

    def _previews(self, footer: Box) -> Iterator[Widget]:
        app, style = self.app, LABEL.sized(17)
        keys = keys_by_command(app.settings.keys)
        flip, vision, *tables, note = footer.columns(3 + len(self._extras), 8)
        yield Button(
            "compare",
            flip,
            partial(compare, app),
            tr("Compare ({key})", key=keys[Command.COMPARE].upper()),
            icon="eye",
            repeats=True,
            style=style,
            on=app.comparing,
            tip=tr("Flips between your pack and the default. The key works in play too."),
            refusal=None
            if app.chosen_pack.own
            else tr("This is the default pack. Choose another in the Studio to compare the two."),
        )
        yield chooser(
            "vision",
            vision,
            {each: name() for each, name in VISIONS.items()},
            app.screen.vision_filter.vision,
            app.screen.vision_filter.change,
            tr("Shows the whole window, in play too, as people see it who tell fewer colours apart."),
            name=tr("Colour vision"),
        )
        for (game, extras), cell in zip(self._extras.items(), tables, strict=True):
            label, icon = extras.crowded_table(game)
            yield Button(
                ("late", game.id),
                cell,
                partial(self._jump_to, game.id, label),
                label,
                icon=icon,
                style=style,
                tip=tr("Jumps to the last turns of a full table. It is not saved."),
            )
        label = tr("Note ({key})", key=keys[Command.NOTE].upper())
        yield Button(
            "note",
            note,
            partial(take_note, app),
            label,
            icon="log",
            style=style,
            tip=tr("Saves your comment with a screenshot and the game’s record. The key works in play too."),
        )

    def _jump_to(self, game: str, title: str) -> None:
        self.app.push(LateGame(self.app, game, title))


def drop_asset(app: App, dropped: Dropped) -> None:
    beside_the_wait = isinstance(app.scene, Arriving) and not app.scene.panel.contains(dropped.point)
    scene = app.scenes[-2] if beside_the_wait else app.scene
    if isinstance(scene, StudioScene) and isinstance(scene.page, GalleryPage):
        scene.page.take(dropped.path, focus.under(scene.targets, dropped.point))
    elif isinstance(app.scene, SideBySide | Flipper | Arriving):
        replace(app, app.scene.asset, dropped.path)
    else:
        app.refuse(
            tr(
                "To use {name}, drop it on a piece in the Studio’s gallery. Here, drop a pack or a "
                "saved game.",
                name=dropped.path.name,
            )
        )


def open_notes(app: App, path: Path) -> None:
    """Over any scene, to which Back returns."""
    if not isinstance(studio := app.scene, StudioScene):
        app.push(studio := StudioScene(app))
    studio.page = studio.pages[NotesPage.id]
    assert isinstance(studio.page, NotesPage)
    studio.page.receive(path)


def _draw_bunting(area: Box, canvas: Canvas) -> None:
    for strip in canvas.area.cut_top(area.y + 40)[0].cut_top(54)[0].columns(4):
        canvas.picture("ui/bunting", strip.moved(0, -8))
