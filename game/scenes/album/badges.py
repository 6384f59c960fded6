"""A person's badges, and the hats and bells that come with some."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from msgspec.structs import replace

from game.album.honours import Badge, Prize, honours_of
from game.album.people import People, Profile
from game.language import tr
from game.scenes.album.page import Page
from game.scenes.album.parts import draw_badge
from game.scenes.people import change
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL, SMALL
from game.ui.widgets import Button, Drawing, Label, Panel, Paragraph, Role, Target, Widget

COLUMNS = 7


@dataclass(eq=False)
class Rosette(Target):
    _: KW_ONLY
    badge: Badge
    earned: bool
    chosen: bool
    role: Role | None = Role.PICTURE
    sound: str | None = "click"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.chosen:
            canvas.frame("ui/inset", self.box)
        title, picture = self.box.inset(2, 3).cut_bottom(20 * canvas.text_scale)
        draw_badge(canvas, picture, self.badge, self.earned)
        canvas.text(self.badge.title(), title, SMALL, align=CENTRE, colour="ink" if self.earned else "soft_ink")
        super().draw(canvas, focused)


def badge_page(
    page: Page, profile: Profile, box: Box, chosen: str | None, choose: Callable[[str], None]
) -> Iterator[Widget]:
    badges, earned = honours_of(page.game).badges, page.album.standing(page.game, profile.id).badges
    shown = next((badge for badge in badges if badge.id == chosen), badges[0])
    strip, grid = box.cut_bottom(card_height(page.scale), 6)
    for badge, cell in zip(badges, grid.grid(COLUMNS, max(3, -(-len(badges) // COLUMNS)), 2), strict=False):
        has = badge.id in earned
        title = badge.title()
        yield Rosette(
            ("badge", badge.id),
            cell,
            partial(choose, badge.id),
            name=tr("{badge}: earned", badge=title) if has else tr("{badge}: still to earn", badge=title),
            tip=f"{title}\n{badge.sentence()}" if badge is not shown else "",
            badge=badge,
            earned=has,
            chosen=badge is shown,
        )
    yield from badge_card(page.app, page.people, profile, shown, shown.title(), strip, shown.id in earned)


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
