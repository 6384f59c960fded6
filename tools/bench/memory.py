"""Whether memory grows over a long evening."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

from game.bots.interface import Level
from game.games import GAMES
from game.match.games import BASE_MODE
from game.scenes.play import start_game
from game.studio.new_game import deal_seats, new_record
from game.ui.app import App
from game.ui.settings import Settings
from tools.bench.figure import Figure
from tools.bench.playing import opened, our_processes, play_frame, settle
from tools.bench.rig import SIZES, display

GAME_COUNT = 20
SEATS: list[Level | None] = [None, "easy", "easy", "easy"]
SIZE = SIZES["1080p"]
MOST_MEGABYTES = 300
NO_GROWTH = 1.03
"""Readings differ by this much with the pictures that happen to be kept."""
FRAMES_A_READING = 25


def measure() -> Iterator[Figure]:
    with display(), opened(Settings(window_size=SIZE, speed="instant")) as app:
        most = [_play(app, game, seed) for seed, game in enumerate(islice(cycle(GAMES), GAME_COUNT))]
    yield Figure("Memory, the most in 20 games", max(most), MOST_MEGABYTES, "MB", 1)
    # The latest game of each kind counts, since they hold different pictures.
    at_10, at_20 = (max(most[end - len(GAMES) : end]) for end in (GAME_COUNT // 2, GAME_COUNT))
    yield Figure("Memory at game 20, against game 10", at_20, at_10, "MB", NO_GROWTH)


def _play(app: App, game: str, seed: int) -> float:
    """The most megabytes that were resident, with the workers', from a resize to the ceremony."""
    start_game(app, new_record(app.pack, game, deal_seats(game, SEATS, seed), BASE_MODE, seed))
    board, random = app.scene, Random(seed)
    for size in ((random.randint(1024, SIZE[0]), random.randint(600, SIZE[1])), SIZE):
        app.window.resize(size)
        settle(app)
    most = 0.0
    for frame in count():
        if app.scene is not board:
            break
        if frame % FRAMES_A_READING == 0:
            most = max(most, _megabytes())
        play_frame(app)
    settle(app)
    return max(most, _megabytes())


def _megabytes() -> float:
    return float(sum(process.memory_info().rss for process in our_processes()) / 1e6)
