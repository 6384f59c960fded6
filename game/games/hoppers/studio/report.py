"""The boards in a simulation's report, each coloured by how often its spaces get a delivery."""

import cmath
from collections.abc import Mapping
from math import pi
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame

from game.assets.theme import Colours
from game.games.hoppers.boards.neighborhood import Neighborhood, Plot
from game.games.hoppers.box import HoppersBox
from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.studio.tally import BoardDeliveries
from game.games.hoppers.words.abilities import ability_name
from game.games.hoppers.words.names import kind_name
from game.language import number_text, tr
from game.rules.hexes import notation
from game.rules.hoppers.setup import Kind
from game.studio.game_box import GameBox
from game.studio.simulation.intervals import Mean
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.report.elements import drawing, section, tag
from game.studio.simulation.report.extras import ReportExtras
from game.studio.simulation.summary import Summary

RADIUS = 60
HEXAGON = " ".join(
    f"{at.real:.1f},{at.imag:.1f}" for at in (cmath.rect(RADIUS, n * pi / 3) for n in range(6))
)
KEY_SWATCHES = 5


class _Scale(NamedTuple):
    coldest: float
    span: float


class HoppersReport(ReportExtras):
    def character_remarks(self, box: GameBox, mode: str) -> dict[str, str]:
        assert isinstance(box, HoppersBox)
        specs = box.numbers.abilities_for(mode, box.characters)
        return {courier: ability_name(spec.id) for courier, spec in zip(box.characters, specs, strict=False)}

    def sections(self, art: Artwork, box: GameBox, summary: Summary) -> list[Element]:
        assert isinstance(box, HoppersBox)
        note = tr("Average deliveries to each space, in the games that used its board.")
        maps = _heat_maps(art, summary.figures, box.neighborhoods)
        return [section(tr("Deliveries on the boards"), note, *maps, wide=True)]


def _heat_maps(
    art: Artwork, deliveries: Mapping[str, BoardDeliveries], boards: Mapping[str, Neighborhood]
) -> list[Element]:
    """A key, and then the boards, all on one scale."""
    means = [
        counted.spaces[notation(place)].mean
        for board, counted in deliveries.items()
        for place, plot in boards[board].plots.items()
        if plot.kind != Kind.FARM
    ]
    scale = _Scale(min(means), max(means) - min(means) or 1)
    cards = [_board(art, boards[board], counted, scale) for board, counted in deliveries.items()]
    return [_key(art.theme.colours, scale), tag("div", *cards, class_="boards")]


def _board(art: Artwork, board: Neighborhood, counted: BoardDeliveries, scale: _Scale) -> Element:
    projection, size = Projection.around(board.plots, RADIUS)
    spaces = []
    for place, plot in board.plots.items():
        x, y = projection.centre(place)
        parts = _space(art, plot, counted.spaces[notation(place)], scale)
        spaces.append(tag("g", *parts, transform=f"translate({x:.1f} {y:.1f})"))
    total = counted.per_game
    return tag(
        "div",
        tag("h3", board.name),
        tag(
            "p",
            tr(
                "{mean:.1f} ±{margin:.1f} a game. Games: {games:,}.",
                mean=total.mean,
                margin=total.high - total.mean,
                games=counted.games,
            ),
        ),
        drawing(*size, board.name, *spaces),
        class_="board",
        style=f"border-top-color: {board.colour}",
    )


def _space(art: Artwork, plot: Plot, deliveries: Mean, scale: _Scale) -> list[Element]:
    colours = art.theme.colours
    is_farm = plot.kind == Kind.FARM
    fill = colours.grass if is_farm else _heat(colours, (deliveries.mean - scale.coldest) / scale.span)
    parts = [
        tag("title", kind_name(plot.kind)),
        tag("polygon", points=HEXAGON, fill=fill, class_="outlined"),
        art.picture(building_art(plot.kind), 0, 12 if is_farm else 3, 2 * RADIUS - 18),
    ]
    if is_farm:
        return parts
    margin = tr("±{margin:.2f}", margin=deliveries.high - deliveries.mean)
    return [
        *parts,
        tag("rect", x=-39, y=19, width=78, height=21, rx=10, fill=colours.paper, class_="outlined"),
        tag("text", number_text(deliveries.mean, ".2f"), x=-1, y=29, class_="figure", text_anchor="end"),
        tag("text", margin, x=1, y=30, class_="small", style="font-size: 12px"),
    ]


def _key(colours: Colours, scale: _Scale) -> Element:
    width, shapes = 84, []
    for index in range(KEY_SWATCHES):
        warmth, x = index / (KEY_SWATCHES - 1), index * width
        shapes.append(
            tag("rect", x=x, y=1, width=26, height=20, rx=5, fill=_heat(colours, warmth), class_="outlined")
        )
        shapes.append(
            tag(
                "text",
                number_text(scale.coldest + warmth * scale.span, ".2f"),
                x=x + 33,
                y=11,
                class_="small",
            )
        )
    key = drawing(KEY_SWATCHES * width, 22, tr("Deliveries on the boards"), *shapes)
    key.set("class", "key")
    return key


def _heat(colours: Colours, warmth: float) -> str:
    """From paper through gold to red, darker all the way, so that it reads without colour too."""
    cool, warm = (colours.paper, colours.gold) if warmth < 0.5 else (colours.gold, colours.bad)
    mixed = pygame.Color(cool).lerp(warm, 2 * warmth - (warmth >= 0.5))
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"
