"""What the Studio asks of a game that is played on a pack's Tiled maps."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from game.assets.pack import Pack
from game.match.match import Match
from game.studio.check.report import Report

Board = TypeVar("Board")


class Maps(ABC, Generic[Board]):
    @abstractmethod
    def files(self, pack: Pack) -> Collection[Path]: ...

    @abstractmethod
    def unfinished(self, pack: Pack) -> Mapping[str, str]:
        """By id, the mistake of each map that games go without."""

    @abstractmethod
    def check(self, path: Path, pack: Pack, report: Report) -> tuple[Board | None, set[Path]]:
        """Returns its board, if it is sound, and the pictures that the game would draw it with."""

    @abstractmethod
    def check_together(
        self, subject: Path, checked: Mapping[Path, Board], pack: Pack, report: Report
    ) -> None:
        """Whether the checked boards can be played along with the pack's other sound ones."""

    @abstractmethod
    def listing(self, board: Board) -> list[str]:
        """The lines that `check` prints for a sound map."""

    @abstractmethod
    def news(self, path: Path, pack: Pack, match: Match | None) -> str | None:
        """What of a map just saved must wait for the next game. Raises `BadInputError` for a mistake."""

    @abstractmethod
    def write_example(self, default: Pack, folder: Path) -> str:
        """Put a map to start from in a new pack. Returns a paragraph about it for the README."""
