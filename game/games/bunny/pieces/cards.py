"""Bunny Farm's cards, composed from a picture, a frame and live text, in a box of any size."""

import pygame

from game.games.bunny.pieces.families import character_art
from game.games.bunny.words.names import FAMILY_NAMES, FAMILY_TEXTS, card_name, card_text, how_often
from game.language import tr
from game.rules.bunny.cards import GIANT_BUNNY, HIDDEN_SEED, ODDS, AnyCard, Card, CardNumbers, Family
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL

CARD_SHAPE = 7 / 5
"""The height of every card, in widths."""
FACE_BORDER = 0.05
"""How much of the frame shows round an artist's whole face, in widths."""
FACE_SUBJECT = 0.36
"""How far down a whole face its subject is taken to be."""
WORDY_CARD = 44
"""From this width, a seed has room to say its odds in a word."""
ODDS_COLOUR = "#1f7f96"


def card_art(card: AnyCard) -> str:
    return f"bunny/cards/{card}"


def effect_art(card: Card | None) -> str:
    """What a card does, without words. None is a new field."""
    return f"bunny/effects/{card or 'field'}"


def draw_seed(canvas: Canvas, box: Box, seed: int | None) -> None:
    """A seed card, with the odds that it is harvested. None is the back of one."""
    if seed is None or seed == HIDDEN_SEED:
        canvas.picture("bunny/frames/seed_back", box, fit="stretch")
        return
    growth = canvas.text_scale - 1  # The picture gives way to a larger number.
    place = Box.around(box.at(0.5, 0.57 + growth * 0.12), box.w * (0.6 - growth * 0.34))
    plate = Box.around(box.at(0.5, 0.215 + growth * 0.1), box.w * (0.46 + growth * 0.52))
    if not draw_art(canvas, box, f"seed_{seed}", f"bunny/seeds/seed_{seed}", place, plate):
        return
    _write(
        canvas,
        str(seed),
        Box.around(box.at(0.5, 0.215 + growth * 0.1), box.w, box.w * (0.46 + growth * 0.52)),
    )
    foot = Box.around(box.at(0.5, 0.87), box.w * 0.84, box.w * 0.25)
    if seed != GIANT_BUNNY:
        _draw_odds(canvas, foot, seed, box.w >= WORDY_CARD)
        return
    # Its odds are the best of all, which would make it look like a good seed.
    canvas.frame("ui/bar", foot, corner=foot.h * 0.2, tint="bad")
    _write(canvas, tr("Bunny!"), foot.inset(0, foot.h * 0.14), "paper")
    canvas.picture(
        "bunny/giant/portrait",
        Box.around(box.at(0.8 + growth * 0.06, 0.16 - growth * 0.06), box.w * (0.34 - growth * 0.1)),
    )


def draw_number(canvas: Canvas, box: Box, seed: int) -> None:
    """A seed card for a small space: its number and its odds, large, and no picture."""
    canvas.picture(f"bunny/frames/seed_{seed}", box, fit="stretch")
    growth, wordy = canvas.text_scale - 1, box.w >= WORDY_CARD
    spot = box.at(0.5, 0.35 if wordy else 0.35 + growth * 0.1)
    _write(canvas, str(seed), Box.around(spot, box.w, box.h * (0.62 + growth * (0.3 if wordy else 0.42))))
    height = 22 if wordy else box.h * 0.17 / canvas.text_scale**0.5
    _draw_odds(canvas, Box.standing_on(box.at(0.5, 0.94), box.w * 0.86, height), seed, wordy)


def _draw_odds(canvas: Canvas, box: Box, seed: int, wordy: bool) -> None:
    """A bar that is full for the likeliest total. Dots would pass for the pips of a die."""
    canvas.frame("ui/bar", box, corner=box.h * 0.2, tint="paper")
    inside, rolls = box.inset(box.w * 0.03, box.h * 0.1), ODDS[seed]
    bar, word = inside.cut_bottom(box.h * 0.22 if wordy else inside.h)
    canvas.frame("ui/bar", bar, corner=bar.h / 2, tint="soft_ink", opacity=0.25)
    full = bar._replace(w=bar.w * rolls / max(ODDS.values()))
    canvas.frame("ui/bar", full, corner=bar.h / 2, tint=ODDS_COLOUR)
    if wordy:
        _write(canvas, how_often(seed), word.centred(box.w, box.h * 0.64).moved(0, -box.h * 0.07))


def seed_sprite(canvas: Canvas, seed: int | None, width: float) -> pygame.Surface:
    """A seed card in one piece, for `Canvas.stamp` to turn or to fade."""
    size = width, width * CARD_SHAPE
    return canvas.composed(("seed", seed), size, lambda inner: draw_seed(inner, inner.area, seed))


