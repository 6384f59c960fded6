import pygame
import pytest

from game.assets.pack import Pack
from game.scenes.launch import open_app
from game.studio.new_game import deal_seats, new_record
from game.ui.settings import Settings, save_settings
from tests.scenes.player import Player


@pytest.fixture
def launch():
    """Opens the program as `play` or the bare command would, and returns its player."""
    apps = []

    def launch(record=None, device="mouse", pack=None, stored_settings=False, blocking=True, **settings):
        if not stored_settings:
            save_settings(Settings(**{"speed": "instant", "notes": False, **settings}))
        apps.append(open_app(pack or Pack(), record, blocking=blocking))
        pygame.event.clear()
        return Player(apps[-1], device)

    yield launch
    for app in apps:
        app.close()


@pytest.fixture
def sit_down(launch):
    """Opens a new game. A seat is None for a person, or a bot's level."""

    def sit_down(game, seats, mode="base", seed=1, **options):
        return launch(new_record(Pack(), game, deal_seats(game, seats, seed), mode, seed), **options)

    return sit_down
