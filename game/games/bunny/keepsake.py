"""The winner's farm, as it stood at the end."""

import math

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import character_art
from game.games.bunny.pieces.own_art import crop_art
from game.games.bunny.table.farms import draw_ground
from game.games.bunny.table.yard import Plot
from game.language import tr
from game.rules.bunny.cards import AnyCard
from game.rules.bunny.state import BunnyState
from game.scenes.scoring.keepsake import Keepsake
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas


class WinningFarm(Keepsake):
    def title(self) -> str:
        return tr("{name}’s farm", name=self.seat.name)

    def draw(self, canvas: Canvas, box: Box) -> None:
        assert isinstance(self.match.state, BunnyState)
        farm = self.match.state.farms[self.winner]
        draw_ground(canvas, box, character_art(self.seat.character, "yard"))
        shed, land = box.inset(10).cut_bottom(box.h * 0.17 if farm.tools else 10, 4)
        for seeds, built, strip in zip(
            farm.piles, farm.buildings, land.columns(len(farm.piles), 4), strict=True
        ):
            bed, site = strip.cut_bottom(min(strip.w, strip.h * 0.4), -6)
            _draw_buildings(canvas, site, built.cards)
            canvas.picture("bunny/farm/field", bed, fit="stretch")
            for plant in Plot(bed, site).plants(len(seeds)):
                crop = crop_art(canvas.sprites, seeds[-1])
                canvas.picture(crop, plant.moved(0, bed.h * 0.15), anchor=(CENTRE, BOTTOM))
        spots = shed.centred(shed.h * len(farm.tools), shed.h).columns(len(farm.tools))
        for tool, spot in zip(farm.tools, spots, strict=True):
            canvas.picture(card_art(tool), spot)


def _draw_buildings(canvas: Canvas, site: Box, cards: tuple[AnyCard, ...]) -> None:
    """Up the hill behind their field, the farthest first."""
    across = 1 if len(cards) <= 3 else 2
    size = min(site.w / across * 1.1, site.h * 0.7)
    step = min(size * 0.75, (site.h - size) / max(1, math.ceil(len(cards) / across) - 1))
    for index, card in reversed(list(enumerate(cards))):
        row, column = divmod(index, across)
        foot = site.columns(across)[column].moved(0, -row * step).at(CENTRE, 1)
        canvas.picture(card_art(card), Box.standing_on(foot, size, size), anchor=(CENTRE, BOTTOM))
