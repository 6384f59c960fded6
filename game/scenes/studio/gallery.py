"""Every asset at the size that play uses, and putting another file in its place."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.assets.pack import SOUND_SUFFIXES, Pack
from game.errors import BadInputError
from game.language import Message, tr
from game.scenes.studio.browser import Browser
from game.scenes.studio.editing import edit_pack, replace
from game.scenes.studio.exhibit import Exhibit, Tile
from game.scenes.studio.extras import all_extras
from game.scenes.studio.fitting import FittingScene
from game.scenes.studio.page import Page
from game.scenes.studio.side_by_side import SideBySide
from game.scenes.studio.wall import Places, bottom_of, hang
from game.studio.candidates import Candidates
from game.studio.catalogue import Asset, by_section, catalogue
from game.studio.tools import Section
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, FIGURE, LABEL, NAME, SMALL
from game.ui.widgets import Button, Drawing, Label, Panel, Paragraph, Role, Target, Widget


class GalleryPage(Page):
    id, title, icon = "gallery", Message("Gallery"), "brush"

    def __init__(self, app: App, clock: Callable[[], float]) -> None:
        super().__init__(app)
        self._clock = clock
        self._section: Section | None = None
        self._selected = ""
        self._presses = 0
        self._folder = Path.home()
        self._scroller = Scroller()
        self._assets: dict[Section, list[Asset]] = {}
        self._exhibits: dict[str, Exhibit] = {}
        self._in_use: dict[str, Callable[[Canvas, Box], None]] = {}

    @property
    def selected(self) -> Exhibit:
        return self._exhibits.get(self._selected) or next(iter(self._exhibits.values()))

    def assets_changed(self) -> None:
        self._assets, self._exhibits = {}, {}

    def take(self, file: Path, under: Target | None) -> None:
        """A file that lands on no piece is for the selected one."""
        self._replace((under.exhibit if isinstance(under, Tile) else self.selected).asset, file)

    def widgets(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        self._gather()
        sections, box = box.cut_left(172, 12)
        detail, wall = box.cut_right(290, 8)
        for section, row in zip(self._assets, sections.rows(len(self._assets), 3), strict=True):
            yield Button(
                ("section", section.id),
                row,
                partial(self._open, section),
                section.title(),
                role=Role.TAB,
                on=section == self._section,
                style=LABEL.sized(17),
            )
        places = hang(canvas, self._exhibits.values(), wall.w - BAR_WIDTH)
        yield from self._scroller.view(wall, bottom_of(places), partial(self._wall, places))
        yield from self._detail(canvas, detail, self.selected)

    def _gather(self) -> None:
        if not self._assets:
            self._assets = by_section(catalogue(self.app.pack))
            for extras in all_extras().values():
                try:
                    self._in_use.update(extras.in_use(self.app.pack))
                except BadInputError as error:
                    self.app.say(self.app.pack.shortened(str(error)))
                    self._in_use = {**extras.in_use(Pack()), **self._in_use}
        if not self._exhibits:
            if self._section is None or self._section not in self._assets:
                self._section = next(iter(self._assets))
            exhibits = [Exhibit(self.app, asset) for asset in self._assets[self._section]]
            exhibits.sort(key=lambda each: each.asset.folder)
            self._exhibits = {each.asset.name: each for each in exhibits}

    def _wall(self, places: Places, box: Box) -> Iterator[Widget]:
        for thing, place in places:
            if isinstance(thing, str):
                yield Label(place.moved(box.x, box.y), thing, FIGURE, colour="soft_ink")
            else:
                yield Tile(
                    thing.asset.name,
                    place.moved(box.x, box.y),
                    partial(self._select, thing),
                    name=thing.caption,
                    exhibit=thing,
                    selected=thing is self.selected,
                    clock=self._clock,
                    live=thing.animated,
                    repeats=thing.asset.suffixes == SOUND_SUFFIXES,
                    tip="\n".join([thing.caption, _origin(thing), *thing.facts()]),
                )

    def _detail(self, canvas: Canvas, box: Box, exhibit: Exhibit) -> Iterator[Widget]:
        yield Panel(box, "ui/inset")
        hint, rest = box.inset(14, 10).cut_bottom(24)
        button, rest = rest.cut_bottom(48, 4)
        tools, rest = rest.cut_bottom(48, 4)
        facts, rest = rest.cut_bottom(130)
        name, stage = rest.cut_bottom(44, 4)
        yield Drawing(partial(self._draw_large, exhibit, stage.inset(0, 4)), live=exhibit.animated)
        yield Paragraph(name, exhibit.asset.name, NAME.sized(16), CENTRE, valign=CENTRE)
        text = exhibit.problem or "\n".join([_origin(exhibit), *exhibit.facts()])
        yield Paragraph(facts, text, BODY.sized(15), CENTRE, "bad" if exhibit.problem else "ink")
        if exhibit.asset.frames:
            yield from self._tools(tools, exhibit.asset)
        yield Button("replace", button, self._browse, tr("Replace…"), icon="brush", primary=True)
        yield Label(hint, tr("Or drop a file on any piece."), SMALL, CENTRE, "soft_ink")

    def _tools(self, box: Box, asset: Asset) -> Iterator[Widget]:
        fit, compare = box.cut_left(100, 4)
        candidates, style = Candidates(self.app.chosen_pack, asset).all(), LABEL.sized(17)
        is_own = any(each.picked and each.files for each in candidates)
        refusal = None if is_own else tr("Drop a picture of your own on this piece first.")
        yield Button("fit", fit, self._fit, tr("Fit…"), icon="fit", style=style, refusal=refusal)
        label = tr("Candidates: {count}", count=len(candidates))
        yield Button("candidates", compare, self._side_by_side, label, style=style)

    def _draw_large(self, exhibit: Exhibit, box: Box, canvas: Canvas) -> None:
        if draw := self._in_use.get(exhibit.asset.name):
            draw(canvas, box)
        else:
            exhibit.draw(canvas, box, self._clock())

    def _open(self, section: Section) -> None:
        self._section, self._exhibits, self._scroller.offset = section, {}, 0

    def _select(self, exhibit: Exhibit) -> None:
        self._selected, self._presses = exhibit.asset.name, self._presses + 1
        if self._selected.startswith("sounds/music/"):
            self.app.audio.play_music(self._selected.removeprefix("sounds/music/"))
        elif exhibit.asset.suffixes == SOUND_SUFFIXES:
            self.app.audio.preview(exhibit.files[self._presses % len(exhibit.files)])
        else:
            self.app.audio.play("click")

    def _browse(self) -> None:
        asset = self.selected.asset
        replace = partial(self._replace, asset)
        self.app.push(Browser(self.app, tr("Choose the new file"), self._folder, asset.suffixes, replace))

    def _replace(self, asset: Asset, file: Path) -> None:
        self._selected, self._folder = asset.name, file.parent
        replace(self.app, asset, file)

    def _side_by_side(self) -> None:
        self.app.push(SideBySide(self.app, self.selected.asset, self._browse))

    def _fit(self) -> None:
        """In a pack of the user's own, which may first have to be copied."""
        asset = self.selected.asset
        if edit_pack(self.app, lambda pack: None):
            candidates = Candidates(self.app.pack, asset)
            file = next(each.shown for each in candidates.all() if each.picked)
            self.app.push(FittingScene(self.app, candidates.picture, file))


def _origin(exhibit: Exhibit) -> str:
    return (
        tr("Your pack’s own: {name}", name=exhibit.own_files[0].name)
        if exhibit.own_files
        else tr("The same as the default")
    )
