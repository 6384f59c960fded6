"""The badges that a game has just brought, for its ceremony."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.album.entry import fingerprint
from game.album.honours import Badge, honours_of
from game.album.people import People, Profile, is_guest
from game.album.updating import Updating
from game.errors import BadInputError
from game.language import listed, tr, tr_count
from game.match.match import Match
from game.scenes.badges.card import badge_card, card_height, draw_badge
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Dialog
from game.ui.scroller import ROW_GAP, Scroller
from game.ui.text import LABEL
from game.ui.widgets import Announcement, Drawing, Label, Panel, Role, Target, Widget


class BadgeNews:
    """It updates the album while the scores are counted, since only that can tell which badges are new."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._game, self._fingerprint = app, match.game, fingerprint(match.record())
        self._updating = Updating(app.blocking)
        self._updating.due = any(not (seat.bot or is_guest(seat.name)) for seat in match.seats)
        self.new: list[tuple[Profile, Badge]] = []

    def advance(self) -> None:
        with suppress(BadInputError):  # The table has said why saving fails.
            if album := self._updating.advance():
                self.new = [
                    (profile, badge)
                    for profile in People().everybody
                    for badge in honours_of(self._game).badges
                    if album.standing(self._game, profile.id).badges.get(badge.id) == self._fingerprint
                ]

    def close(self) -> None:
        self._updating.close()

    def widgets(self, box: Box) -> Iterator[Widget]:
        names = listed(dict.fromkeys(profile.name for profile, _ in self.new))
        said = tr_count(
            "A new badge for {names}!", "{count} new badges for {names}!", len(self.new), names=names
        )
        title, shelf = box.inset(12, 8).moved(0, -2).cut_top(26 * self._app.text_scale, 2)
        yield Panel(box, "ui/panel_active")
        yield Announcement(said)
        yield Label(title, said, LABEL.sized(21), CENTRE)
        yield Drawing(partial(self._draw_shelf, shelf))
        show = partial(NewBadges, self._app, self.new)
        yield Target("badges", box, lambda: self._app.push(show()), name=said, role=Role.BUTTON, sound="page")

    def _draw_shelf(self, box: Box, canvas: Canvas) -> None:
        step = min(box.h * 1.1, (box.w - box.h) / max(1, len(self.new) - 1))
        for number, (_, badge) in enumerate(self.new):
            draw_badge(canvas, box.centred(box.h).moved((number - (len(self.new) - 1) / 2) * step, 0), badge)


class NewBadges(Dialog):
    def __init__(self, app: App, new: list[tuple[Profile, Badge]]) -> None:
        super().__init__(app, tr("New badges"))
        self._new, self._people, self._scroller = new, People(), Scroller()

    def size(self, canvas: Canvas) -> Point:
        return 880 * (1 + canvas.text_scale) / 2, len(self._new) * (card_height(canvas.text_scale) + ROW_GAP)

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        return self._scroller.rows(box, self._new, card_height(canvas.text_scale) + ROW_GAP, self._row)

    def _row(self, new: tuple[Profile, Badge], box: Box) -> Iterator[Widget]:
        profile, badge = self._people.get(new[0].id) or new[0], new[1]
        heading = tr("{name}: {badge}", name=profile.name, badge=badge.title())
        return badge_card(self.app, self._people, profile, badge, heading, box)
