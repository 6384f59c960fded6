"""Changing the chosen pack from any screen."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.assets.pack import Pack
from game.assets.pack_files import open_pack
from game.errors import BadInputError
from game.language import tr
from game.scenes.studio.choosing import adopt_pack
from game.scenes.studio.progress import draw_progress
from game.studio.candidates import Candidate, Candidates
from game.studio.catalogue import Asset
from game.studio.edited_files import try_media
from game.studio.job import Job
from game.studio.origins import Arrival, fitted, take_in
from game.studio.tiled_copies import show_in_tiled
from game.studio.workshop import editable, put_in_pack
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.widgets import Drawing, Widget


def edit_pack(app: App, change: Callable[[Pack], str | None], sound: str | None = None) -> bool:
    """`change` may return something to say. The default, an example or a zip is copied first."""
    try:
        pack = editable(app.chosen_pack)
        news = change(pack)
        shown = show_in_tiled(pack.folders[0].root)
        if app.blocking:
            shown.result()
        # Opened afresh, it gets a new watcher, which will not report what was just written.
        adopt_pack(app, open_pack(pack.source or pack.default.root))
    except BadInputError as error:
        app.refuse(str(error))
        return False
    if sound:
        app.audio.play(sound)
    if news:
        app.say(news)
    return True


def pick(app: App, asset: Asset, candidate: Candidate) -> None:
    if not candidate.picked:
        edit_pack(app, lambda pack: Candidates(pack, asset).pick(candidate.files))


def replace(app: App, asset: Asset, file: Path) -> None:
    def put(pack: Pack) -> str:
        copy, kept = put_in_pack(pack, asset.name, asset.suffixes, file)
        if kept:
            return tr(
                "Saved as {path}\nThe file that it replaces is kept in {folder}", path=copy, folder=kept
            )
        return tr("Saved as {path}", path=copy)

    if file.suffix.lower() not in asset.suffixes:
        app.refuse(
            tr(
                "{name} cannot stand for {asset}, which takes one of: {suffixes}.",
                name=file.name,
                asset=asset.name,
                suffixes=" ".join(asset.suffixes),
            )
        )
    elif asset.frames:
        if not isinstance(waiting := app.scene, Arriving):
            app.push(waiting := Arriving(app, asset))
        waiting.add(asset, file)
    else:
        try:
            try_media(file)
        except BadInputError as error:
            app.refuse(str(error))
        else:
            edit_pack(app, put, "build")


class Arriving(Dialog):
    """The wait while dropped pictures are fitted, one after another."""

    def __init__(self, app: App, asset: Asset) -> None:
        super().__init__(app, tr("Fitting your picture"))
        self.asset = asset
        """The one that the latest file was for."""
        self._queue: list[tuple[Asset, Path]] = []
        self._job: Job[Arrival] | None = None

    def add(self, asset: Asset, file: Path) -> None:
        self.asset = asset
        self._queue.append((asset, file))

    def size(self, canvas: Canvas) -> Point:
        return 520, 150

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        yield Drawing(lambda canvas: draw_progress(canvas, box, (0, 0)), live=True)

    def press_nothing(self, point: Point) -> None:
        """Only the cross cancels it."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        pack, (asset, file) = self.app.chosen_pack, self._queue[0]
        if self._job is None:
            self._job = Job(lambda job: fitted(pack, asset.name.removeprefix("art/"), file))
        if self.app.blocking or self._job.outcome.done():
            outcome, self._job = self._job.outcome, None
            del self._queue[0]
            if not self._queue:
                self.app.pop()
            try:
                edit_pack(self.app, partial(self._take_in, asset, outcome.result()), "build")
            except BadInputError as error:
                self.app.refuse(str(error))

    def _take_in(self, asset: Asset, arrival: Arrival, pack: Pack) -> str:
        return tr("Saved as {path}", path=pack.shortened(str(take_in(Candidates(pack, asset), arrival))))
