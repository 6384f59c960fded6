"""Showing each saved file in whatever scene is open."""

import time
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING

from game import home
from game.assets.pack_files import open_pack
from game.assets.watcher import Watcher
from game.errors import BadInputError
from game.language import tr
from game.scenes.match_scene import current_match
from game.ui.app import App

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game.studio.origins import Follower, Renewal

LOOK_AT_ORIGINS_SECONDS = 0.25


class LivePack:
    def __init__(self, app: App) -> None:
        self.watcher: Watcher | None = None
        self._app = app
        self._follower: Follower | None = None
        self._look: Future[Renewal | None] | None = None
        self._next_look = 0.0
        app.each_frame.append(self._follow)

    def close(self) -> None:
        if self.watcher:
            self.watcher.close()

    def _follow(self) -> None:
        pack = self._app.chosen_pack
        if self.watcher and self.watcher.pack is pack:
            saved = self.watcher.take()
            if pack.source and pack.source in saved:
                self._reopen(pack.source)
            elif saved:
                self._reload(saved)
            elif pack.own:
                self._follow_origins(pack.own.root)
        elif self.watcher or not self._app.screen.waiting:  # The first picture comes first.
            self.close()
            self.watcher = Watcher(pack)

    def _follow_origins(self, root: Path) -> None:
        """What it writes into `art/`, the watcher sees like any other save."""
        if self._look is None and time.monotonic() > self._next_look:
            self._next_look = time.monotonic() + LOOK_AT_ORIGINS_SECONDS
            if home.origins_file().exists():
                from game.studio.job import Job  # Only an artist needs these.
                from game.studio.origins import Follower

                follower = (
                    self._follower if self._follower and self._follower.root == root else Follower(root)
                )
                self._follower, self._look = follower, Job(lambda job: follower.look()).outcome
        elif self._look and self._look.done():
            look, self._look = self._look, None
            try:
                if renewal := look.result():
                    renewal.apply()
                    self._app.use_pack(self._app.pack)
                    self._app.say(tr("{name} changed.", name=renewal.arrival.source.name))
            except BadInputError as error:
                self._app.say(tr("{problem}\nThe last good version stays in use.", problem=error))

    def _reopen(self, source: Path) -> None:
        app = self._app
        try:
            pack = open_pack(source)
        except BadInputError as error:
            app.say(tr("{problem}\nThe last good version stays in use.", problem=error))
            return
        shown = app.pack if app.comparing else pack
        app.chosen_pack = pack
        app.say(tr("{name} changed.", name=source.name))
        app.use_pack(shown)

    def _reload(self, saved: set[Path]) -> None:
        # The menu has no need of the rules or the map readers.
        from game.studio.edited_files import READ_SUFFIXES, news_of
        from game.studio.tiled_copies import is_for_tiled, show_in_tiled
        from game.studio.workshop import is_editable

        app = self._app
        before = _readable_files(app, READ_SUFFIXES)
        for pack in {app.pack, app.chosen_pack}:
            pack.rescan()
        after = _readable_files(app, READ_SUFFIXES)
        # A folder that is moved in or out reports only itself, and an editor's own files do not count.
        news = filterfalse(is_for_tiled, (saved & after) | (before ^ after))
        if changed := sorted(news, key=lambda path: (path not in after, path)):
            app.use_pack(app.pack)
            app.say(news_of(changed, app.chosen_pack, current_match(app)))
            if is_editable(app.chosen_pack) and any("art" in map(str.lower, path.parts) for path in changed):
                show_in_tiled(app.chosen_pack.folders[0].root)


def _readable_files(app: App, suffixes: set[str]) -> set[Path]:
    lists = (paths for folder in app.chosen_pack.folders for paths in folder.files.values())
    return {path for paths in lists for path in paths if path.suffix.lower() in suffixes}
