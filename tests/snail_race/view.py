from functools import partial

from game.match.games import GAMES
from game.scenes.screens import Screens
from game.scenes.table.host import Heading
from game.scenes.table.view import Advice, Places, TableView
from game.ui.box import Box
from game.ui.motion import Beat
from game.ui.text import HEADING
from game.ui.widgets import Backdrop, Button, Image, Label, Panel
from tests.snail_race.rules import CREEP, DASH, LETTUCE


class RaceView(TableView):
    music = "menu"

    def show(self, state):
        self.race = state

    def script(self, event):
        self.race.places[event.seat] = event.to
        yield Beat(0.3)

    def places(self, area):
        top, below = area.inset(8).cut_top(48, 8)
        return Places(top.cut_right(146)[0], top.cut_left(250)[0], below.cut_right(320)[0])

    def widgets(self, canvas, area):
        heading, track = area.inset(8).cut_top(48, 8)
        buttons, track = track.cut_bottom(56, 8)
        yield Backdrop("title/backdrop")
        yield Label(heading.inset(270, 0), self.host.heading().title, HEADING)
        for seat, place, lane in zip(self.host.seen.seats, self.race.places, track.rows(3, 8), strict=False):
            yield Panel(lane)
            spot = Box.around(lane.at((place + 4) / (LETTUCE + 8), 0.5), 100)
            yield Image(spot, GAMES["snails"].character_art(seat.character))
        for move, box in zip((CREEP, DASH), buttons.centred(400, 56).columns(2, 8), strict=True):
            yield Button(move, box, partial(self.host.attempt, move), move.text.title())

    def heading(self):
        return Heading("Racing", "ui/icons/rush", self.race.turn, self.names[self.race.turn])

    def log_line(self, event):
        return f"{self.names[event.seat]} is at {event.to}."

    def advice(self, hint):
        return Advice("This is the quickest way.")

    def next_target(self, action):
        return action


SCREENS = Screens(table=RaceView)
