"""The album at set-up: its people, each one press from a seat, and how to make the game even."""

from collections.abc import Iterator
from functools import partial

from game.album.advice import table_advice
from game.album.album import last_album
from game.album.people import Profile
from game.language import tr
from game.scenes.overlays.person_picker import PersonButton, PersonPicker
from game.scenes.people import change, open_people
from game.scenes.setup.lineup import MOST_LEVELS_AHEAD, Lineup
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import NAME
from game.ui.widgets import Button, Widget

FACE_WIDTH, LONGEST_NAME, MORE_WIDTH, GAP = 64, 150, 100, 6


class KnownPeople:
    def __init__(self, app: App, lineup: Lineup) -> None:
        self._app, self._lineup = app, lineup
        self._people, self._album = open_people(app), last_album()

    @property
    def anybody(self) -> bool:
        return bool(self._people.everybody)

    def advice(self) -> str:
        """Nothing unless every person at the table has a level."""
        lineup, levels = self._lineup, {}
        for player in lineup.players:
            if not player.bot:
                profile = self._people.named(player.name)
                level = self._album.standing(lineup.game.id, profile.id).level if profile else None
                if level is None:
                    return ""
                levels[player.name] = level
        return table_advice(lineup.game.id, levels, lineup.options, MOST_LEVELS_AHEAD)

    def welcome(self) -> None:
        """The names that were typed become profiles. The game starts even if they cannot be stored."""
        taken = {profile.character for profile in self._people.everybody}
        # Whoever must be given another face comes last, so as not to get that of a neighbour at this table.
        for player in sorted(self._lineup.players, key=lambda player: player.character in taken):
            if not player.bot:
                change(self._app, partial(self._people.welcome, player.name, player.character))

    def widgets(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        """Those who play most come first."""
        game = self._lineup.game.id
        people = sorted(self._people.everybody, key=lambda each: -self._album.standing(game, each.id).games)
        widths = [FACE_WIDTH + min(canvas.text_width(each.name, NAME), LONGEST_NAME) for each in people]
        if sum(widths) + GAP * len(widths) > box.w:
            more, box = box.cut_right(MORE_WIDTH, GAP)
            ask = partial(PersonPicker, self._app, tr("Who is playing?"), people, self._seat)
            yield Button("more people", more, lambda: self._app.push(ask()), tr("More…"))
        for profile, width in zip(people, widths, strict=True):
            if width > box.w:
                return
            cell, box = box.cut_left(width, GAP)
            yield PersonButton(
                ("person", profile.id),
                cell,
                partial(self._seat, profile),
                profile=profile,
                on=bool(self._lineup.player_named(profile.name)),
                tip=tr("Press to join the table, and again to leave it."),
            )

    def _seat(self, profile: Profile) -> None:
        lineup = self._lineup
        if (player := lineup.player_named(profile.name)) is None:
            if not lineup.seat(profile.name):
                self._app.refuse(tr("Every seat is taken."))
        elif (
            len(lineup.players) > lineup.game.player_counts[0]
            and sum(not each.bot for each in lineup.players) > 1
        ):
            lineup.remove(player)
        else:
            player.name, player.levels_ahead = "", 0
        self._app.refresh()
