"""Brings the template and the catalogues in languages/ up to date with the game's sentences.

python -m tools.languages           a new sentence is left empty, and one that has gone is dropped
python -m tools.languages --check   changes nothing, and fails if a catalogue is stale or unfinished
"""

import argparse
import ast
import sys
import tomllib
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from xml.etree import ElementTree

import polib

from game.assets.po_files import parse_po, read_po
from game.language import ENGLISH_PLURAL

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "languages"
TEMPLATE = FOLDER / "template.pot"
CALLS = {
    "tr": ["msgid"],
    "Message": ["msgid"],
    "tr_count": ["msgid", "msgid_plural"],
    "tr_as": ["msgctxt", "msgid"],
}
COMMENT_TAG = "# Translators: "
"""A comment that starts so, on the line above a call, goes into the catalogues."""
CHALLENGE_TEXTS = ("title", "story", "goal", "clue")

Key = tuple[str | None, str]


def template() -> polib.POFile:
    """In the order of the source. Places have no line numbers, so that moving code changes little."""
    entries: dict[Key, polib.POEntry] = {}
    for path, new in (*_in_code(), *_in_default_pack()):
        entry, place = entries.setdefault(key_of(new), new), (path.relative_to(ROOT).as_posix(), "")
        if entry.msgid_plural != new.msgid_plural:
            sys.exit(f"{place[0]}: “{new.msgid}” has another plural, or none, in {entry.occurrences[0][0]}")
        entry.comment = entry.comment or new.comment
        if place not in entry.occurrences:
            entry.occurrences.append(place)
    file = polib.POFile(wrapwidth=0)
    file.metadata = {
        "Project-Id-Version": "Harvest Table",
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": f"nplurals=2; plural=({ENGLISH_PLURAL});",
    }
    file.extend(entries.values())
    return file


def updated(path: Path, wanted: polib.POFile) -> polib.POFile:
    """The template, filled in with the translations of this catalogue."""
    old = parse_po(path, path.read_bytes())
    known = {(*key_of(entry), entry.msgid_plural): entry for entry in old}
    forms = int(old.metadata["Plural-Forms"].split(";")[0].removeprefix("nplurals="))
    file = polib.POFile(wrapwidth=0)
    file.header, file.metadata = old.header, old.metadata
    for entry in map(copy, wanted):
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(forms), "")
        if was := known.get((*key_of(entry), entry.msgid_plural)):
            entry.msgstr, entry.msgstr_plural, entry.tcomment = was.msgstr, was.msgstr_plural, was.tcomment
            entry.flags = ["fuzzy"] * was.fuzzy + entry.flags
        file.append(entry)
    return file


def faults(path: Path, fresh: polib.POFile) -> Iterator[str]:
    if path.read_text(encoding="utf-8") != str(fresh):
        yield f"{path}: stale. Run python -m tools.languages"
    if path != TEMPLATE:
        yield from read_po(path, path.read_bytes())[1]
        for entry in fresh:
            if not entry.translated():
                yield f"{path}: {'fuzzy' if entry.fuzzy else 'not translated'}: {entry.msgid}"


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def _in_code() -> Iterator[tuple[Path, polib.POEntry]]:
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        source = path.read_text(encoding="utf-8")
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        lines = source.split("\n")
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if fields := CALLS.get(getattr(call.func, "id", "")):
                words = dict(zip(fields, map(ast.literal_eval, call.args), strict=False))
                entry = polib.POEntry(**words, comment=lines[call.lineno - 2].partition(COMMENT_TAG)[2])
                entry.msgstr_plural = {0: "", 1: ""} if entry.msgid_plural else {}
                entry.flags = ["python-brace-format"] if "{" in entry.msgid + entry.msgid_plural else []
                yield path, entry


def _in_default_pack() -> Iterator[tuple[Path, polib.POEntry]]:
    """What `tr_text` is asked for."""
    for path in sorted((ROOT / "challenges").rglob("*.toml"), key=Path.as_posix):
        file = tomllib.loads(path.read_text(encoding="utf-8"))
        for name in filter(file.get, CHALLENGE_TEXTS):
            yield path, polib.POEntry(msgid=file[name], comment=f"A challenge's {name}.")
    path = ROOT / "art/names.toml"
    for table in tomllib.loads(path.read_text(encoding="utf-8")).values():
        for forms in table.values():
            for name in [forms] if isinstance(forms, str) else forms:
                yield (
                    path,
                    polib.POEntry(msgid=name, comment="Spell it as sentences do: a pack may rename it."),
                )
    for path in sorted((ROOT / "maps").glob("*.tmx")):
        for title in ElementTree.parse(path).iterfind("properties/property[@name='name']"):
            yield path, polib.POEntry(msgid=title.attrib["value"], comment="A neighborhood's name.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    checking, wanted = parser.parse_args().check, template()
    files = {TEMPLATE: wanted} | {path: updated(path, wanted) for path in sorted(FOLDER.glob("*.po"))}
    if checking:
        found = [fault for path, fresh in files.items() for fault in faults(path, fresh)]
        print("\n".join(found) or "The catalogues are fresh and complete.")
        return 1 if found else 0
    for path, fresh in files.items():
        path.write_text(str(fresh), encoding="utf-8", newline="\n")
        print(f"{path.name}: {len(fresh.translated_entries())} of {len(fresh)} translated")
    return 0


if __name__ == "__main__":
    sys.exit(main())
