"""The languages that a pack offers: languages/CODE.po, laid over the default's file of that name."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game import __version__, home
from game.assets.bounded import read_bounded
from game.assets.names import load_renaming
from game.assets.pack import LANGUAGE_SUFFIXES, Pack
from game.drafts import drafted
from game.errors import BadInputError
from game.language import ENGLISH, Language, Translations, speaking, tr_as
from game.renaming import Renaming

FOLDER = "languages"
OWN_NAMES = {ENGLISH: "English", "zh-Hant": "繁體中文", "es": "Español", "de": "Deutsch"}
SCRIPTS = {"zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-mo": "zh-hant"}
MAX_MEGABYTES = 4


def offered(pack: Pack) -> list[str]:
    """The codes of the languages, ours first."""
    ours = {_plain(code): code for code in OWN_NAMES}
    return list(dict.fromkeys([*ours.values(), *(ours.get(code, code) for code, _ in _files(pack))]))


def nearest(wanted: str, pack: Pack) -> str | None:
    """The language on offer that suits a code as any system spells it: `de_AT.UTF-8`, `zh-Hant-TW`."""
    codes = {_plain(code): code for code in offered(pack)}
    parts = _plain(wanted).split("-")
    starts = ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]
    return next(
        (codes[code] for start in starts for code in (start, SCRIPTS.get(start)) if code in codes), None
    )


def load_language(code: str, pack: Pack, last_good: Renaming | None = None) -> tuple[Language, list[str]]:
    """The language, and the faults in its files. A regional one, such as `es-MX`, falls back on `es`.

    `last_good` stands in if the pack's names cannot be read.
    """
    found, problems = [], []
    files = [(name, path) for name, path in _files(pack) if f"{_plain(code)}-".startswith(f"{name}-")]
    for _, path in sorted(files, key=lambda file: -len(file[0])):
        try:
            translations, faults = read_translations(path)
        except BadInputError as error:
            problems.append(str(error))
        else:
            found.append(translations)
            problems += faults
    language = Language(code, tuple(found), last_good)
    try:
        return language._replace(renaming=load_renaming(pack, language)), problems
    except BadInputError as error:
        return language, [*problems, str(error)]


def own_name(code: str, pack: Pack) -> str:
    if code in OWN_NAMES:
        return OWN_NAMES[code]
    with speaking(load_language(code, pack)[0]):
        # Translators: Not the word for English, but what your language calls itself. The menu lists it so.
        name = tr_as("the name of this language", "English")
    return code if name in OWN_NAMES.values() else name


def read_translations(path: Path) -> tuple[Translations, list[str]]:
    """A faultless file is parsed only once: its sentences are then kept in the user's cache."""
    content = read_bounded(path, MAX_MEGABYTES)
    digest = hashlib.sha256(__version__.encode() + content).hexdigest()
    cached = home.cache_folder() / FOLDER / f"{hashlib.sha256(bytes(path)).hexdigest()[:16]}.json"
    with suppress(OSError, ValueError):
        made_from, translations = msgspec.json.decode(cached.read_bytes(), type=tuple[str, Translations])
        if made_from == digest:
            return translations, []
    from game.assets.po_files import read_po

    translations, faults = read_po(path, content)
    if not faults:
        with suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            with drafted(cached) as draft:
                draft.write_bytes(msgspec.json.encode((digest, translations)))
    return translations, faults


def _files(pack: Pack) -> list[tuple[str, Path]]:
    """Each with its code, the pack's own first."""
    return [
        (_plain(name.removeprefix(f"{FOLDER}/")), path)
        for folder in pack.folders
        for name in sorted(folder.files)
        if name.startswith(f"{FOLDER}/") and name.count("/") == 1
        if (path := folder.find(name, LANGUAGE_SUFFIXES))
    ]


def _plain(code: str) -> str:
    return code.strip().partition(".")[0].partition("@")[0].replace("_", "-").lower()
