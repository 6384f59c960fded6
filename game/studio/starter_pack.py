"""A new pack, ready to open in Tiled and to repaint, that changes nothing but adds a map to start from."""

import re
import shutil
import textwrap
from pathlib import Path

from game.assets.bounded import CANNOT_WRITE_PACK, as_bad_input
from game.assets.pack import SOUND_SUFFIXES, Pack
from game.assets.tiled.files import linked_pictures, read_document
from game.errors import BadInputError
from game.language import Message, either, tr
from game.studio.catalogue import catalogue
from game.studio.tools import all_maps, all_tools
from game.tour.challenge import FOLDER as CHALLENGES

ORIGINALS = "originals"
"""Copies to start from. They stay out of art/, where they would count as the pack's own."""
README = Message("""\
A Harvest Table pack
====================

Whatever this folder lacks comes from the default pack, so delete what you do not need.
Choose the folder in the game, drop it on the window, or start the game with --pack FOLDER.

{on_art}Repaint anything else
    Find it in originals/art, and save your version under the same path in art:
    originals/art/{picture}.svg becomes art/{picture}.png (or .svg).
    The game never reads the originals folder.

{on_maps}Change colours, fonts or numbers
    Edit {settings}.

Rename things, or add a card or a character
    Edit art/names.toml, or switch on the examples at the end of the files in maps/house.

Add a challenge to the tour
    Copy a .toml file and the .json file of the same name from originals/challenges to
    challenges, under a new name. The .toml has the story and the marks. The .json is a saved
    game, whose first moves lead to the start and whose next ones earn three stars.

Add a language
    Open originals/languages/template.pot in a translation editor such as Poedit, and save
    your translation as languages/fr.po, with your language's code in place of fr.

Replace a sound
    Save an OGG, WAV, MP3 or FLAC file under one of these names.
{sounds}

Find mistakes
    Use Check in the Studio, or run: harvest-table check FOLDER

To share the pack, press Export as a zip in the Studio, or zip this folder.
""")

_TOML_VALUE_LINE = re.compile(r"^(?!#|\[[\w.]+\]|\s*$)", re.MULTILINE)


def write_starter_pack(folder: Path) -> None:
    """The folder must be new or empty, so nothing is ever overwritten."""
    with as_bad_input(folder, CANNOT_WRITE_PACK):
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
        on_maps = [maps.write_example(default, folder) for maps in all_maps()]
        _write_settings(default, folder)
        (folder / CHALLENGES).mkdir()
        (folder / "languages").mkdir()
        _write_readme(default, folder, on_maps)


def _files(default: Pack, under: str, suffixes: tuple[str, ...]) -> list[Path]:
    return [path for name in default.names(under, suffixes) for path in default.versions(name, suffixes)]


def _copy_files(default: Pack, folder: Path) -> None:
    for_tiled = set(_files(default, "maps", (".tsx", ".tiled-project")))
    for tileset in _files(default, "maps", (".tsx",)):
        for_tiled.update(linked_pictures(read_document(tileset, "tileset"), tileset))
    pictures = [path for asset in catalogue(default) if asset.frames for path in asset.files(default)]
    for path in for_tiled.union(
        pictures,
        _files(default, CHALLENGES, (".toml", ".json")),
        _files(default, "languages", (".pot",)),
        *(maps.files(default) for maps in all_maps()),
    ):
        copy = (folder if path in for_tiled else folder / ORIGINALS) / path.relative_to(default.default.root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


def _write_settings(default: Pack, folder: Path) -> None:
    for path in _files(default, "art", (".toml",)) + _files(default, "maps", (".toml",)):
        copy = folder / path.relative_to(default.default.root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        switched_off = _TOML_VALUE_LINE.sub("# ", path.read_text("utf-8"))
        header = tr(
            "Every value below is the default, switched off. Remove the # in front of one to change it."
        )
        copy.write_text(f"# {header}\n\n{switched_off}", "utf-8")


def _write_readme(default: Pack, folder: Path, on_maps: list[str]) -> None:
    paragraphs = []
    for under in ("sounds/effects", "sounds/music"):
        (folder / under).mkdir(parents=True)
        names = {re.sub(r"_\d+$", "", path.stem) for path in _files(default, under, SOUND_SUFFIXES)}
        text = f"{under}: {', '.join(sorted(names))}"
        paragraphs.append(textwrap.fill(text, 96, initial_indent=" " * 6, subsequent_indent=" " * 8))
    games = all_tools().values()
    readme = README(
        on_art="".join(f"{tools.art.advice()}\n\n" for tools in games if tools.art.advice),
        picture=next((tools.art.example for tools in games if tools.art.example), "ui/panel"),
        on_maps="".join(f"{paragraph}\n\n" for paragraph in on_maps),
        settings=either(
            ["art/theme.toml", *(f"{tools.house_numbers}.toml" for tools in games if tools.house_numbers)]
        ),
        sounds="\n".join(paragraphs),
    )
    (folder / "README.txt").write_text(readme, "utf-8")
