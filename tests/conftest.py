import os

import pytest
from hypothesis import settings

import game.games  # noqa: F401 - registers them
from game.assets import picture_cache
from game.language import Language, use_language
from game.ui.speech import system_voice
from game.ui.speech.voice import Printer

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

pytest_plugins = ["tests.scene_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A per-user folder of the test's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HARVEST_TABLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def quiet(monkeypatch):
    """A test that turns speech on must not reach this computer's voice."""
    monkeypatch.setattr(system_voice, "SystemVoice", Printer)


@pytest.fixture(autouse=True)
def english_again():
    yield
    use_language(Language())


@pytest.fixture(autouse=True, scope="session")
def lasting_picture_cache(pytestconfig, tmp_path_factory):
    """Pictures are keyed by their content, so all tests can share them, and the next run too."""
    cache = getattr(pytestconfig, "cache", None)
    folder = cache.mkdir("pictures") if cache else tmp_path_factory.mktemp("pictures")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(picture_cache, "folder", lambda: folder)
        yield


def pytest_addoption(parser):
    parser.addoption("--random-events", type=int, default=1500, help="how much random input each game gets")
    parser.addoption("--random-seed", type=int, default=1, help="which random input")
