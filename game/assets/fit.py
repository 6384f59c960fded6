"""How a picture sits in its place. It is kept in a small TOML file beside the picture."""

import json
import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.assets.bounded import CANNOT_WRITE_PACK, as_bad_input
from game.assets.pack import fit_path
from game.assets.toml_files import read_as
from game.drafts import drafted
from game.errors import BadInputError
from game.language import tr

MAX_FRAMES = 64
LEAST_SCALE, MOST_SCALE = 0.1, 4.0
MOST_LIFT = 3

Share = Annotated[float, Meta(ge=0, le=1)]
Shift = Annotated[float, Meta(ge=-1, le=1)]
Length = Annotated[float, Meta(ge=1, le=8192)]


class Fit(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """In the order in which they apply. docs/pictures.md explains each."""

    strip: Annotated[int, Meta(ge=1, le=MAX_FRAMES)] = 1
    fps: Annotated[float, Meta(ge=0.1, le=60)] | None = None
    lift: Annotated[int, Meta(ge=0, le=MOST_LIFT)] = 0
    trim: tuple[Share, Share, Share, Share] = (0, 0, 1, 1)
    mirror: bool = False
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0
    canvas: tuple[Length, Length] | None = None
    scale: Annotated[float, Meta(ge=LEAST_SCALE, le=MOST_SCALE)] = 1
    move: tuple[Shift, Shift] = (0, 0)
    pixels: bool = False
    face: bool = False
    frame: bool = True
    lettering: bool = True

    def trimmed(self, cell: tuple[float, float]) -> tuple[float, float]:
        """The size of what is kept of a frame of this size, after the nearest quarter turn."""
        left, top, right, bottom = self.trim
        width, height = cell[0] * (right - left), cell[1] * (bottom - top)
        return (height, width) if round(self.turn / 90) % 2 else (width, height)

    def enlargement(self, cell: tuple[float, float], size: tuple[float, float]) -> float:
        """How many pixels of a canvas of this size go to one of the frame's."""
        width, height = self.trimmed(cell)
        return self.scale * min(size[0] / width, size[1] / height)


NO_FIT = Fit()


def read_fit(picture: Path) -> Fit:
    path = fit_path(picture)
    if not os.path.lexists(path):  # Unlike `Path.exists`, it takes a name that is too long.
        return NO_FIT
    fit = read_as(path, Fit)
    left, top, right, bottom = fit.trim
    if min(right - left, bottom - top) < 0.001:
        raise BadInputError(
            tr("{path}: trim leaves nothing. It lists the left, top, right and bottom edges.", path=path)
        )
    return fit


def write_fit(picture: Path, fit: Fit) -> None:
    """No fit is no file."""
    path = fit_path(picture)
    values = json.loads(msgspec.json.encode(fit), parse_float=_short)
    changed = {key: value for key, value in values.items() if getattr(fit, key) != getattr(NO_FIT, key)}
    with as_bad_input(path, CANNOT_WRITE_PACK):
        if not changed:
            path.unlink(missing_ok=True)
            return
        with drafted(path) as draft:
            lines = (f"{key} = {json.dumps(value)}\n" for key, value in changed.items())
            draft.write_text("".join(lines), encoding="utf-8")


def _short(digits: str) -> float:
    number = round(float(digits), 4)
    return int(number) if number.is_integer() else number
