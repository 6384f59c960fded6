"""Giving a seat a gamepad of its own."""

from game.language import tr
from game.match.seats import Seat
from game.ui.app import App
from game.ui.box import Box
from game.ui.dialog import Answer, Question
from game.ui.intents import Intent, PadButton
from game.ui.widgets import Button


def own_gamepad_button(app: App, box: Box, seat: Seat) -> Button:
    tied = app.input.gamepads.tied

    def untie() -> None:
        tied.pop(seat.character, None)
        app.say(tr("Any gamepad can play for {name} again.", name=seat.name))

    id = "gamepad", seat.character
    if seat.character in tied:
        tip = tr("Let any gamepad play for {name}", name=seat.name)
        return Button(id, box, untie, icon="gamepad", tip=tip, on=True)
    tip = tr("Give {name} their own gamepad", name=seat.name)
    return Button(id, box, lambda: app.push(GamepadPrompt(app, seat)), icon="gamepad", tip=tip)


class GamepadPrompt(Question):
    raw_buttons = True

    def __init__(self, app: App, seat: Seat) -> None:
        text = tr("{name}, press a button on your gamepad. Then no other can play for you.", name=seat.name)
        super().__init__(app, tr("Which gamepad?"), text, [Answer(tr("Cancel"))])
        self._seat = seat

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PadButton):
            self.back()
            self.app.input.gamepads.tied[self._seat.character] = intent.pad
            self.app.say(tr("That gamepad is now {name}’s.", name=self._seat.name))
        else:
            super().handle(intent)
