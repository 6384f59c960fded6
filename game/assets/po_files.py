"""Reading a translator's .po file, and leaving out whatever could not be shown."""

import re
from contextlib import suppress
from gettext import c2py
from pathlib import Path
from string import Formatter

import polib

from game.errors import BadInputError
from game.language import ENGLISH_PLURAL, Translations, context_key, tr
from game.text_files import decoded_text

Blank = tuple[str, str | None, str | None]
"""Its name, format and conversion."""


def read_po(path: Path, content: bytes) -> tuple[Translations, list[str]]:
    """The usable translations, and what is wrong with each of the others. Unfinished ones are no fault."""
    file = parse_po(path, content)
    rule = re.search(r"plural\s*=([^;]*)", file.metadata.get("Plural-Forms", ""))
    found, faults = Translations({}, {}, rule[1] if rule else ENGLISH_PLURAL), []
    try:
        c2py(found.plural_rule)(1)
    except (ValueError, SyntaxError, ArithmeticError):
        found = found._replace(plural_rule=ENGLISH_PLURAL)
        faults.append(tr("{path}: Plural-Forms cannot be read, so the English rule is in use", path=path))
    for entry in file.translated_entries():
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        if not all(_has_blanks_of(entry, form) for form in forms):
            faults.append(
                tr(
                    "{path}: the translation of “{sentence}” has other blanks than the English, "
                    "so it stays in English",
                    path=path,
                    sentence=entry.msgid,
                )
            )
        elif entry.msgid_plural:
            found.plurals[context_key(entry.msgid, entry.msgid_plural)] = forms
        else:
            found.sentences[context_key(entry.msgctxt, entry.msgid)] = forms[0]
    return found, faults


def parse_po(path: Path, content: bytes) -> polib.POFile:
    # polib takes one line for a file's name, and ends a line at any of Unicode's separators.
    text = re.sub("[\x85\u2028\u2029]", " ", _decoded(content)) + "\n\n"
    try:
        return polib.pofile(text, encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        cause = " ".join(str(error).split())
        raise BadInputError(tr("{path}: not a usable .po file ({cause})", path=path, cause=cause)) from error


def _decoded(content: bytes) -> str:
    """An editor may save in Unicode and leave the header as it was, so the header is the second guess."""
    declared = re.search(rb"Content-Type:.*charset=([\w-]+)", content)
    try:
        return content.decode("utf-8-sig") if declared else decoded_text(content)
    except UnicodeDecodeError:
        with suppress(LookupError, UnicodeError):
            return content.decode(declared[1].decode() if declared else "")
        return decoded_text(content)


def _has_blanks_of(entry: polib.POEntry, translation: str) -> bool:
    """Exactly the English blanks, so that none reaches into what fills it. A plural may omit its count."""
    one, many = _blanks(entry.msgid), _blanks(entry.msgid_plural or entry.msgid)
    if one is None or many is None:
        return True  # A pack's own text with a stray brace, which is shown as it is.
    count: set[Blank] = {("count", "", None)} if entry.msgid_plural else set()
    given = _blanks(translation)
    return given is not None and (one & many) - count <= given <= one | many | count


def _blanks(sentence: str) -> set[Blank] | None:
    try:
        return {(name, spec, how) for _, name, spec, how in Formatter().parse(sentence) if name is not None}
    except ValueError:
        return None
