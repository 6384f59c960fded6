import pytest

from game.scenes.studio import desktop


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What was handed to the desktop's file manager or browser."""
    paths = []
    monkeypatch.setattr(desktop, "_open", paths.append)
    return paths


@pytest.fixture
def folder(tmp_path):
    """A pack with nothing in it yet."""
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"
