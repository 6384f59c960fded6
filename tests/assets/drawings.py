"""Small pictures like those that artists bring."""

from PIL import Image, ImageChops, ImageDraw

RED, BLUE, GREEN, CLEAR = (220, 30, 30, 255), (30, 30, 220, 255), (30, 200, 30, 255), (0, 0, 0, 0)


def saved(image, root, name, fit="", **how):
    path = root / "art" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **how)
    if fit:
        path.with_name(f"{path.name}.fit.toml").write_text(fit)
    return path


def plain(colour, size=(8, 8)):
    return Image.new("RGBA", size, colour)


def flag():
    """Red on the left and blue on the right, in the top left quarter of a clear page."""
    page = plain(CLEAR, (400, 400))
    page.paste(RED, (0, 0, 100, 200))
    page.paste(BLUE, (100, 0, 200, 200))
    return page


def strip(colours):
    image = plain(CLEAR, (16 * len(colours), 16))
    for number, colour in enumerate(colours):
        image.paste(colour, (16 * number + 3, 2, 16 * number + 13, 15))
    return image


def photo():
    """A house whose outline has a gap, on a sheet on a table, in failing light and half in a shadow."""
    image = Image.new("RGB", (300, 400), (150, 95, 50))
    pen = ImageDraw.Draw(image)
    pen.polygon([(30, 20), (285, 35), (270, 385), (15, 370)], (240, 232, 215))
    pen.line([(100, 188), (100, 280), (200, 280), (200, 180), (100, 180)], (70, 60, 60), 3)
    pen.polygon([(90, 180), (150, 120), (210, 180)], (200, 50, 40))
    pen.point((60, 330), "black")
    light = Image.linear_gradient("L").resize(image.size).point(lambda depth: 240 - depth // 4)
    shadow = Image.new("L", (30, 40), 255)
    ImageDraw.Draw(shadow).ellipse((16, 23, 45, 55), 190)
    light = ImageChops.multiply(light, shadow.resize(image.size, Image.Resampling.BILINEAR))
    return ImageChops.multiply(image, light.convert("RGB"))
