"""Bringing the album up to date in another process, a little at a time."""

from concurrent.futures import Future

from game.album.album import Album
from game.album.index import Progress, update
from game.match.games import GAMES
from game.worker import Worker

SECONDS_A_JOB = 0.5


class Updating:
    def __init__(self, blocking: bool) -> None:
        """With `blocking`, `advance` does all of the work by itself."""
        self.progress: Progress | None = None
        """While there is much to read."""
        self.due = True
        self._worker = None if blocking else Worker()
        self._job: Future[Progress] | None = None

    def again(self) -> None:
        """The saves or the profiles have changed, so whatever is under way is out of date."""
        self.due, self._job = True, None

    def advance(self) -> Album | None:
        """Call it in every frame. It gives the album once. Raises `BadInputError`."""
        if not self.due:
            return None
        if self._worker:
            self._job = self._job or self._worker.submit(update, SECONDS_A_JOB, tuple(GAMES.values()))
            if not self._job.done():
                return None
        job, self._job, self.due, self.progress = self._job, None, False, None
        progress = job.result() if job else update()
        if progress.album is None:
            self.due, self.progress = True, progress
        return progress.album

    def close(self) -> None:
        if self._worker:
            self._worker.close()
