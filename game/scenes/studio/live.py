"""Showing each saved file in whatever scene is open."""

from pathlib import Path

from game.assets.pack_files import open_pack
from game.assets.watcher import Watcher
from game.errors import BadInputError
from game.language import tr
from game.scenes.match_scene import current_match
from game.ui.app import App


class LivePack:
    def __init__(self, app: App) -> None:
        self.watcher: Watcher | None = None
        self._app = app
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
        elif self.watcher or not self._app.screen.waiting:  # The first picture comes first.
            self.close()
            self.watcher = Watcher(pack)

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

        app = self._app
        before = _readable_files(app, READ_SUFFIXES)
        for pack in {app.pack, app.chosen_pack}:
            pack.rescan()
        after = _readable_files(app, READ_SUFFIXES)
        # A folder that is moved in or out reports only itself, and an editor's own files do not count.
        if changed := sorted((saved & after) | (before ^ after), key=lambda path: (path not in after, path)):
            said = app.message or ""
            app.use_pack(app.pack)
            if str(changed[0]) not in said:  # The gallery has said more about a file that it put there.
                app.say(news_of(changed, app.chosen_pack, current_match(app)))


def _readable_files(app: App, suffixes: set[str]) -> set[Path]:
    lists = (paths for folder in app.chosen_pack.folders for paths in folder.files.values())
    return {path for paths in lists for path in paths if path.suffix.lower() in suffixes}
