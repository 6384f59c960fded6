import errno
import subprocess
import sys
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from game.errors import BadInputError
from game.ui.settings import (
    RememberedSeat,
    RememberedTable,
    Settings,
    load_settings,
    save_settings,
    settings_path,
)

SAMPLE = (Path(__file__).parent / "settings" / "format-1.json").read_text(encoding="utf-8")
SEATS = [RememberedSeat("Zoë", "fig"), RememberedSeat("", "pip", "hard")]
SAMPLE_SETTINGS = Settings(
    effects_volume=0.5,
    music_volume=0.25,
    speed="fast",
    reduced_motion=True,
    window_size=(1600, 900),
    text_scale=1.3,
    keys={"undo": "u"},
    tables={"hoppers": RememberedTable(SEATS, "tadpole")},
    tutorial_chapters={"bunny": 2},
)
DAMAGE = {
    "empty": b"",
    "cut short": SAMPLE[:90].encode(),
    "binary": bytes(range(256)),
    "a list": b"[]",
    "newer": b'{"format": 2}',
    "too loud": b'{"music_volume": 7}',
    "no window": b'{"window_size": [0, 0]}',
    "keys as numbers": b'{"keys": {"up": 3}}',
    "unknown bot": b'{"tables": {"bunny": {"seats": [{"name": "", "character": "", "bot": "wise"}]}}}',
    "nested": b'{"x":' + b"[" * 50_000,
    "huge": b'{"pack": "' + b"a" * 1_000_000 + b'"}',
}


def store(content):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_format_1_reads_the_same_however_an_editor_saved_it(encoding, newline):
    store(SAMPLE.replace("\n", newline).encode(encoding))
    assert load_settings() == (SAMPLE_SETTINGS, None)


def test_with_no_file_the_defaults_are_used_without_a_word():
    assert load_settings() == (Settings(), None)


@pytest.mark.parametrize("content", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_gives_the_defaults_and_is_kept_aside(home, content):
    store(content)
    settings, notice = load_settings()
    save_settings(settings)
    assert settings == Settings()
    assert str(home / "settings-damaged-1.json") in notice
    assert (home / "settings-damaged-1.json").read_bytes() == content


def test_a_second_damaged_file_does_not_replace_the_first(home):
    for content in b"one", b"two":
        store(content)
        load_settings()
    assert [path.read_bytes() for path in sorted(home.iterdir())] == [b"one", b"two"]


def test_a_failed_write_keeps_the_old_file_and_leaves_no_litter(home, monkeypatch):
    def fill_the_disk(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    save_settings(SAMPLE_SETTINGS)
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(BadInputError, match="No space left"):
        save_settings(Settings())
    assert list(home.iterdir()) == [settings_path()]
    assert load_settings() == (SAMPLE_SETTINGS, None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows may refuse to replace a file in use")
def test_two_copies_that_store_at_once_leave_one_whole_file(home):
    script = "from game.ui.settings import *\nfor _ in range(200): save_settings(Settings(speed={!r}))"
    root = Path(__file__).parents[2]
    copies = [
        subprocess.Popen([sys.executable, "-c", script.format(speed)], cwd=root) for speed in ("slow", "fast")
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert list(home.iterdir()) == [settings_path()]
    assert load_settings() in [(Settings(speed="slow"), None), (Settings(speed="fast"), None)]


@pytest.mark.parametrize(("refusals", "stored"), [(5, True), (1000, False)])
def test_a_file_that_a_scanner_holds_is_waited_for_about_a_second(monkeypatch, refusals, stored):
    waits, replace = [], Path.replace

    def held(source, target):
        if len(waits) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", waits.append)
    with nullcontext() if stored else pytest.raises(BadInputError, match="Access is denied"):
        save_settings(SAMPLE_SETTINGS)
    assert settings_path().exists() == stored
    assert sum(waits) == pytest.approx(0.25 if stored else 1)
