"""What a check found."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import BadInputError
from game.language import tr


@dataclass
class Report:
    """Each finding is a whole sentence that starts with its file."""

    mistakes: list[str] = field(default_factory=list)
    """What the game cannot use."""
    warnings: list[str] = field(default_factory=list)
    """What works, though hardly as it was meant to."""
    boards: dict[Path, list[str]] = field(default_factory=dict)
    """The listing of each good map among those asked for one by one, rather than as part of a pack."""
    files: int = 0

    @contextmanager
    def noting_mistake(self, path: Path) -> Iterator[None]:
        """Whatever goes wrong with this file, the check names it and goes on to the next."""
        try:
            yield
        except BadInputError as error:
            self.mistakes.append(str(error))
        except Exception as error:  # noqa: BLE001 - decoders raise all manner of things over a damaged file
            cause = error.strerror if isinstance(error, OSError) and error.strerror else repr(error)
            self.mistakes.append(tr("{path}: cannot be read ({cause})", path=path, cause=cause))

    def findings(self) -> list[str]:
        return [tr("Mistake: {text}", text=text) for text in self.mistakes] + [
            tr("Warning: {text}", text=text) for text in self.warnings
        ]

    def summary(self) -> str:
        return tr(
            "Files checked: {files}. Mistakes: {mistakes}. Warnings: {warnings}.",
            files=self.files,
            mistakes=len(self.mistakes),
            warnings=len(self.warnings),
        )
