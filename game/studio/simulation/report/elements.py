"""HTML and SVG as a tree, so that every name is escaped when the page is written."""

from xml.etree.ElementTree import Element


def tag(name: str, /, *content: Element | str, **attributes: str | float) -> Element:
    """`class_` stands for `class`, and `stroke_width` for `stroke-width`."""
    element = Element(
        name,
        {
            key.rstrip("_").replace("_", "-"): value if isinstance(value, str) else f"{round(value, 2):g}"
            for key, value in attributes.items()
        },
    )
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend(part for part in content if not isinstance(part, str))
    return element


def section(title: str, note: str, *content: Element, wide: bool = False) -> Element:
    return tag("section", tag("h2", title), tag("p", note), *content, class_="wide" if wide else "half")


def drawing(width: float, height: float, label: str, *shapes: Element) -> Element:
    return tag("svg", *shapes, viewBox=f"0 0 {width:g} {height:g}", role="group", aria_label=label)
