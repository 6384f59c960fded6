"""The right half of the set-up screen: what this game is going to be played with."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.games.bunny.words.names import FAMILY_NAMES, FAMILY_TEXTS
from game.games.hoppers.boards.reading import load_boards
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.pieces.town import Town
from game.games.hoppers.setup.board_picker import BoardPicker
from game.games.hoppers.words import MODE_NAMES, MODE_TEXTS
from game.games.hoppers.words.screen import ability_line
from game.match.record import Record
from game.pieces.characters import character_art
from game.rules.bunny.cards import Family
from game.rules.hoppers.layout import boards_for
from game.rules.hoppers.setup import HoppersSetup
from game.scenes.setup.lineup import ANY, Lineup
from game.studio.new_game import fresh_seed, open_box
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import BODY, HEADING, LABEL
from game.ui.value_widgets import chooser
from game.ui.widgets import Button, Drawing, Image, Label, Paragraph, Widget
from game.words import setup as words


class Preview:
    """Making one, and asking it for a record, raise `BadInputError` if the pack cannot make a game."""

    def __init__(self, app: App, lineup: Lineup, boards: Sequence[str]) -> None:
        self.app = app
        self.lineup = lineup
        self.boards = list(boards)
        self.seed = fresh_seed()
        self._box = open_box(app.pack, lineup.game)

    def record(self) -> Record:
        return self._box.record(self.lineup.seats(self.seed), self.lineup.mode, self.seed, self.boards)

    def powers(self) -> dict[str, str]:
        raise NotImplementedError

    def widgets(self, box: Box) -> Iterator[Widget]:
        raise NotImplementedError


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
        couriers = self.lineup.rules.characters
        specs = self._numbers.abilities_for(self.lineup.mode, couriers)
        return {each: ability_line(spec) for each, spec in zip(couriers, specs, strict=False)}

    def widgets(self, box: Box) -> Iterator[Widget]:
        about, box = box.cut_bottom(42 * self.app.settings.text_scale, 4)
        modes, box = box.cut_bottom(46, 10)
        buttons, picture = box.cut_bottom(46, 8)
        shuffle, pick = buttons.columns(2, 8)
        label, mode = modes.columns(2, 8)
        picker = partial(
            BoardPicker, self.app, self._neighborhoods, self.boards, self._room, self.app.refresh
        )
        yield Drawing(partial(_draw_town, self._town(), picture))
        yield Button("shuffle", shuffle, self._shuffle, words.SHUFFLE, icon="shuffle", sound="shuffle")
        yield Button("boards", pick, lambda: self.app.push(picker()), words.PICK_BOARDS, on=bool(self.boards))
        yield Label(label, words.MODE, LABEL)
        yield chooser("mode", mode, MODE_NAMES, self.lineup.mode, partial(setattr, self.lineup, "mode"))
        yield Paragraph(about, MODE_TEXTS[self.lineup.mode], BODY.sized(15), colour="soft_ink")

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


class FamiliesPreview(Preview):
    def powers(self) -> dict[str, str]:
        return {ANY: words.AT_RANDOM_TEXT, **{str(family): text() for family, text in FAMILY_TEXTS.items()}}

    def widgets(self, box: Box) -> Iterator[Widget]:
        heading, box = box.cut_top(40)
        yield Label(heading, words.FAMILIES, HEADING)
        for family, row in zip(Family, box.rows(len(Family), 6), strict=True):
            picture, text = row.cut_left(min(row.h * 1.2, row.w * 0.36), 12)
            name, text = text.inset(0, 8).cut_top(28)
            yield Image(picture, character_art(family, "picture"))
            yield Label(name, FAMILY_NAMES[family](), LABEL.sized(21))
            yield Paragraph(text, FAMILY_TEXTS[family](), BODY.sized(16))


PREVIEWS: dict[str, type[Preview]] = {"hoppers": TownPreview, "bunny": FamiliesPreview}
