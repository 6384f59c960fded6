"""Checking whatever paths a designer names: maps, folders of maps, challenges and packs."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from game.assets.bounded import CANNOT_OPEN, as_bad_input
from game.assets.languages import read_translations
from game.assets.pack import (
    FONT_SUFFIXES,
    LANGUAGE_SUFFIXES,
    MAP_SUFFIXES,
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    TILESET_SUFFIXES,
    TOML_SUFFIXES,
    Pack,
    PackFolder,
    asset_key,
    is_litter,
)
from game.assets.pack_details import read_details
from game.assets.pack_files import ARCHIVE_SUFFIXES, open_pack
from game.assets.sprites import Sprites
from game.assets.tiled.files import read_document
from game.errors import BadInputError
from game.language import tr
from game.studio.check.media import check_picture, flaws_of, sound_decoder
from game.studio.check.names import SOURCE_SUFFIXES, unused_files
from game.studio.check.report import Report
from game.studio.check.toml_files import check_challenge, check_toml
from game.studio.maps import Maps
from game.studio.tools import all_maps

Progress: TypeAlias = Callable[[int, int], None]
"""Told how many of a pack's files are done, and how many it has."""


def check(paths: Sequence[Path], pack: Pack, progress: Progress | None = None) -> Report:
    """Bad input is a finding, never an exception. `pack` lends pictures to maps that are in no pack."""
    report = Report()
    for path in paths:
        with report.noting_mistake(path):
            if path.suffix.lower() in TOML_SUFFIXES and path.is_file():
                report.files += 1
                check_challenge(path.stem, path, pack, report)
            elif maps := _maps_at(path):
                for each in maps:
                    with report.noting_mistake(each):
                        _check_lone_map(each, _pack_around(each) or pack, report)
            else:
                _check_pack(path, report, progress)
    report.mistakes, report.warnings = (
        list(dict.fromkeys(report.mistakes)),
        list(dict.fromkeys(report.warnings)),
    )
    return report


def _maps_at(path: Path) -> list[Path]:
    with as_bad_input(path, CANNOT_OPEN):
        if not path.exists():
            raise BadInputError(tr("{path}: there is no such file or folder", path=path))
        if path.is_dir():
            entries = [entry for entry in sorted(path.iterdir()) if not is_litter(entry.name)]
            is_pack = bool(PackFolder(path).files)
            return [] if is_pack else [entry for entry in entries if entry.suffix.lower() in MAP_SUFFIXES]
    if path.suffix.lower() not in (*MAP_SUFFIXES, ".json", ".xml", *ARCHIVE_SUFFIXES):
        raise BadInputError(
            tr("{path}: not a Tiled map (.tmx or .tmj), a pack's folder or a zip file", path=path)
        )
    return [] if path.suffix.lower() in ARCHIVE_SUFFIXES else [path]


def _pack_around(path: Path) -> Pack | None:
    folder = Path(os.path.realpath(path)).parent  # `resolve` raises on a link that leads in a circle.
    return Pack(folder.parent) if asset_key(folder.name) == "maps" else None


def _check_lone_map(path: Path, pack: Pack, report: Report) -> None:
    report.files += 1
    kinds = all_maps()
    maps = next((maps for maps in kinds if path.absolute() in maps.files(pack)), kinds[0])
    board, pictures = maps.check(path, pack, report)
    with closing(Sprites(pack, blocking=True)) as sprites:
        for picture in sorted(pictures):
            with report.noting_mistake(picture):
                check_picture(picture, sprites, report)
    if board:
        report.boards[path] = maps.listing(board)
        maps.check_together(path.parent, {path: board}, pack, report)


def _check_pack(path: Path, report: Report, progress: Progress | None) -> None:
    pack = open_pack(path)
    own = pack.folders[0]
    found = _PackCheck(own, pack).run(path, progress)
    # Files are named from the path as it was given; a zip's, not by their place in the cache.
    root = f"{own.root}{os.sep}"
    shown = f"{path / os.path.relpath(own.root, path) if path.is_dir() else path}{os.sep}"
    report.mistakes += [text.replace(root, shown) for text in found.mistakes]
    report.warnings += [text.replace(root, shown) for text in found.warnings]
    report.files += found.files


class _PackCheck:
    def __init__(self, own: PackFolder, pack: Pack) -> None:
        self.own, self.pack = own, pack
        self.report = Report()
        self.sprites = Sprites(pack, blocking=True)
        self.boards: dict[Maps[Any], dict[Path, Any]] = {maps: {} for maps in all_maps()}
        self.maps = {path: maps for maps in self.boards for path in maps.files(pack)}
        self.tried: set[Path] = set()

    def run(self, subject: Path, progress: Progress | None) -> Report:
        files = [(name, path) for name, paths in sorted(self.own.files.items()) for path in paths]
        with sound_decoder(), closing(self.sprites):
            for done, (name, path) in enumerate(files, 1):
                with self.report.noting_mistake(path):
                    self._check_file(name, path)
                if progress:
                    progress(done, len(files))
        self.report.files = len(files)
        for maps, boards in self.boards.items():
            with self.report.noting_mistake(subject):
                maps.check_together(subject, boards, self.pack, self.report)
        with self.report.noting_mistake(subject):
            read_details(self.own.root)
        with self.report.noting_mistake(subject):
            self.report.warnings += [each.sentence for each in unused_files(self.pack)]
        return self.report

    def _check_file(self, name: str, path: Path) -> None:
        suffix = path.suffix.lower()
        if path in self.maps:
            self._check_map(path)
        elif suffix in TILESET_SUFFIXES:
            read_document(path, "tileset")
        elif suffix in PICTURE_SUFFIXES:
            if suffix not in SOURCE_SUFFIXES or path == self.own.find(
                self.own.name_of(path), PICTURE_SUFFIXES
            ):
                self._check_picture(path)
        elif suffix in (*SOUND_SUFFIXES, *FONT_SUFFIXES):
            self.report.warnings += flaws_of(path)
        elif suffix in LANGUAGE_SUFFIXES:
            self.report.mistakes += read_translations(path)[1]
        elif suffix in TOML_SUFFIXES:
            check_toml(name, path, self.pack, self.report)

    def _check_map(self, path: Path) -> None:
        board, pictures = self.maps[path].check(path, self.pack, self.report)
        if board:
            self.boards[self.maps[path]][path] = board
        for picture in sorted(pictures):
            if not any(picture.is_relative_to(folder.root) for folder in self.pack.folders):
                self.report.warnings.append(
                    tr(
                        "{path}: it uses {picture}, which is outside the pack and will be missing on another "
                        "computer",
                        path=path,
                        picture=picture,
                    )
                )
            self._check_picture(picture)

    def _check_picture(self, path: Path) -> None:
        if path not in self.tried:
            self.tried.add(path)
            with self.report.noting_mistake(path):
                check_picture(path, self.sprites, self.report)
