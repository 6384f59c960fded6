"""Rewriting the CSS that editors export into the older kind that resvg reads. It paints the rest black."""

import re
from collections.abc import Mapping
from urllib.parse import unquote
from xml.etree.ElementTree import Element

DEEPEST_VARIABLE = 8
"""Variables may refer to variables, even in a circle."""

_COMMENT_OR_MEDIA = re.compile(r"/\*.*?\*/|@media[^{}]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", re.DOTALL)
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;}]*);?")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_PRINTERS_COLOUR = re.compile(r"\s+(?:icc-color|icc-named-color|device-cmyk|cielab)\([^()]*\)")
_NEWER_COLOUR = re.compile(
    r"(?<![\w#.-])(?:(?:color|hwb|(?:ok)?l(?:ab|ch))\([^()]*\)|(?:rgb|hsl)a?\([^()]*[/a-z][^()]*\)|rebeccapurple)",
    re.IGNORECASE,
)
_LIGHT_OR_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))*),(?:[^()]|\([^()]*\))*\)")
_LINK = re.compile(r"url\(#[^()]*\)")
_TRANSFORM = re.compile(r"(?<![\w-])transform\s*:[^;}]*")
_UNIT = re.compile(r"(?<=\d)(?:px|deg)")
_NOT_STYLES = ("id", "class", "d", "points", "href")


def make_plain(root: Element) -> list[str]:
    """Changes the styles in place. Returns the variables whose value cannot be told."""
    sheets = [node for node in root.iter() if local_name(node.tag) == "style"]
    for sheet in sheets:
        sheet.text = _COMMENT_OR_MEDIA.sub("", sheet.text or "").replace(":root", "svg")
    defined = [
        (name, value.strip()) for each in sheets for name, value in _DEFINITION.findall(each.text or "")
    ]
    shared = dict(defined)
    # Which of two values applies depends on selectors, which only resvg matches.
    unknown = [name for name, value in defined if shared[name] != value]
    for sheet in sheets:
        sheet.text = _plain(sheet.text or "", shared, unknown)
    waiting = [(root, shared)]
    while waiting:
        node, variables = waiting.pop()
        if own := _DEFINITION.findall(node.get("style", "")):
            variables = variables | dict(own)
        for name, value in node.items():
            if local_name(name) not in _NOT_STYLES:
                node.set(name, _plain(value, variables, unknown))
        waiting += [(child, variables) for child in node]
    return sorted(set(unknown))


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def _plain(css: str, variables: Mapping[str, str], unknown: list[str]) -> str:
    def value_of(use: re.Match[str]) -> str:
        if (value := variables.get(use[1], use[2])) is None:
            unknown.append(use[1])
        return (value or "").strip()

    css = _DEFINITION.sub("", css)
    for _ in range(DEEPEST_VARIABLE):
        css = _VARIABLE.sub(value_of, css)
    css = _LINK.sub(lambda link: unquote(link[0]), _LIGHT_OR_DARK.sub(r"\1", css))
    css = _NEWER_COLOUR.sub(_in_srgb, _PRINTERS_COLOUR.sub("", css))
    return _TRANSFORM.sub(lambda transform: _UNIT.sub("", transform[0]), css)


def _in_srgb(colour: re.Match[str]) -> str:
    from coloraide import Color

    try:
        return Color(colour[0]).convert("srgb").to_string(hex=True, fit="clip")
    except ValueError:
        return colour[0]
