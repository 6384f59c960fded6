from itertools import combinations

import pygame
import pytest

from game.assets.pack import Pack
from game.assets.pictures import rasterize
from game.assets.theme import load_theme
from game.match.games import GAMES

SIZE = 24, 24


def luminance(colour):
    levels = [level / 255 for level in pygame.Color(colour)[:3]]
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def greys(picture):
    paper = pygame.Surface(SIZE)
    paper.fill("white")
    paper.blit(pygame.image.frombytes(rasterize(Pack().picture(picture), SIZE), SIZE, "RGBA"))
    return pygame.image.tobytes(pygame.transform.grayscale(paper), "RGB")[::3]


@pytest.mark.parametrize(
    ("game", "picture"),
    [("hoppers", "portrait"), ("hoppers", "vegetable"), ("hoppers", "stand"), ("bunny", "portrait")],
)
def test_players_differ_in_greyscale_even_when_tiny(game, picture):
    pictures = {each: greys(GAMES[game].character_art(each, picture)) for each in GAMES[game].characters}
    for one, other in combinations(pictures, 2):
        unlike = sum(abs(a - b) > 40 for a, b in zip(pictures[one], pictures[other], strict=True))
        assert unlike > SIZE[0] * SIZE[1] * 0.15, (one, other)


@pytest.mark.parametrize(
    ("text", "ground"),
    [
        *[(text, ground) for text in ("ink", "soft_ink", "good", "bad") for ground in ("paper", "sand")],
        ("ink", "gold"),
        ("paper", "ink"),
        ("gold", "ink"),
    ],
)
def test_text_colours_have_a_contrast_of_4_5(text, ground):
    theme = load_theme(Pack())
    darker, lighter = sorted(luminance(theme.colour(name)) for name in (text, ground))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
