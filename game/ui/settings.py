"""The player's preferences, and the file that remembers them."""

import itertools
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from game import home
from game.bots.interface import Level
from game.drafts import drafted, moved
from game.errors import BadInputError
from game.language import tr
from game.text_files import decoded_text

Speed = Literal["slow", "normal", "fast", "instant"]
SpeechMode = Literal["off", "aloud", "full"]
Volume = Annotated[float, Meta(ge=0, le=1)]
Length = Annotated[int, Meta(ge=100, le=16384)]

PACES: dict[Speed, float] = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": float("inf")}
MAX_BYTES = 64 * 1024


class RememberedSeat(Struct):
    name: str
    character: str
    bot: Level | None = None
    levels_ahead: int = 0
    """The head start."""


class RememberedTable(Struct):
    seats: list[RememberedSeat]
    mode: str = "base"
    options: dict[str, int | bool] = field(default_factory=dict)


class Settings(Struct):
    format: Literal[1] = 1
    effects_volume: Volume = 0.9
    music_volume: Volume = 0.6
    speed: Speed = "normal"
    reduced_motion: bool = False
    dice_roll_themselves: bool = False
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[Length, Length] = (1280, 720)
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    speech: SpeechMode = "off"
    keys: dict[str, str] = field(default_factory=dict)
    """Only the commands whose key is not the default."""
    buttons: dict[str, str] = field(default_factory=dict)
    """The same for gamepads."""
    tables: dict[str, RememberedTable] = field(default_factory=dict)
    """The last players of each game."""
    tutorial_chapters: dict[str, Annotated[int, Meta(ge=0)]] = field(default_factory=dict)
    """The id of the chapter at which each game's tutorial resumes."""
    notes: bool = True
    """Whether each rule explains itself when it first matters."""
    notes_seen: dict[str, list[str]] = field(default_factory=dict)
    """By game."""
    pack: str | None = None
    language: str | None = None
    """None follows the system."""


def settings_path() -> Path:
    return home.data_folder() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a sentence for the player if the file could not be used."""
    path = settings_path()
    try:
        with path.open("rb") as file:
            text = decoded_text(file.read(MAX_BYTES))
        return msgspec.json.decode(text, type=Settings), None
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except (OSError, ValueError, RecursionError) as error:
        notice = tr(
            "{file} could not be read ({cause}), so the defaults are in use. The file is kept as {kept}.",
            file=path.name,
            cause=error,
            kept=_set_aside(path),
        )
        return Settings(), notice


def save_settings(settings: Settings) -> None:
    path = settings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with drafted(path) as draft:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise BadInputError(
            tr("The settings could not be stored in {path}: {cause}.", path=path, cause=error.strerror)
        ) from error


def _set_aside(path: Path) -> Path:
    """Where the damaged file is now."""
    names = (path.with_name(f"settings-damaged-{number}.json") for number in itertools.count(1))
    try:
        return moved(path, next(name for name in names if not name.exists()))
    except OSError:
        return path
