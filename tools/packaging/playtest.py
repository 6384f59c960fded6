"""Installs a build in a scratch folder, runs its commands, and plays it with real clicks.

It needs Linux with Xvfb, openbox and xdotool, and wine for the Windows archive.
"""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
import pygame

from game import __version__
from game.assets.pack import Pack
from game.games import GAMES
from game.match.games import BASE_MODE
from game.match.match import Match
from game.match.progress import standings
from game.match.record import Record, encode_record, read_record
from game.scenes.launch import open_app
from game.scenes.scoring.scene import ScoringScene
from game.studio.new_game import deal_seats, new_record
from game.ui.settings import Settings, Speed
from tools.packaging.desktop import PATIENCE_SECONDS, Desktop, PlaytestError, open_desktop
from tools.packaging.installed import Installed
from tools.packaging.twin import Twins

OPENING_MOVES, MOST_MOVES = 6, 2000
SEED = 1
SHORT_GAMES: dict[str, dict[str, Any]] = {"hoppers": {"days": 1}, "bunny": {"goal": 8}}


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise PlaytestError(otherwise)


def seeded_game(game: str, whole: bool) -> Record:
    options = {} if whole else SHORT_GAMES.get(game, {})
    return new_record(Pack(), game, deal_seats(game, [None, "normal"], SEED), BASE_MODE, SEED, **options)


class Playtest:
    def __init__(self, program: Installed, desktop: Desktop, twin_home: Path, pictures: Path) -> None:
        self._program = program
        self._desktop = desktop
        self._homes = program.home, twin_home
        self._pictures = pictures

    def commands(self) -> str:
        output = self._program.output
        expect(__version__ in output("--version"), "--version does not give the version")
        expect("nothing.json" in output("replay", "nothing.json", status=1), "a missing file is not named")
        for game in GAMES:
            text = output("simulate", game, "--seats", "easy,random", "--games", "4", "--jobs", "2", "--json")
            expect(json.loads(text)["games"] == 4, f"simulate printed {text}")
        output("new-pack", "pâque")
        output("check", "pâque")
        output("print", "sheets", "--pack", "pâque")
        expect(any(self._program.elsewhere.glob("sheets/*.pdf")), "print writes no sheets")
        return "--version, simulate, new-pack, check and print work, and bad input is named"

    def set_up(self, game: str) -> str:
        self._put_on_shelf(None)
        with self._opened("normal") as (twins, _):
            twins.press(game)
            twins.press("start")
            twins.confirm_until_saved()
        width, height = self._desktop.window_size
        return f"{game}: two clicks start a new game, which saves itself, in {width}x{height} pixels"

    def opening(self, game: str, whole: bool) -> str:
        """Seeded, so that a failure can be repeated; only a save can bring a seed through the menu."""
        self._put_on_shelf(seeded_game(game, whole))
        with self._opened("normal") as (twins, _):
            twins.press("continue")
            twins.play(OPENING_MOVES)
            expect(len(self._program.processes()) > 1, "the bot has no process of its own")
            expect(len(self._desktop.windows()) == 1, "there is a second window")
            twins.look_alike("the board").save(self._pictures / f"{game}-board.png")
        return f"{game}: {OPENING_MOVES} moves against a bot, then SIGKILL, which no process outlives"

    def ending(self, game: str) -> str:
        """Takes up the game that `opening` left."""
        with self._opened("instant") as (twins, process):
            twins.press("continue")
            twins.play(MOST_MOVES)
            expect(isinstance(twins.app.scene, ScoringScene), "the game does not end")
            twins.look_alike("the ceremony").save(self._pictures / f"{game}-ceremony.png")
            self._desktop.key("alt+F4")
            expect(process.wait(PATIENCE_SECONDS) == 0, "closing the window ends in an error")
        [save] = self._program.home.glob("saves/finished/*.json")
        result = standings(Match(read_record(save)))
        expect(self._program.output("replay", str(save)).strip() == result, "replay gives another result")
        return f"{result.splitlines()[0]}, by {twins.clicks} clicks; replay agrees"

    def own_folder(self) -> str:
        missing = self._program.missing_assets()
        expect(not missing, f"it lacks {missing}")
        changed = self._program.changed_files()
        expect(not changed, f"it changed {changed}")
        return "it carries every asset, and wrote nothing to its own folder"

    def _put_on_shelf(self, record: Record | None) -> None:
        """As the only save of both."""
        for home in self._homes:
            playing = home / "saves" / "playing"
            if playing.exists():
                shutil.rmtree(playing.parent)
            playing.mkdir(parents=True)
            if record:
                (playing / "seeded.json").write_bytes(encode_record(record))

    @contextmanager
    def _opened(self, speed: Speed) -> Iterator[tuple[Twins, subprocess.Popen[bytes]]]:
        """Both at the menu. With less motion, the two pictures can be compared."""
        both = Settings(speed=speed, reduced_motion=True), Settings(speed="instant", reduced_motion=True)
        for home, settings in zip(self._homes, both, strict=True):
            (home / "settings.json").write_bytes(msgspec.json.encode(settings))
        with self._program.opened() as process, closing(open_app(Pack(), None, blocking=True)) as app:
            try:
                twins = Twins(app, self._desktop, process, self._program.home / "saves")
                twins.look_alike("the menu").save(self._pictures / "menu.png")
                yield twins, process
            except PlaytestError:
                self._desktop.picture().save(self._pictures / "failure.png")
                pygame.image.save(app.window.surface, self._pictures / "failure-twin.png")
                raise


def run(args: argparse.Namespace) -> Iterator[str]:
    args.pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="playtest-") as scratch, open_desktop(args.screen) as desktop:
        twin_home = Path(scratch, "twin")
        os.environ.update(HARVEST_TABLE_HOME=str(twin_home), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        playtest = Playtest(
            Installed(args.source, Path(scratch), desktop.display), desktop, twin_home, args.pictures
        )
        yield playtest.commands()
        for game in args.game or GAMES:
            yield playtest.set_up(game)
            yield playtest.opening(game, args.whole)
            if not args.quick:
                yield playtest.ending(game)
        yield playtest.own_folder()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.packaging.playtest", description=__doc__)
    parser.add_argument("source", help="an archive from `run.py build`, a wheel, or a git+file:// URL")
    parser.add_argument("--game", action="append", choices=list(GAMES), help="default: each of them")
    parser.add_argument("--quick", action="store_true", help="only the first moves of each game")
    parser.add_argument("--whole", action="store_true", help="games of the usual length, not short ones")
    parser.add_argument("--screen", default="1600x900", help="in pixels; default: %(default)s")
    parser.add_argument("--pictures", type=Path, default=Path("build/playtest"), help="default: %(default)s")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("playtest: stopped"))  # So that it still cleans up.
    try:
        for line in run(args):
            print(f"playtest: {line}", flush=True)
    except (PlaytestError, subprocess.SubprocessError) as error:
        sys.exit(f"playtest: {error} (pictures: {args.pictures})")


if __name__ == "__main__":
    main()
