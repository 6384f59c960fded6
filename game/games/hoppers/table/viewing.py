"""Looking at the town: its targets, and the gestures and buttons that move the camera."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.games.hoppers.pieces.lots import label_spot
from game.games.hoppers.pieces.projection import cell_holds
from game.games.hoppers.pieces.tags import label_growth, tag_box
from game.games.hoppers.pieces.town import Town
from game.games.hoppers.table.camera import LEVELS
from game.games.hoppers.table.stage import Stage
from game.games.hoppers.table.town_picture import Sight
from game.games.hoppers.words.names import kind_name
from game.language import tr
from game.rules.hexes import Hex
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import ZOOM_STEP, Command, Drag, Intent, Pan, Scroll, Zoom
from game.ui.widgets import Button, Role, Target

SIDEWAYS_LINE = 40


@dataclass(eq=False)
class HexTarget(Target):
    _: KW_ONLY
    place: Hex
    stage: Stage
    tags: Mapping[Hex, Box]
    """All that are on show, before any pan. One counts for its own hex, even where it lies over the next."""

    def hit(self, point: Point) -> bool:
        """It asks the camera, so that the targets need not be built again in each frame of a pan."""
        stage = self.stage
        if not stage.layout.town.contains(point):  # At a close zoom the town goes on under the columns.
            return False
        unpanned = point[0] - stage.camera.offset[0], point[1] - stage.camera.offset[1]
        if self.place in self.tags and self.tags[self.place].contains(unpanned):
            return True
        inside = cell_holds(stage.projection.cell(self.place), point)
        return inside and not any(tag.contains(unpanned) for tag in self.tags.values())

    @property
    def shows_only_focus(self) -> bool:
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """Its ring is drawn with the ground, under the buildings."""


def town_targets(
    canvas: Canvas, stage: Stage, town: Town, sight: Sight, press: Callable[[Hex], None]
) -> Iterator[Target]:
    projection, room = stage.projection, stage.layout.town
    drawn = stage.siting.projection.zoomed(stage.camera.level)
    tags = {
        lot.place: tag_box(canvas, label_spot(drawn, lot), lot.tag, label_growth(drawn))
        for lot in sight.lots
        if lot.tag
    }
    for number, sign in enumerate(sight.signs):
        if room.contains((box := stage.sign(number)).centre):
            yield Target(("sign", number), box, name=sign.name, tab_stop=False)
    for place, space in town.spaces.items():
        cell = projection.cell(place)
        yield HexTarget(
            place,
            # Small boxes keep the arrow keys going where the eye expects, and an arrow on its own hex.
            cell.centred(cell.w * 0.7, cell.h * 0.56),
            partial(press, place),
            name=tr(
                "{place}, {neighborhood}",
                place=kind_name(space.kind),
                neighborhood=town.districts[space.neighborhood].name,
            ),
            role=Role.PLACE,
            tab_stop=place in sight.offered,
            place=place,
            stage=stage,
            tags=tags,
        )


def move_camera(stage: Stage, intent: Intent, closest: Point) -> bool:
    """Whether the table must be built again for it. A zoom from the keys closes in on `closest`."""
    camera, room = stage.camera, stage.layout.town
    match intent:
        case Zoom(factor, point):
            camera.zoom_by(factor, point or closest)
        case Scroll(lines, point, sideways) if room.contains(point):
            camera.zoom_by(ZOOM_STEP**-lines, point)
            camera.pan((-sideways * SIDEWAYS_LINE, 0))
        case Pan((right, down)) if camera.level > 1:
            camera.pan((-right, -down))
        case Drag(start, _, step, done) if room.contains(start):
            camera.pan(step, at_once=True)
            return done
        case _:
            return False
    return True


def viewing_buttons(
    row: Box, stage: Stage, closest: Callable[[], Point], all_tokens: bool, toggle: Callable[[], None]
) -> Iterator[Button]:
    camera, (_, whole, closer, earlier) = stage.camera, row.columns(4, 4)
    yield Button(
        "earlier days",
        earlier,
        toggle,
        icon="eye",
        on=all_tokens,
        tip=tr("Show earlier days’ vegetables"),
        repeats=True,
        anytime=True,
        tab_stop=False,
    )
    yield Button(
        "zoom in",
        closer,
        lambda: camera.zoom_by(ZOOM_STEP, closest()),
        icon="magnifier",
        tip=tr("Look closer"),
        refusal=tr("This is as close as it goes.") if camera.level == LEVELS[-1] else None,
        repeats=True,
        anytime=True,
        tab_stop=False,
    )
    if camera.level == 1:
        return
    yield Button(
        "show all",
        whole,
        camera.show_all,
        icon="hoppers/marks/town",
        tip=tr("Show the whole town"),
        shortcut=Command.SHOW_ALL,
        anytime=True,
        tab_stop=False,
    )
