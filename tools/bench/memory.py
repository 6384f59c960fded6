"""Whether memory grows over a long evening. It is the resident memory of the game and its workers."""

import time
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

from game.assets.sprites import WORKER_IDLE_SECONDS
from game.bots.interface import Level
from game.games import GAMES
from game.match.games import BASE_MODE
from game.scenes.play import start_game
from game.scenes.table.board import BoardScene
from game.studio.new_game import deal_seats, new_record
from game.ui.app import App
from game.ui.settings import Settings
from tools.bench.figure import Figure
from tools.bench.playing import opened, our_processes, play_frame, settle
from tools.bench.rig import SIZES, display

GAME_COUNT = 20
RESIZED_GAMES, RESIZES_A_GAME = range(10, 20), 10
SEATS: list[Level | None] = [None, "easy", "easy", "easy"]
SIZE = SIZES["1080p"]
MOST_MEGABYTES = 300
FRAMES_A_READING = 25


def measure() -> Iterator[Figure]:
    with display(), opened(Settings(window_size=SIZE, speed="instant")) as app:
        readings = [_play(app, game, seed) for seed, game in enumerate(islice(cycle(GAMES), GAME_COUNT))]
    after, during = zip(*readings, strict=True)
    # The last game of each kind counts, since the two hold different pictures.
    yield Figure("Memory after 20 games and 100 resizes", max(after[-len(GAMES) :]), after[0], "MB", 1.1)
    yield Figure("Memory during any of those games", max(during), MOST_MEGABYTES, "MB", 1)


def _play(app: App, game: str, seed: int) -> tuple[float, float]:
    """The megabytes in use once the game is over, and the most that were while it was played."""
    start_game(app, new_record(app.pack, game, deal_seats(game, SEATS, seed), BASE_MODE, seed))
    board, random = app.scene, Random(seed)
    assert isinstance(board, BoardScene)
    settle(app)
    if seed in RESIZED_GAMES:
        sizes = [(random.randint(1024, SIZE[0]), random.randint(600, SIZE[1])) for _ in range(RESIZES_A_GAME)]
        for size in (*sizes[1:], SIZE):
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
    if seed == 0 or seed >= GAME_COUNT - len(GAMES):
        _rest(app)
    return _megabytes(), most


def _rest(app: App) -> None:
    """Until the worker that draws pictures has left. Otherwise luck would decide whether it is counted."""
    calm_since = time.monotonic()
    while time.monotonic() < calm_since + WORKER_IDLE_SECONDS + 1:
        app.next_frame()
        if app.screen.changing:
            calm_since = time.monotonic()


def _megabytes() -> float:
    return float(sum(process.memory_info().rss for process in our_processes()) / 1e6)
