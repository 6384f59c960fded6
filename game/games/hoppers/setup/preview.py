"""The town that is going to be played in, and the choice of abilities."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.games.hoppers.boards.shelf import load_boards
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.pieces.town import Town
from game.games.hoppers.setup.board_picker import BoardPicker
from game.games.hoppers.words.abilities import ability_line
from game.games.hoppers.words.names import mode_text
from game.language import tr
from game.match.record import Record
from game.rules.hoppers.layout import boards_for
from game.rules.hoppers.setup import HoppersSetup
from game.scenes.setup.lineup import Lineup
from game.scenes.setup.preview import Preview
from game.studio.new_game import fresh_seed
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import BODY
from game.ui.widgets import Button, Drawing, Paragraph, Widget


class TownPreview(Preview):
    def __init__(self, app: App, lineup: Lineup, boards: Sequence[str]) -> None:
        super().__init__(app, lineup, boards)
        self._neighborhoods = load_boards(app.pack)
        self._numbers = load_hoppers_numbers(app.pack)
        self._towns: dict[tuple[str, ...], Town] = {}

    def record(self) -> Record:
        del self.boards[self._room :]
        return super().record()

    def powers(self) -> dict[str, str]:
        couriers = self._numbers.couriers
        specs = self._numbers.abilities_for(self.lineup.mode, couriers)
        setup = self.record().setup
        assert isinstance(setup, HoppersSetup)
        return {each: ability_line(spec, setup.days) for each, spec in zip(couriers, specs, strict=False)}

    def widgets(self, box: Box) -> Iterator[Widget]:
        about, box = box.cut_bottom(42 * self.app.settings.text_scale, 4)
        modes, box = box.cut_bottom(46, 10)
        buttons, picture = box.cut_bottom(46, 8)
        shuffle, pick = buttons.columns(2, 8)
        picker = partial(
            BoardPicker, self.app, self._neighborhoods, self.boards, self._room, self.app.refresh
        )
        yield Drawing(partial(_draw_town, self._town(), picture))
        yield Button(
            "shuffle", shuffle, self._shuffle, tr("Shuffle"), icon="shuffle", sound="shuffle", repeats=True
        )
        yield Button("boards", pick, lambda: self.app.push(picker()), tr("Pick boards"), on=bool(self.boards))
        yield from self.mode_chooser(modes, tr("Abilities (house rules)"))
        yield Paragraph(about, mode_text(self.lineup.mode), BODY.sized(15), colour="soft_ink")

    @property
    def _room(self) -> int:
        return boards_for(len(self.lineup.players))

    def _shuffle(self) -> None:
        self.seed = fresh_seed()

    def _town(self) -> Town:
        record = self.record()
        assert isinstance(record.setup, HoppersSetup)
        if (order := tuple(record.boards)) not in self._towns:
            self._towns = {order: Town(record.setup.town, [self._neighborhoods[id] for id in order])}
        return self._towns[order]


def _draw_town(town: Town, box: Box, canvas: Canvas) -> None:
    def draw(inner: Canvas) -> None:
        projection = town.fitted(inner.area.inset(6))
        inner.picture("hoppers/countryside/meadow", inner.area, fit="cover")
        town.draw_land(inner, projection)
        town.draw_buildings(inner, projection)

    canvas.stamp(canvas.composed(town, (box.w, box.h), draw, corner=12), box.centre)
