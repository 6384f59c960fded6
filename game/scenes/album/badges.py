"""A person's badges, earned and still to come."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.album.honours import Badge, honours_of
from game.album.people import Profile
from game.language import tr
from game.scenes.album.page import Page
from game.scenes.badges.card import badge_card, card_height, draw_badge
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import SMALL
from game.ui.widgets import Role, Target, Widget

COLUMNS = 7


@dataclass(eq=False)
class Rosette(Target):
    _: KW_ONLY
    badge: Badge
    earned: bool
    role: Role | None = Role.PICTURE
    sound: str | None = "click"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.on:
            canvas.frame("ui/inset", self.box)
        title, picture = self.box.inset(2, 3).cut_bottom(20 * canvas.text_scale)
        draw_badge(canvas, picture, self.badge, self.earned)
        canvas.text(
            self.badge.title(), title, SMALL, align=CENTRE, colour="ink" if self.earned else "soft_ink"
        )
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
            on=badge is shown,
            spoken=badge.sentence(),
        )
    yield from badge_card(page.app, page.people, profile, shown, shown.title(), strip, shown.id in earned)
