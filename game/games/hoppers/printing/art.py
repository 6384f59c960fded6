"""The pieces of Harvest Hoppers that only a table needs. Each fills its canvas."""

from collections.abc import Mapping, Sequence

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import character_art
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.games.hoppers.words.names import compost_club, courier_name, kind_name, mode_name
from game.language import tr
from game.rules.hoppers.couriers import COURIERS
from game.rules.hoppers.layout import RING
from game.rules.hoppers.setup import AbilitySpec, Kind
from game.rules.hoppers.tips import FIRST_TIP, SECOND_TIP, TWO_PLAYER_TIPS
from game.scenes.icons import draw_icon
from game.studio.printing.lettering import write, write_paragraph
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.text import BODY

STAND_UP_FACE, STAND_UP_FLAP = 38, 16
MOST_DELIVERIES = RING
"""To one kind of establishment: one on each board of a full town."""
COIN_TINTS = {1: "#e0a07a", 3: "#d5dde3", 5: "gold"}
ABILITY_POSES = {"tadpole": "stand", "strategic": "ride_1", "chaos": "cheer"}


def draw_vegetable(courier: str, canvas: Canvas) -> None:
    canvas.picture("hoppers/marks/token_today", canvas.area.inset(0.8))
    canvas.picture(character_art(courier, "vegetable"), canvas.area.inset(2.6))


def draw_flipped_vegetable(courier: str, canvas: Canvas) -> None:
    """It still shows whose it is, because earlier days' deliveries count for tips."""
    canvas.picture("hoppers/marks/token_old", canvas.area.inset(1))
    canvas.picture(character_art(courier, "vegetable"), canvas.area.inset(3.4), opacity=0.8)


def draw_coin(value: int, canvas: Canvas) -> None:
    canvas.picture("ui/disc", canvas.area.inset(0.8), tint=COIN_TINTS[value])
    canvas.picture("ui/icons/coin", Box.around(canvas.area.at(0.5, 0.73), 5))
    write(canvas, str(value), Box.around(canvas.area.at(0.5, 0.39), 10))


def draw_stand_up(courier: str, canvas: Canvas) -> None:
    """Two faces head to head, between the flaps that make its base."""

    def face(inner: Canvas) -> None:
        name, figure = inner.area.cut_bottom(8)
        inner.frame("ui/bar", inner.area.inset(1.5), corner=3, tint="paper")
        inner.picture(character_art(courier, "stand"), figure.inset(1.2, 0), anchor=(CENTRE, BOTTOM))
        write(inner, courier_name(courier), name.inset(3, 1.8).moved(0, -1))

    surface = canvas.composed(("stand-up", courier), (canvas.area.w, STAND_UP_FACE), face)
    x, y = canvas.area.centre
    canvas.stamp(surface, (x, y - STAND_UP_FACE / 2), degrees=180)
    canvas.stamp(surface, (x, y + STAND_UP_FACE / 2))


def draw_compost_club(canvas: Canvas) -> None:
    panel = canvas.area.inset(3)
    canvas.frame("ui/panel", panel, corner=7)
    head, rest = panel.inset(7).cut_top(18, 3)
    icon, name = head.cut_left(18, 3)
    canvas.picture("ui/icons/compost", icon)
    write(canvas, compost_club(), name.inset(0, 4))
    text, heap = rest.cut_bottom(26, 3)
    canvas.frame("ui/tray", heap, corner=9)
    rule = tr(
        "For two players. Vegetables lost by Rushing, Passing or Doubling Up go here, and count for tips "
        "as one more neighborhood. Only its leader is tipped, as in town: {first} coins on day 1, "
        "{second} on day 2 and {third} on day 3.",
        first=TWO_PLAYER_TIPS[1],
        second=TWO_PLAYER_TIPS[2],
        third=TWO_PLAYER_TIPS[3],
    )
    write_paragraph(canvas, rule, text, 3.5)


def draw_ability(courier: str, mode: str, ability: AbilitySpec, canvas: Canvas) -> None:
    panel = canvas.area.inset(2.5)
    canvas.frame("ui/panel", panel, corner=5)
    head, rest = panel.inset(4, 4.5).cut_top(3.4, 0.5)
    figure, rest = rest.cut_top(33, 1)
    name, text = rest.cut_top(9, 1)
    write(canvas, tr("{name} · {mode}", name=courier_name(courier), mode=mode_name(mode)), head, BODY)
    canvas.picture(character_art(courier, ABILITY_POSES[mode]), figure)
    canvas.frame("ui/bar", name, corner=3, tint="sand")
    write(canvas, ability_name(ability.id), name.inset(2, 1.8))
    write_paragraph(canvas, ability_text(ability), text.inset(0, 1), 3.5)


def draw_track(tracks: Mapping[Kind, Sequence[int]], canvas: Canvas) -> None:
    title, rest = canvas.area.inset(5, 4).cut_top(11, 2)
    tips, rest = rest.cut_bottom(3.4, 2.5)
    for bunting in (title.cut_left(66)[0], title.cut_right(66)[0]):
        canvas.picture("ui/bunting", bunting)
    write(canvas, tr("Reputation Track"), title.inset(70, 0.5))
    rule = tr(
        "Each day's tips, in each neighborhood: {first} coins for the most deliveries so far, and "
        "{second} for the second most. Two tied for most get {second} each; other ties get nothing.",
        first=FIRST_TIP,
        second=SECOND_TIP,
    )
    write(canvas, rule, tips, BODY)
    resting, *columns = rest.columns(len(tracks) + 1, 1.5)
    order = [str(place) for place in range(1, len(COURIERS) + 1)]
    _draw_column(canvas, resting, "ui/icons/rest", tr("Rested on day 3"), order, "#dcd3ee")
    for column, (kind, track) in zip(columns, tracks.items(), strict=True):
        points = [str(track[min(count, len(track) - 1)]) for count in range(MOST_DELIVERIES + 1)]
        _draw_column(canvas, column, building_art(kind), kind_name(kind), points[::-1], "sand")


def _draw_column(canvas: Canvas, box: Box, icon: str, name: str, cells: Sequence[str], colour: str) -> None:
    picture, rest = box.cut_top(20, 0.5)
    label, rest = rest.cut_top(3.6, 2)
    draw_icon(canvas, icon, picture)
    write(canvas, name, label)
    for text, cell in zip(cells, rest.rows(len(cells), 1.2), strict=True):
        canvas.frame("ui/bar", cell, corner=3, tint=colour)
        number, slot = cell.inset(1).cut_left(11)
        write(canvas, text, number.centred(number.w, 7))
        canvas.picture("hoppers/marks/slot", slot)
