"""Whether the album opens as quickly after years of play as after a month."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from msgspec.structs import asdict, replace

import game.games  # noqa: F401 - registers them
from game.album import index
from game.album.entry import entry_of, fingerprint
from game.assets.pack import Pack
from game.match.autoplay import play_to_end
from game.match.games import BASE_MODE, GAMES
from game.match.match import Match
from game.match.record import Record, encode_record
from game.match.save_files import saves_folder
from game.match.save_stamp import SaveStamp
from game.scenes import on_demand
from game.studio.new_game import deal_seats, new_record
from game.ui.app import App
from game.ui.settings import Settings
from tools.bench.figure import Figure
from tools.bench.playing import opened, settle
from tools.bench.rig import display, milliseconds

MANY, FEW, TURNS = 5000, 50, 7
NAMES = "Ann", "Ben", "Cy", "Dot", "Eve"


def measure() -> Iterator[Figure]:
    records = [_played(game, seed) for game in GAMES for seed in range(len(NAMES))]
    homes = {count: Path(os.environ["HARVEST_TABLE_HOME"], str(count)) for count in (MANY, FEW)}
    for count, home in homes.items():
        os.environ["HARVEST_TABLE_HOME"] = str(home)
        _fill(records, count)
    with display(), opened(Settings(reduced_motion=True)) as app:
        turns = [[_opening(app, home) for home in homes.values()] for _ in range(TURNS + 1)]
    ours, baseline = map(median, zip(*turns[1:], strict=True))  # The first turn imports and draws.
    yield Figure(f"Opening the album of {MANY:,} games, against {FEW}", ours, baseline, "ms", 3)


def _played(game: str, seed: int) -> Record:
    seats = deal_seats(game, [None, None, "easy"], seed)
    seats[:2] = [replace(seat, name=NAMES[seed - number]) for number, seat in enumerate(seats[:2])]
    return play_to_end(Match(new_record(Pack(), game, seats, BASE_MODE, seed))).record()


def _fill(records: list[Record], count: int) -> None:
    """The games repeat under other seeds, so their index is written here, not found by replaying each."""
    (saves_folder() / "finished").mkdir(parents=True)
    entries, indexed = [entry_of(record, SaveStamp.new(0)) for record in records], {}
    for number in range(count):
        record, entry = replace(records[number % len(records)], seed=number), entries[number % len(records)]
        assert entry is not None
        name, stamp = f"finished/{number}.json", SaveStamp.new(0)
        (path := saves_folder() / name).write_bytes(encode_record(record, **asdict(stamp)))
        entry = replace(entry, stamp=stamp, fingerprint=fingerprint(record), file=name)
        indexed[name] = index.Indexed(path.stat().st_mtime, path.stat().st_size, entry)
    index.store("index", indexed)
    album = index.update(seconds=0).album
    assert album is not None, "a file was not in the index"
    assert len(album.entries()) == count


def _opening(app: App, home: Path) -> float:
    def open_album() -> None:
        on_demand.album(app)
        settle(app)

    os.environ["HARVEST_TABLE_HOME"] = str(home)
    taken = milliseconds(open_album)
    app.unwind()
    settle(app)
    return taken
