"""A badge, what it is for, and the hat or bell that comes with it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.album.honours import Badge, Prize
from game.album.people import People, Profile
from game.language import tr
from game.scenes.icons import draw_icon
from game.scenes.people import change
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL
from game.ui.widgets import Button, Drawing, Label, Panel, Paragraph, Widget


def draw_badge(canvas: Canvas, box: Box, badge: Badge, earned: bool = True) -> None:
    """One that is still to come has no ribbon, so it differs in shape as well as in strength."""
    medal = canvas.placed("ceremony/rosette", box)
    middle = medal.at(CENTRE, 0.42)
    if earned:
        canvas.picture("ceremony/rosette", medal)
    else:
        canvas.picture("ui/disc", Box.around(middle, medal.w * 0.8), tint="sand", opacity=0.35)
    draw_icon(canvas, badge.picture, Box.around(middle, medal.w * 0.56), 1 if earned else 0.35)
    if badge.prize:
        spot = Box.around(medal.at(0.95, 0.2), medal.w * 0.48)
        canvas.picture(badge.prize.picture, spot, halo=earned, opacity=1 if earned else 0.6)


def card_height(text_scale: float) -> float:
    return 34 + 56 * text_scale


def badge_card(
    app: App, people: People, profile: Profile, badge: Badge, heading: str, box: Box, earned: bool = True
) -> Iterator[Widget]:
    picture, words = box.inset(12, 6).cut_left(box.h - 12, 16)
    yield Panel(box, "ui/inset")
    yield Drawing(partial(draw_badge, box=picture, badge=badge, earned=earned))
    if prize := badge.prize:
        side, words = words.cut_right(210 * (1 + app.text_scale) / 2, 10)
        name, button = side.cut_top(side.h - 50)
        worn = getattr(profile, prize.kind) == prize.id
        yield Label(name, prize.name(), BODY.sized(16), CENTRE, "soft_ink")
        yield Button(
            ("prize", profile.id, prize.id),
            button,
            partial(_use, app, people, profile, prize, not worn),
            tr("Take it off") if worn else tr("Put it on"),
            icon=prize.picture,
            on=worn,
            refusal=None if earned or worn else tr("Earn this badge, and it is yours."),
        )
    title, sentence = words.cut_top(28 * app.text_scale)
    yield Label(title, heading, LABEL.sized(22))
    yield Paragraph(sentence, badge.sentence(), BODY.sized(18))


def _use(app: App, people: People, profile: Profile, prize: Prize, wanted: bool) -> None:
    changed = replace(profile, **{prize.kind: prize.id if wanted else ""})
    if change(app, partial(people.store, changed)) and wanted and prize.kind == "bell":
        app.audio.play(prize.id)
