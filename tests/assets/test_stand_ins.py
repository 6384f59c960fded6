import pygame

from game.assets.pack import Pack
from game.assets.sprites import Sprites
from game.studio.check.run import check
from tests.scenes.studio.artist import CYAN, MAGENTA, paint, write

PIP = "hoppers/couriers/pip"


def test_a_frame_beats_a_movement_which_beats_a_figure_which_beats_the_default(tmp_path):
    figure, movement, frame = (
        paint(tmp_path / f"art/{PIP}{end}.png", CYAN) for end in ("", "/ride", "/ride_2")
    )
    pack = Pack(tmp_path)
    assert pack.picture(f"{PIP}/ride_2") == frame
    assert pack.picture(f"{PIP}/ride_1") == movement
    assert pack.picture(f"{PIP}/stand") == pack.picture(f"{PIP}/cheer") == figure
    assert pack.picture(f"{PIP}/vegetable") == Pack().picture(f"{PIP}/vegetable")
    assert check([tmp_path], Pack()).findings() == []


def test_an_svg_follows_the_picture_that_it_links_to(tmp_path):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    link = '<image href="paint.png" width="8" height="8"/>'
    write(
        tmp_path / "art/icon.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{link}</svg>'
    )
    sprites = Sprites(Pack(tmp_path), blocking=True)
    for colour in (MAGENTA, CYAN):
        paint(tmp_path / "art/paint.png", colour)
        sprites.reload(sprites.pack)
        assert sprites.load("icon", (8, 8)).get_at((4, 4))[:3] == colour
    sprites.close()
    pygame.display.quit()