def draw_tile(canvas: Canvas, box: Box, card: AnyCard, price: int, points: int) -> None:
    """A shop card without its text, in a box that is about square."""
    name, style = _part(box, 0.045, 0.7, 0.91, 0.26), LABEL.sized(min(box.w * 0.137, box.h * 0.141))
    if not draw_art(
        canvas, box, f"{_kind(card)}_tile", card_art(card), _part(box, 0.1, 0.05, 0.8, 0.64), name
    ):
        return
    if canvas.text_width(card_name(card), style) / canvas.text_scale <= name.w:
        canvas.text(card_name(card), name, style, align=CENTRE)
    else:
        for line, row in zip(card_name(card).rsplit(" ", 1), name.rows(2), strict=False):
            canvas.text(line, row, style, align=CENTRE)
    _draw_corners(canvas, box.inset(-box.w * 0.01), min(box.w, box.h) * 0.33, price, points)


def draw_card(canvas: Canvas, box: Box, card: AnyCard, numbers: CardNumbers) -> None:
    """A building or a tool, in full."""
    if _draw_face(canvas, box, _kind(card), card_art(card), card_name(card), card_text(card)):
        _draw_corners(canvas, box.inset(box.w * 0.025), box.w * 0.23, numbers.price, numbers.points)


def draw_family(canvas: Canvas, box: Box, family: Family) -> None:
    picture = character_art(family, "picture")
    _draw_face(canvas, box, "family", picture, FAMILY_NAMES[family](), FAMILY_TEXTS[family]())


def draw_art(
    canvas: Canvas, box: Box, frame: str, picture: str, place: Box, plate: Box | None = None
) -> bool:
    """A frame with its picture in `place`, or an artist's whole face. Returns whether to letter it.

    On a whole face, lettering stands on a `plate`, and a squat tile then shows only the face's subject.
    """
    fit = canvas.sprites.fit(picture)
    if fit.frame or not fit.face:
        canvas.picture(f"bunny/frames/{frame}", box, fit="stretch")
    if not fit.face:
        canvas.picture(picture, place)
        return True
    inside = box.inset(box.w * FACE_BORDER) if fit.frame else box
    is_squat = box.h < 0.9 * CARD_SHAPE * box.w
    if is_squat and fit.lettering:
        share = inside.h / inside.w / CARD_SHAPE
        top = FACE_SUBJECT - share * (place.centre[1] - inside.y) / inside.h
        canvas.picture(picture, inside, fit="stretch", part=(0, max(0, min(top, 1 - share)), 1, share))
    else:
        canvas.picture(picture, inside, fit="contain" if is_squat else "stretch")
    if plate and fit.lettering:
        canvas.frame("ui/bar", plate, corner=box.w * 0.05, tint="paper", opacity=0.92)
    return fit.lettering


def draw_price(canvas: Canvas, box: Box, price: int) -> None:
    canvas.picture("bunny/frames/price", box)
    _write(canvas, str(price), Box.around(box.at(0.46, 0.45), box.w * 0.72, box.w * 0.54))


def draw_points(canvas: Canvas, box: Box, points: int) -> None:
    canvas.picture("bunny/frames/points", box)
    _write(canvas, str(points), Box.around(box.at(0.5, 0.53), box.w * 0.6, box.w * 0.48))


def _draw_face(canvas: Canvas, box: Box, frame: str, picture: str, name: str, text: str) -> bool:
    """Returns whether it is lettered."""
    place, plate = _part(box, 0.09, 0.075, 0.82, 0.46), _part(box, 0.08, 0.56, 0.84, 0.385)
    if not draw_art(canvas, box, frame, picture, place, plate):
        return False
    _write(canvas, name, Box.around(box.at(0.5, 0.612), box.w * 0.82, box.w * 0.095))
    # The card's size sets the size of its text, whatever the player's setting.
    style = BODY.sized(box.w * 0.064 / canvas.text_scale)
    canvas.paragraph(text, _part(box, 0.1, 0.69, 0.8, 0.26), style, align=CENTRE, valign=CENTRE)
    return True


def _draw_corners(canvas: Canvas, box: Box, size: float, price: int, points: int) -> None:
    draw_price(canvas, Box(box.x, box.y, size, size), price)
    draw_points(canvas, Box(box.right - size, box.y, size, size), points)


def _write(canvas: Canvas, text: str, box: Box, colour: str = "ink") -> None:
    """As tall as the box, or smaller if it is long."""
    width = canvas.text_width(text, LABEL.sized(box.h / canvas.text_scale))
    size = box.h * min(1.0, 0.95 * box.w / width)
    canvas.text(text, box.centred(box.w, size), LABEL.sized(size), align=CENTRE, colour=colour)


def _kind(card: AnyCard) -> str:
    return "tool" if card.is_tool else "building"


def _part(box: Box, across: float, down: float, width: float, height: float) -> Box:
    return Box(*box.at(across, down), box.w * width, box.h * height)
