"""Reading the XML and JSON files that editors write, however they were saved or damaged."""

import codecs
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.errors import BadInputError
from game.language import tr

_DECLARED_ENCODING = re.compile(rb"<\?xml[^>]*encoding=[\"']([\w-]+)")


def decoded_markup(data: bytes) -> str:
    """Text editors change a file's encoding and leave its declaration, so that is the last resort."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        declared = _DECLARED_ENCODING.match(data)
    try:
        return data.decode(declared[1].decode() if declared else "cp1252")
    except (UnicodeError, LookupError):
        return data.decode("cp1252", errors="replace")


def parse_xml(text: str, path: Path) -> Element:
    try:
        return ElementTree.fromstring(text.lstrip())
    except (ElementTree.ParseError, ValueError) as error:
        raise BadInputError(
            tr("{path}: the file is broken or only partly saved ({cause})", path=path, cause=error)
        ) from error
