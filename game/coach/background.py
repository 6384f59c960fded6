"""Reviewing in a worker process, while the window goes on drawing."""

from concurrent.futures import Future
from typing import Any

from game.coach.interface import Review
from game.coach.review import plan_review
from game.match.match import Match
from game.match.record import encode_record
from game.worker import Worker

latest: dict[bytes, Review] = {}
"""The last review by its record, so that going between the viewer and the coach repeats no work."""


class Reviewing:
    def __init__(self, match: Match) -> None:
        self._key = encode_record(match.record())
        self.review = latest.get(self._key)
        self.progress = 0.0
        self._plan = plan_review(match)
        self._worker = Worker()
        self._job: Future[Any] | None = None

    def advance(self) -> bool:
        """Call it in every frame. It says whether the progress or the review has changed."""
        if self.review or (self._job and not self._job.done()):
            return False
        self.review = latest.get(self._key) or self._next_job()
        if self.review:
            latest.clear()
            latest[self._key] = self.review
            self.close()
        return True

    def close(self) -> None:
        self._worker.close()

    def _next_job(self) -> Review | None:
        try:
            self.progress, job = self._plan.send(self._job.result() if self._job else None)
        except StopIteration as stop:
            review: Review = stop.value
            return review
        self._job = self._worker.submit(job)
        return None
