"""What an editor shows of an SVG, and we cannot."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.assets import svg
from game.assets.svg_styles import local_name, make_plain
from game.language import Message, tr

LETTERING = {
    # It would need a font, which differs from one computer to the next.
    "text": Message("{path}: its text is not drawn. Convert the text to paths or outlines."),
    "flowroot": Message("{path}: its flowed text is not drawn. Convert the text to paths or outlines."),
}
PAINTS = {
    "meshgradient": Message("{path}: its mesh gradient is not drawn. Use a plain gradient, or export a PNG."),
    "hatch": Message("{path}: its hatching is not drawn. Use a pattern, or export a PNG."),
    "solidcolor": Message("{path}: its named swatch is not drawn. Use a plain colour, or export a PNG."),
}
UNKNOWN_STYLES = re.compile(
    r"non-scaling-stroke|plus-lighter|plus-darker|color-mix|BackgroundImage|backdrop-filter"
    r"|clip-path(?=['\s]*:['\s]*(?:circle|ellipse|inset|polygon|path)\()"
)
"""resvg draws on without these."""
UNKNOWN_CSS = re.compile(
    r"(?<![\w.#-])(?:(?:[cr]?[xy]|[rd])\s*:\s*(?:[\d.-]+|path\b)|background(?=\s*:(?!\s*(?:none|transparent))))"
    r"|@keyframes"
)
"""Geometry that is set as a style, a backdrop, and motion."""
MOTION = ("animate", "animatetransform", "animatemotion", "set")


def flaws_of(path: Path) -> list[str]:
    return list(dict.fromkeys(_flaws(svg.read_svg(path), path)))


def _flaws(root: Element, path: Path) -> Iterator[str]:
    nodes = [(local_name(node.tag).lower(), node) for node in root.iter()]
    styles = " ".join(f"{node.text} {node.attrib}" for _, node in nodes)
    hidden = {inner for _, node in nodes if _is_hidden(node) for inner in node.iter()}
    with_fallback = {child for tag, node in nodes if tag == "switch" for child in node[:-1]}
    for tag, node in nodes:
        if tag in LETTERING and node not in hidden and "".join(node.itertext()).strip():
            yield LETTERING[tag](path=path)
        elif tag in PAINTS and f"#{node.get('id')}" in styles:
            yield PAINTS[tag](path=path)
        elif tag == "foreignobject" and node not in with_fallback:
            yield tr(
                "{path}: its HTML part, such as an angular gradient or a background blur, is not drawn. "
                "Export a PNG.",
                path=path,
            )
    links = [link for tag, node in nodes if tag == "use" for name, link in node.items() if "href" in name]
    css = ";".join((node.text or "") if tag == "style" else node.get("style", "") for tag, node in nodes)
    for name in (
        *UNKNOWN_STYLES.findall(styles),
        *UNKNOWN_CSS.findall(css),
        *(f"<{local_name(node.tag)}>" for tag, node in nodes if tag in MOTION),
        *(link for link in links if not link.startswith("#")),
    ):
        yield tr("{path}: it uses {name}, which is not drawn. Export a PNG.", path=path, name=name[:60])
    if not all(map(svg.is_drawable, svg.embedded_pictures(root))):
        yield tr("{path}: a picture inside it is not drawn. Embed it as a PNG or a JPEG.", path=path)
    for name in make_plain(root):
        yield tr(
            "{path}: its CSS variable {name} has no value, or several. Give it one, or export a PNG.",
            path=path,
            name=name,
        )


def _is_hidden(node: Element) -> bool:
    """Inkscape saves the layers that are switched off."""
    return node.get("display") == "none" or "display:none" in node.get("style", "").replace(" ", "")
