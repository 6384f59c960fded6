"""Pictures by name, at the exact size asked for."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import pygame

from game.assets import picture_cache
from game.assets.bounded import TooHeavyError
from game.assets.fit import NO_FIT, Fit
from game.assets.mipmap import FULL_HD, Mipmap
from game.assets.pack import PICTURE_SUFFIXES, Pack, stand_ins
from game.assets.pictures import Size, is_default
from game.errors import BadInputError
from game.language import tr

if TYPE_CHECKING:
    from concurrent.futures import Future

    from game.assets.picture_worker import PictureWorker

Picture: TypeAlias = str | Path
"""A name in art/, or a file that a map points at."""

WORKER_IDLE_SECONDS = 5


class Sprites:
    """A file that cannot be shown is noted in `problems`. Its last good version stands in, or the default."""

    def __init__(self, pack: Pack, *, blocking: bool = False) -> None:
        """With `blocking`, every picture is sharp when it is asked for, however long that takes."""
        self.pack = pack
        self.problems: dict[Path, str] = {}
        self.too_heavy: dict[Path, str] = {}
        """Those of the problems that are sound pictures, but past a limit of time or memory."""
        self.missing = False
        """Whether a blank stands in for a picture that is on order."""
        self.clock = 0.0
        """How far the animations have played."""
        self.instead: dict[str, Path] = {}
        """Files that stand in for pictures, by name. Set it before anything is loaded."""
        self._blocking = blocking
        self._mipmaps: dict[Path, Mipmap] = {}
        self._last_good: dict[Picture, Mipmap] = {}
        self._best: dict[Picture, Mipmap | None] = {}
        self._worker: PictureWorker | None = None
        self._worked_at = 0.0
        self._orders: dict[tuple[Mipmap, int], Future[None]] = {}
        self._awaited: set[tuple[Mipmap, int]] = set()
        self._scale = 1.0
        self._ahead: Iterator[None] = iter(())

    @property
    def complete(self) -> bool:
        """Whether every picture that was handed out is sharp."""
        return not self._awaited

    def exists(self, picture: Picture) -> bool:
        return bool(self._files(picture))

    def natural_size(self, picture: Picture) -> tuple[float, float]:
        return mipmap.natural_size if (mipmap := self._best_version(picture)) else (1, 1)

    def fit(self, picture: Picture) -> Fit:
        return mipmap.fit if (mipmap := self._best_version(picture)) else NO_FIT

    def loops(self, picture: Picture) -> bool:
        mipmap = self._best_version(picture)
        return mipmap is not None and mipmap.loops and self._stepped_frame(picture, mipmap) is None

    def frame_now(self, picture: Picture) -> int:
        return mipmap.frame_at(self.clock) if (mipmap := self._best_version(picture)) else 0

    def show_draft(self, draft: Mipmap) -> None:
        """In place of its file as that is on disk."""
        self._mipmaps[draft.path] = draft
        self.problems.pop(draft.path, None)
        self._best.clear()

    def load(self, picture: Picture, size: Size, *, frame: int = 0, wait: bool = False) -> pygame.Surface:
        """If it has to be drawn first, a rougher version or a blank stands in: see `collect`."""
        for mipmap in self._versions(picture):
            is_current = mipmap is self._mipmaps.get(mipmap.path)
            shown = self._stepped_frame(picture, mipmap) or frame
            surface = mipmap.sharp(size, shown)
            if surface is None and is_current:
                if wait or self._blocking:
                    self._draw_now(mipmap, size)
                    surface = mipmap.sharp(size, shown)
                if surface is None and mipmap.path not in self.problems:
                    return self._stand_in(mipmap, size, shown)
            elif surface is None:
                surface = mipmap.rough(size, shown)
            if surface:
                self._last_good[picture] = mipmap
                return surface
        return pygame.Surface(size, pygame.SRCALPHA)

    def flaws(self, path: Path) -> list[str]:
        """Why this file is not shown, or not as its editor shows it."""
        if mipmap := self._mipmap(path):
            try:
                return mipmap.flaws()
            except BadInputError as error:
                self._note(path, error)
        return [self.problems[path]]

    def draw_ahead(self, scale: float) -> None:
        """In idle moments, have every picture drawn that a window of this scale is likely to need."""
        self._scale = scale
        if not self._blocking:
            self._ahead = self._order_missing()

    def collect(self) -> bool:
        """Call it in every frame. True when all that had stand-ins is ready, and should be loaded again."""
        for order in [order for order, job in self._orders.items() if job.done()]:
            self._finish(order)
        arrived = bool(self._awaited) and self._awaited.isdisjoint(self._orders)
        if arrived:
            self._awaited.clear()
            self.missing = False
        if self._orders:
            self._worked_at = time.monotonic()
        else:
            next(self._ahead, None)
        if not self._orders and time.monotonic() > self._worked_at + WORKER_IDLE_SECONDS:
            self._dismiss_worker()  # It holds on to the memory of its largest picture.
        return arrived

    def cancel_orders(self) -> None:
        """For when all that was handed out is dropped. What is being drawn already is still kept."""
        self._orders = {order: job for order, job in self._orders.items() if not job.cancel()}
        self._awaited.clear()
        self.missing = False

    def reload(self, pack: Pack) -> None:
        if pack is not self.pack:
            self._last_good.clear()
        self.pack = pack
        self.cancel_orders()
        if self._orders:  # It may be the slow picture that was just mended.
            self._dismiss_worker()
        for known in (self._orders, self._mipmaps, self._best, self.problems, self.too_heavy):
            known.clear()
        self.draw_ahead(self._scale)

    def close(self) -> None:
        self._dismiss_worker()
        picture_cache.prune()

    def _files(self, picture: Picture) -> list[Path]:
        if isinstance(picture, Path):
            return [picture]
        names = (picture, *stand_ins(picture)) if self.instead else ()
        return [*(self.instead[name] for name in names if name in self.instead), *self.pack.pictures(picture)]

    def _best_version(self, picture: Picture) -> Mipmap | None:
        if picture not in self._best:
            self._best[picture] = next(self._versions(picture), None)
        return self._best[picture]

    def _stepped_frame(self, picture: Picture, mipmap: Mipmap) -> int | None:
        """The game steps through as many frames as the default has, unless they bring their own timing."""
        if mipmap.frame_count == 1 or mipmap.fit.fps or any(mipmap.timing) or isinstance(picture, Path):
            return None
        movement, _, number = picture.rpartition("_")
        if movement not in stand_ins(picture):
            return None
        usual = self.pack.default.numbered(f"art/{movement}", PICTURE_SUFFIXES)
        return int(number) - 1 if len(usual) == mipmap.frame_count else None

    def _versions(self, picture: Picture) -> Iterator[Mipmap]:
        """What may serve for it, best first."""
        files = self._files(picture)
        if not files:
            self.problems[Path("art", picture)] = tr("art/{name}: there is no such picture", name=picture)
        for path in files or [Path("art", picture)]:
            if mipmap := self._mipmap(path):
                yield mipmap
            if (last := self._last_good.get(picture)) and path not in self.too_heavy:
                yield last

    def _mipmap(self, path: Path) -> Mipmap | None:
        if path not in self._mipmaps and path not in self.problems:
            try:
                run = self.pack.run_with(path)
                mipmap = self._mipmaps[path] = Mipmap(path, run if path == run[0] else ())
            except BadInputError as error:
                self._note(path, error)
                return None
            # A trial, since nothing will be laid out again if another picture has to stand in.
            if self._blocking and not is_default(path) and not mipmap.has(side := self._likely_side(mipmap)):
                self._finish(self._order(mipmap, side))
        return self._mipmaps.get(path)

    def _note(self, path: Path, error: BadInputError) -> None:
        self.problems[path] = str(error)
        if isinstance(error, TooHeavyError):
            self.too_heavy[path] = str(error)
        self._mipmaps.pop(path, None)
        self._best.clear()

    def _stand_in(self, mipmap: Mipmap, size: Size, frame: int) -> pygame.Surface:
        self._awaited.add(self._order(mipmap, mipmap.next_side_for(size)))
        rough = mipmap.rough(size, frame)
        self.missing |= rough is None
        return rough or pygame.Surface(size, pygame.SRCALPHA)

    def _draw_now(self, mipmap: Mipmap, size: Size) -> None:
        if is_default(mipmap.path):  # It needs no limits, and so no worker.
            try:
                mipmap.keep(mipmap.draw([mipmap.side_for(size)]))
            except BadInputError as error:
                self._note(mipmap.path, error)
        else:
            for side in sorted({mipmap.next_side_for(size), mipmap.side_for(size)}):
                self._finish(self._order(mipmap, side))

    def _order(self, mipmap: Mipmap, side: int) -> tuple[Mipmap, int]:
        from game.assets.picture_worker import PictureWorker  # Most launches do without it.

        if (mipmap, side) not in self._orders:
            self._worker = self._worker or PictureWorker()
            self._orders[mipmap, side] = self._worker.order(mipmap, mipmap.drawn_along_with(side))
        return mipmap, side

    def _finish(self, order: tuple[Mipmap, int]) -> None:
        try:
            self._orders.pop(order).result()
        except BadInputError as error:
            self._note(order[0].path, error)

    def _order_missing(self) -> Iterator[None]:
        """The pack's own first. Pauses after each picture, and after each order."""
        yield  # Even listing them can wait until the first picture is shown.
        own = self.pack.folders[0].files
        for name in sorted(self.pack.names("art", PICTURE_SUFFIXES), key=lambda name: name not in own):
            if (path := self.pack.find(name, PICTURE_SUFFIXES)) and (mipmap := self._mipmap(path)):
                likely = self._likely_side(mipmap)
                for side in reversed(mipmap.sides):
                    if side <= likely and mipmap is self._mipmaps.get(path) and not mipmap.has(side):
                        self._order(mipmap, side)
                        yield
            yield

    def _likely_side(self, mipmap: Mipmap) -> int:
        """The default picture of the same name tells how large a pack's own will be shown."""
        root, shown_like = self.pack.folders[0].root, None
        if mipmap.path.is_relative_to(root):
            name = mipmap.path.relative_to(root).with_suffix("").as_posix()
            shown_like = (default := self.pack.default.find(name, PICTURE_SUFFIXES)) and self._mipmap(default)
        width, height = (shown_like or mipmap).natural_size
        return min(mipmap.side_for((width * self._scale, height * self._scale)), FULL_HD)

    def _dismiss_worker(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None
