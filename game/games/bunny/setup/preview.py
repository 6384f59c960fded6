"""The families that can be played, and whether hands are secret."""

from collections.abc import Iterator

from game.games.bunny.pieces.families import character_art
from game.games.bunny.words.names import FAMILY_NAMES, FAMILY_TEXTS
from game.language import tr
from game.rules.bunny.cards import Family
from game.scenes.setup.lineup import ANY
from game.scenes.setup.preview import Preview, option_chooser
from game.ui.box import Box
from game.ui.text import BODY, HEADING, LABEL
from game.ui.widgets import Image, Label, Paragraph, Widget


class FamiliesPreview(Preview):
    def powers(self) -> dict[str, str]:
        return {
            ANY: tr("A family is dealt at random when the game starts."),
            **{str(family): text() for family, text in FAMILY_TEXTS.items()},
        }

    def widgets(self, box: Box) -> Iterator[Widget]:
        heading, box = box.cut_top(40)
        hands, box = box.cut_bottom(46, 8)
        yield option_chooser(self.lineup, "open_hands", hands, tr("Hands"))
        yield Label(heading, tr("The four families"), HEADING)
        for family, row in zip(Family, box.rows(len(Family), 6), strict=True):
            picture, text = row.cut_left(min(row.h * 1.2, row.w * 0.36), 12)
            name, text = text.inset(0, 4).cut_top(28)
            yield Image(picture, character_art(family, "picture"))
            yield Label(name, FAMILY_NAMES[family](), LABEL.sized(21))
            yield Paragraph(text, FAMILY_TEXTS[family](), BODY.sized(16))
