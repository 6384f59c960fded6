import os

import pytest
from hypothesis import settings

import game.games  # noqa: F401 - registers them

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

pytest_plugins = ["tests.scene_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A per-user folder of the test's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HARVEST_TABLE_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--random-events", type=int, default=2500, help="how much random input each game gets")
