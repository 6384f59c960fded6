"""A new pack, ready to open in Tiled and to repaint, that changes nothing but adds one neighborhood."""

import re
import shutil
import textwrap
from pathlib import Path
from xml.etree import ElementTree

from game.assets.pack import PICTURE_SUFFIXES, SOUND_SUFFIXES, Pack
from game.assets.tiled.files import linked_pictures, read_document
from game.errors import BadInputError
from game.games.hoppers.boards.reading import board_files
from game.language import tr
from game.words import packs as words

ORIGINALS = "originals"
"""Copies to start from. They stay out of art/, where they would count as the pack's own."""
EXAMPLE_MAP = "maps/my_neighborhood.tmx"
EXAMPLE_COLOUR = "#ff2f9e9b"

_TOML_VALUE_LINE = re.compile(r"^(?!#|\[[\w.]+\]|\s*$)", re.MULTILINE)


def write_starter_pack(folder: Path) -> None:
    """The folder must be new or empty, so nothing is ever overwritten."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadInputError(
                tr(
                    "{path} already exists and is not an empty folder. Choose a new name; nothing was "
                    "changed.",
                    path=folder,
                )
            )
        default = Pack()
        _copy_files(default, folder)
        _write_example_map(default, folder / EXAMPLE_MAP)
        _write_settings(default, folder)
        _write_readme(default, folder)
    except OSError as error:
        raise BadInputError(
            tr("{path}: the pack cannot be written ({cause})", path=folder, cause=error.strerror)
        ) from error


def _files(default: Pack, under: str, suffixes: tuple[str, ...]) -> list[Path]:
    return [path for name in default.names(under, suffixes) for path in default.versions(name, suffixes)]


def _copy_files(default: Pack, folder: Path) -> None:
    for_tiled = set(_files(default, "maps", (".tsx", ".tiled-project")))
    for tileset in _files(default, "maps", (".tsx",)):
        for_tiled.update(linked_pictures(read_document(tileset, "tileset"), tileset))
    for path in for_tiled.union(_files(default, "art", PICTURE_SUFFIXES), board_files(default).values()):
        copy = (folder if path in for_tiled else folder / ORIGINALS) / path.relative_to(default.default.root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


def _write_example_map(default: Pack, path: Path) -> None:
    root = read_document(next(iter(board_files(default).values())), "map")
    values = {"name": tr("My Neighborhood"), "colour": EXAMPLE_COLOUR}
    for item in root.iterfind("properties/property"):
        if item.attrib["name"] in values:
            item.set("value", values[item.attrib["name"]])
    ElementTree.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def _write_settings(default: Pack, folder: Path) -> None:
    for path in _files(default, "art", (".toml",)) + _files(default, "maps", (".toml",)):
        copy = folder / path.relative_to(default.default.root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        switched_off = _TOML_VALUE_LINE.sub("# ", path.read_text("utf-8"))
        header = tr(
            "Every value below is the default, switched off. Remove the # in front of one to change it."
        )
        copy.write_text(f"# {header}\n\n{switched_off}", "utf-8")


def _write_readme(default: Pack, folder: Path) -> None:
    paragraphs = []
    for under in ("sounds/effects", "sounds/music"):
        (folder / under).mkdir(parents=True)
        names = {re.sub(r"_\d+$", "", path.stem) for path in _files(default, under, SOUND_SUFFIXES)}
        text = f"{under}: {', '.join(sorted(names))}"
        paragraphs.append(textwrap.fill(text, 96, initial_indent=" " * 6, subsequent_indent=" " * 8))
    (folder / "README.txt").write_text(words.README.format(sounds="\n".join(paragraphs)), "utf-8")
