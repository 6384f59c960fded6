"""Whether memory grows over a long evening. It is the resident memory of the game and its workers."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

from game.bots.interface import Level
from game.rules.games import BASE_MODE, GAMES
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
    totals, own = [sum(each) for each in readings], [each[0] for each in readings]
    # The last game of each kind counts, since the two hold different pictures.
    last = slice(-len(GAMES), None)
    yield Figure("Memory after 20 games and 100 resizes", max(totals[last]), totals[0], "MB", 1.1)
    yield Figure("The same, without the workers", max(own[last]), own[0], "MB", 1.1)
    yield Figure("Memory after any of those games", max(totals), MOST_MEGABYTES, "MB", 1)


def _play(app: App, game: str, seed: int) -> list[float]:
    """Each process's megabytes near the game's end, while its bots still have a worker."""
    start_game(app, new_record(app.pack, game, deal_seats(game, SEATS, seed), BASE_MODE, seed))
    board, random = app.scene, Random(seed)
    assert isinstance(board, BoardScene)
    settle(app)
    if seed in RESIZED_GAMES:
        sizes = [(random.randint(1024, SIZE[0]), random.randint(600, SIZE[1])) for _ in range(RESIZES_A_GAME)]
        for size in (*sizes[1:], SIZE):
            app.window.resize(size)
            settle(app)
    used: list[float] = []
    for frame in count():
        if app.scene is not board:
            break
        if frame % FRAMES_A_READING == 0:
            used = [process.memory_info().rss / 1e6 for process in our_processes()]
        play_frame(app)
    settle(app)
    return used
