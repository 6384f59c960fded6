"""What keeps frames short must not change the picture, or lose a game."""

import errno
import os
import threading
from contextlib import closing

import pygame
import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.match.games import GAMES
from game.match.record import read_record
from game.match.save_files import find_saves
from game.scenes.launch import open_app
from game.studio.late_game import late_game
from game.studio.new_game import deal_seats, new_record
from game.ui.settings import Settings, save_settings
from game.ui.widgets import Still

SMALL_WINDOW = 640, 360


def stamps_of(app):
    app.materials.begin_frame()
    canvas = app.canvas()
    app.scene.draw(canvas)
    return [(stamp.rect, stamp.alpha, stamp.surface) for stamp in canvas.stamps]


@pytest.mark.parametrize("game", GAMES)
def test_a_still_that_is_kept_looks_as_it_would_if_drawn_again(launch, game):
    late = late_game(Pack(), game, seed=1)
    bots = [replace(seat, bot="easy") for seat in late.seats]
    app = launch(replace(late, seats=bots), speed="normal", window_size=SMALL_WINDOW).app
    board, kept = app.scene, 0
    for _ in range(150):
        before = board.widgets
        app.advance(0.5)
        if app.scene is not board:
            break
        kept += sum(isinstance(widget, Still) and widget in before for widget in board.widgets)
        remembered = stamps_of(app)
        app.materials.begin_frame()  # A frame that recalls nothing forgets everything.
        assert stamps_of(app) == remembered
    assert kept > 100


@pytest.fixture
def table():
    """Opens a game of two people as a player would: nothing blocks."""
    save_settings(Settings(window_size=(644, 362), reduced_motion=True, speed="instant"))
    record = new_record(Pack(), "hoppers", deal_seats("hoppers", [None, None], 1), "base", 1)
    return lambda: closing(open_app(Pack(), record))


def test_the_music_is_silent_while_the_window_is_minimised(launch):
    player = launch()
    player.send(pygame.WINDOWMINIMIZED)
    assert not pygame.mixer.music.get_busy()
    player.send(pygame.WINDOWRESTORED)
    assert pygame.mixer.music.get_busy()


def play_one(board):
    board.attempt(GAMES[board.match.game].choose(board.match.state, "easy", 1))


def saved_actions():
    return [read_record(file.path).actions for file in find_saves()]


def test_a_slow_disk_holds_up_the_action_after_and_not_this_one(table, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(10))
    with table() as app:
        play_one(board := app.scene)
        assert saved_actions() == []
        threading.Timer(0.05, disk.set).start()
        play_one(board)
        assert len(saved_actions()[0]) >= 1
    assert saved_actions() == [board.match.record().actions]


def test_a_save_that_fails_in_the_background_reaches_the_player(table, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with table() as app:
        monkeypatch.setattr(os, "fsync", full_disk)
        play_one(app.scene)
        for _ in range(5000):
            app.scene.update(0)
            pygame.time.wait(0 if app.message else 1)
        assert "full" in app.message
