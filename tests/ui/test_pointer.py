import pygame
import pytest

from game.ui.intents import Aim, Drag, Hover, Press, Scroll, Zoom
from game.ui.pointer import Pointer


def intents(*events):
    pygame.display.init()
    pointer = Pointer(lambda point: point, lambda: (0, 0))
    return [intent for event in events if (intent := pointer.intent(event))]


def down(x):
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, 0), button=1)


def move(x, held=True):
    return pygame.Event(pygame.MOUSEMOTION, pos=(x, 0), buttons=(held, 0, 0))


def up(x):
    return pygame.Event(pygame.MOUSEBUTTONUP, pos=(x, 0), button=1)


def test_a_click_that_slips_presses_where_it_began():
    assert [type(intent) for intent in intents(down(100), move(115))] == [Aim]
    assert repr(intents(down(100), move(115), up(115))[-1]) == repr(Press((100, 0)))


def test_a_press_that_moved_far_is_a_drag_even_if_it_comes_back():
    assert intents(down(100), move(150), move(100), up(100))[1:] == [
        Drag((100, 0), (150, 0), (50, 0), done=False),
        Drag((100, 0), (100, 0), (-50, 0), done=False),
        Drag((100, 0), (100, 0), (0, 0), done=True),
    ]


def test_a_drag_ends_though_its_release_was_lost_and_a_release_alone_is_nothing():
    *_, last, after = intents(down(100), move(150), move(160, held=False), move(170, held=False), up(170))
    assert (last.done, type(after)) == (True, Hover)


def test_a_trackpad_scrolls_by_parts_of_a_line_at_the_pointer():
    wheel = pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.5, precise_y=0.25)
    assert intents(move(7, held=False), wheel)[-1] == Scroll(-0.25, (7, 0), 0.5)


@pytest.mark.parametrize("pinched", [0.02, -0.02])
def test_a_pinch_zooms_and_presses_nothing(pinched):
    _, zoom, last = intents(
        down(100), pygame.Event(pygame.MULTIGESTURE, num_fingers=2, pinched=pinched), up(100)
    )
    assert (type(zoom), zoom.factor > 1, type(last)) == (Zoom, pinched > 0, Drag)
