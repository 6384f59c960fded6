import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.compositor import Compositor, Stamp, paint

SIZE = 64, 64


def square(colour, side):
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    surface.fill(colour)
    return surface


GROUND = Stamp(square("darkgreen", 64), (0, 0, 64, 64))
SQUARES = [square(colour, 12) for colour in ("red", (0, 0, 255, 120), "white")]
places = st.integers(-1, 7).map(lambda step: step * 8)
stamps = st.builds(
    lambda surface, x, y, alpha: Stamp(surface, (x, y, 12, 12), alpha),
    st.sampled_from(SQUARES),
    places,
    places,
    st.sampled_from([90, 255]),
)


def assert_matches_full_repaint(frames):
    compositor, patched, whole = Compositor(), pygame.Surface(SIZE), pygame.Surface(SIZE)
    for frame in frames:
        compositor.present(patched, [GROUND, *frame])
        paint(whole, [GROUND, *frame])
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(whole, "RGB")


@given(st.lists(st.lists(stamps, max_size=30), max_size=6))
def test_repainting_only_the_changes_gives_the_same_picture_as_repainting_all(frames):
    assert_matches_full_repaint(frames)


def test_two_stamps_that_only_change_order_are_repainted():
    red, white = Stamp(SQUARES[0], (8, 8, 12, 12)), Stamp(SQUARES[2], (10, 10, 12, 12))
    assert_matches_full_repaint([[red, white], [white, red]])


def test_a_stamp_that_now_lies_twice_is_repainted():
    shade, corner = Stamp(SQUARES[1], (8, 8, 12, 12)), Stamp(SQUARES[0], (40, 40, 12, 12))
    assert_matches_full_repaint([[shade], [shade, shade, corner]])


def test_a_frame_like_the_last_is_not_shown_again():
    compositor, target = Compositor(), pygame.Surface(SIZE)
    assert [compositor.present(target, [GROUND]) for _ in range(2)] == [True, False]
