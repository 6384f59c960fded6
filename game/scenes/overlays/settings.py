"""The player's preferences. Each takes effect, and is stored, as it is changed."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from game.language import Message, tr, tr_as
from game.scenes.overlays.controls import ControlsDialog
from game.scenes.overlays.language_picker import language_button
from game.scenes.overlays.speech import choose_speech
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import RIGHT, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.settings import SpeechMode
from game.ui.text import LABEL
from game.ui.value_widgets import Slider, chooser
from game.ui.widgets import Button, Image, Label, Panel, Widget
from game.ui.window import LAYOUT_SIZE, SMALLEST_SIZE, fits

TEXT_SCALES = 1.0, 1.15, 1.3, 1.5
WINDOW_SIZES = SMALLEST_SIZE, LAYOUT_SIZE, (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160)

T = TypeVar("T")


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, Message("Settings"))

    def size(self, canvas: Canvas) -> Point:
        """It does not grow with the text, so the size buttons stay under the pointer as they are tried."""
        return 940, 640

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        scales = {scale: _percent(scale) for scale in TEXT_SCALES}
        speeds = {
            "slow": tr("Slow"),
            "normal": tr_as("speed", "Normal"),
            "fast": tr("Fast"),
            "instant": tr("Instant"),
        }
        motions = {False: tr("Lively"), True: tr("Reduced")}
        screens = {False: tr("Window"), True: tr("Fullscreen")}
        throws = {False: tr("I throw them"), True: tr("They roll by themselves")}
        rows: list[tuple[str, str, Callable[[str, Box], Iterator[Widget]]]] = [
            ("sound", tr("Sound effects"), partial(self._volume, "effects_volume")),
            ("music", tr("Music"), partial(self._volume, "music_volume")),
            ("speech", tr("Voice"), self._speech),
            ("bicycle", tr("Speed"), partial(self._options, "speed", speeds)),
            ("sparkle", tr("Motion"), partial(self._options, "reduced_motion", motions)),
            ("shuffle", tr("Dice"), partial(self._options, "dice_roll_themselves", throws)),
            ("help", tr("Notes on rules"), self._notes),
            ("magnifier", tr("Text size"), partial(self._options, "text_scale", scales)),
            ("eye", tr("Screen"), partial(self._options, "fullscreen", screens)),
            ("house", tr("Window size"), self._window_sizes),
        ]
        footer, body = box.cut_bottom(BUTTON_HEIGHT, 14)
        for (icon, name, control), row in zip(rows, body.rows(len(rows), 6), strict=True):
            picture, rest = row.inset(12, 7).cut_left(44, 12)
            label, rest = rest.cut_left(210, 8)
            yield Panel(row, "ui/inset")
            yield Image(picture, f"ui/icons/{icon}")
            yield Label(label, name, LABEL.sized(21))
            yield from control(name, rest)
        language, controls, done = footer.columns(3, 14)
        yield language_button(self.app, language)
        yield Button(
            "controls",
            controls,
            lambda: self.app.push(ControlsDialog(self.app)),
            tr("Keys and gamepads"),
            icon="gamepad",
        )
        yield Button("done", done, self.back, tr("Done"), primary=True)

    def _volume(self, setting: str, name: str, box: Box) -> Iterator[Widget]:
        def change(volume: float) -> None:
            self._set(setting, volume)
            if setting == "effects_volume":
                self.app.audio.play("coin")

        volume = getattr(self.app.settings, setting)
        figure, track = box.cut_right(96)
        yield Panel(box, "ui/field")
        yield Slider(setting, track, value=volume, on_change=change, name=name)
        yield Label(figure.cut_right(14)[1], _percent(volume), LABEL, RIGHT)

    def _options(self, setting: str, labels: Mapping[T, str], name: str, box: Box) -> Iterator[Widget]:
        return self._choices(
            setting, labels, name, box, getattr(self.app.settings, setting), partial(self._set, setting)
        )

    def _speech(self, name: str, box: Box) -> Iterator[Widget]:
        modes: dict[SpeechMode, str] = {
            "off": tr("Off"),
            "aloud": tr("Read aloud"),
            "full": tr("Full speech"),
        }
        return self._choices(
            "speech", modes, name, box, self.app.voice.mode, partial(choose_speech, self.app)
        )

    def _choices(
        self, setting: str, labels: Mapping[T, str], name: str, box: Box, now: T, choose: Callable[[T], None]
    ) -> Iterator[Widget]:
        for (value, label), cell in zip(labels.items(), box.columns(len(labels), 8), strict=True):
            chosen = value == now
            spoken = tr("{setting}: {choice}", setting=name, choice=label)
            yield Button(
                (setting, value),
                cell,
                partial(choose, value),
                label,
                name=spoken,
                on=chosen,
                icon="check" if chosen else None,
            )

    def _notes(self, name: str, box: Box) -> Iterator[Widget]:
        again, box = box.cut_right(box.w * 0.44, 8)
        yield from self._options("notes", {True: tr("On"), False: tr("Off")}, name, box)
        refusal = None if self.app.settings.notes_seen else tr("Every note is still to come.")
        forget = partial(self._set, "notes_seen", {})
        yield Button("notes again", again, forget, tr("Show them all again"), refusal=refusal)

    def _window_sizes(self, name: str, box: Box) -> Iterator[Widget]:
        current, desktops = self.app.settings.window_size, self.app.window.desktops
        fitting = [size for size in WINDOW_SIZES if any(fits(size, desktop) for desktop in desktops)]
        labels = {(w, h): f"{w} × {h}" for w, h in sorted({*fitting, current})}
        yield chooser("window_size", box, labels, current, self._resize, name=name)

    def _resize(self, size: tuple[int, int]) -> None:
        self.app.settings.window_size = size
        self._set("fullscreen", False)
        self.app.window.resize(size)

    def _set(self, setting: str, value: object) -> None:
        setattr(self.app.settings, setting, value)
        self.app.settings_changed()


def _percent(share: float) -> str:
    return tr("{percent}%", percent=round(share * 100))
