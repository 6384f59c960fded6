"""Which pieces to print: of one game, by name, or only those that the pack changed."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple, TypeAlias

import pygame

from game.assets.pack import Pack, asset_key
from game.errors import BadInputError
from game.language import current_language, speaking, tr
from game.match.games import GAMES, Game
from game.studio.printing.pdf import drawn
from game.studio.printing.sheets import Part, Piece, PrintSet
from game.studio.tools import tools_of
from game.ui.materials import Materials

PROOF_PIXELS_PER_MM = 4
"""Fine enough to tell one figure from another in the smallest lettering."""

Contents: TypeAlias = dict[Part, list[Piece]]


class Selection(NamedTuple):
    game: str | None = None
    pieces: Sequence[str] = ()
    """Ids of parts and names of pieces. Empty for all."""
    changed: bool = False
    png: bool = False
    """Whether only cards are wanted, as a picture each."""

    @property
    def print_sets(self) -> dict[Game, PrintSet]:
        games = [game for game in GAMES.values() if self.game in (None, game.id)]
        return {game: each for game in games if (each := tools_of(game.id).print_set())}


def selected(pack: Pack, selection: Selection, materials: Materials) -> dict[Game, Contents]:
    """The games that have something to print. It is an error if none has."""
    boxes = {
        game: {part: part.pieces(pack) for part in each.parts if part.cards or not selection.png}
        for game, each in selection.print_sets.items()
    }
    names = [asset_key(name) for name in selection.pieces]
    for game in boxes:
        for board, mistake in tools_of(game.id).unfinished_maps(pack).items():
            if board in names:
                raise BadInputError(mistake)
    _check_names(names, {part: pieces for box in boxes.values() for part, pieces in box.items()})
    chosen: dict[Game, Contents] = {}
    for game, box in boxes.items():
        for part, pieces in box.items():
            kept = [each for each in pieces if not names or part.id in names or each.name in names]
            if kept and selection.changed:
                kept = _changed(part, kept, materials)
            if kept:
                chosen.setdefault(game, {})[part] = pieces if part.arrange else kept
    if chosen:
        return chosen
    if selection.changed:
        raise BadInputError(tr("The pack changes none of these pieces, so nothing was written."))
    raise BadInputError(tr("There are no such pieces to print, so nothing was written."))


def _check_names(names: Sequence[str], contents: Contents) -> None:
    known = [part.id for part in contents]
    known += [piece.name for pieces in contents.values() for piece in pieces if piece.name]
    for name in names:
        if name not in known:
            raise BadInputError(
                tr(
                    "There is no piece called “{name}”. The names are: {names}.",
                    name=name,
                    names=", ".join(dict.fromkeys(known)),
                )
            )


def _changed(part: Part, pieces: Sequence[Piece], materials: Materials) -> list[Piece]:
    """Those that somebody with a default set lacks. Comparing pictures catches every cause of a change."""
    default = Materials(Pack(), blocking=True)
    with closing(default.sprites), speaking(current_language()._replace(renaming=None)):
        owned = Counter(_proofs(part.pieces(default.sprites.pack), default))
    lacking = []
    for piece, proof in zip(pieces, _proofs(pieces, materials), strict=True):
        owned[proof] -= 1
        if owned[proof] < 0:
            lacking.append(piece)
    return lacking


def _proofs(pieces: Sequence[Piece], materials: Materials) -> list[tuple[bytes, ...]]:
    digests = {
        side: hashlib.sha256(
            pygame.image.tobytes(drawn(side, materials, PROOF_PIXELS_PER_MM), "RGB")
        ).digest()
        for side in dict.fromkeys(side for piece in pieces for side in piece.sides)
    }
    return [tuple(digests[side] for side in piece.sides) for piece in pieces]
