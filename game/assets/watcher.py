"""Noticing, in a thread of its own, when a pack's files are saved."""

import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from game.assets.pack import FOLDERS, Pack, PackFolder, asset_key, is_litter

QUIET_MS = 60
"""A save is over when no file has changed for this long, so writing and then renaming count as one."""
LONGEST_BURST_MS = 400
LOOK_AT_SOURCE_MS = 200


class Watcher:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.ready = threading.Event()
        """Set once a save can no longer be missed."""
        self._saved: SimpleQueue[set[Path]] = SimpleQueue()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def take(self) -> set[Path]:
        """What was written, renamed or deleted since the last call. `pack.source` means the whole pack."""
        saved: set[Path] = set()
        while not self._saved.empty():
            saved |= self._saved.get()
        return saved

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            self._watch(polling=None)
        except (OSError, RuntimeError):
            # The system has run out of watches, or cannot watch this disk.
            self._watch(polling=True)

    def _watch(self, polling: bool | None) -> None:
        source = self._state_of_source()
        from watchfiles import watch  # Slower to import than the menu can afford.

        folders = [self.pack.default.root / name for name in FOLDERS]
        folders += [self.pack.own.root] if self.pack.own else []
        for changes in watch(
            *filter(Path.is_dir, folders),
            watch_filter=None,
            step=QUIET_MS,
            debounce=LONGEST_BURST_MS,
            rust_timeout=LOOK_AT_SOURCE_MS,
            yield_on_timeout=True,
            stop_event=self._stop,
            force_polling=polling,
            ignore_permission_denied=True,
        ):
            saved = {asset for _, path in changes if (asset := self._asset_at(Path(path)))}
            if not self.ready.is_set():
                saved.update(*map(_changed_since_scan, self.pack.folders))
                self.ready.set()
            if self.pack.source and source != (source := self._state_of_source()):
                saved.add(self.pack.source)
            if saved:
                self._saved.put(saved)

    def _asset_at(self, path: Path) -> Path | None:
        """The path as the pack spells it: some systems report it with its links resolved."""
        for folder in self.pack.folders:
            for root in (folder.root, folder.root.resolve()):
                parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
                if parts and asset_key(parts[0]) in FOLDERS and not any(map(is_litter, parts)):
                    return folder.root.joinpath(*parts)
        return None

    def _state_of_source(self) -> tuple[int, ...]:
        """Differs when a zip is saved again, or a folder is swapped for another, which no watch survives."""
        if self.pack.source is None:
            return ()
        try:
            status = self.pack.source.stat()
        except OSError:
            return ()
        return (status.st_ino,) if self.pack.source.is_dir() else (status.st_mtime_ns, status.st_size)


def _changed_since_scan(folder: PackFolder) -> set[Path]:
    """What happened while the game was still starting, and nothing was watching."""
    then, now = (
        {path for paths in each.files.values() for path in paths}
        for each in (folder, PackFolder(folder.root))
    )
    changed = then ^ now
    for path in then & now:
        with suppress(OSError):  # Gone just now, which the watch has seen.
            if folder.scanned_at < path.stat().st_mtime <= time.time():
                changed.add(path)
    return changed
