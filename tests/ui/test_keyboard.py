import pygame
import pytest

from game.ui.bindings import DEFAULT_KEYS, INSTEAD_OF_F_KEYS
from game.ui.intents import Command, Composing, Key, Typed
from game.ui.keyboard import Keyboard

HELD = {
    "ctrl": pygame.KMOD_LCTRL,
    "cmd": pygame.KMOD_LGUI,
    "alt": pygame.KMOD_LALT,
    "shift": pygame.KMOD_RSHIFT,
}
LOCKS = pygame.KMOD_NUM | pygame.KMOD_CAPS


@pytest.fixture(autouse=True)
def no_events():
    pygame.display.init()
    pygame.event.clear()


def down(chord, scancode=0):
    *held, name = chord.split("+")
    mod = sum(HELD[key] for key in held) | LOCKS
    return pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, scancode=scancode)


def meaning(chord, scancode=0, raw_keys=False, **rebound):
    return Keyboard().intent(down(chord, scancode), rebound, raw_keys=raw_keys)


@pytest.mark.parametrize(
    ("chord", "command"),
    [
        ("ctrl+z", Command.UNDO),
        ("cmd+z", Command.UNDO),
        ("ctrl+shift+z", Command.REDO),
        ("cmd+shift+z", Command.REDO),
        ("ctrl+y", Command.REDO),
        ("alt+return", Command.FULLSCREEN),
        ("shift+tab", Command.PREVIOUS),
        ("shift+=", Command.ZOOM_IN),
    ],
)
def test_the_usual_chords_work(chord, command):
    assert meaning(chord) is command


@pytest.mark.parametrize(
    "chord",
    [
        "ctrl+return",
        "shift+return",
        "alt+tab",
        "alt+space",
        "shift+z",
        "alt+z",
        "cmd+h",
        "ctrl+alt+z",
        "alt+q",
        "ctrl+up",
    ],
)
def test_other_chords_do_nothing(chord):
    assert meaning(chord) is None
    assert not pygame.event.peek(pygame.QUIT)


@pytest.mark.parametrize("raw_keys", [False, True])
@pytest.mark.parametrize("chord", ["ctrl+q", "cmd+q"])
def test_quitting_works_even_while_typing(chord, raw_keys):
    assert meaning(chord, raw_keys=raw_keys) is None
    assert pygame.event.get(pygame.QUIT)


def test_every_f_key_has_a_letter_or_a_chord():
    for command, key in DEFAULT_KEYS.items():
        if key[0] == "f" and key[1:].isdigit():
            assert meaning(INSTEAD_OF_F_KEYS[command]) is command


def test_a_key_of_another_alphabet_does_the_job_of_its_place_unless_it_has_its_own():
    assert meaning("я", pygame.KSCAN_Z) is meaning("ctrl+я", pygame.KSCAN_Z) is Command.UNDO
    assert meaning("я", pygame.KSCAN_Z, hint="я") is Command.HINT
    assert meaning("z", pygame.KSCAN_Y) is Command.UNDO  # A German keyboard goes by its letters.


@pytest.mark.parametrize("enter_comes_first", [True, False])
def test_the_enter_that_settles_a_composed_word_is_the_input_methods(enter_comes_first):
    keyboard = Keyboard()

    def frame(*events):
        keyboard.begin_frame()
        return [intent for event in events if (intent := keyboard.intent(event, {}, raw_keys=True))]

    word = pygame.Event(pygame.TEXTINPUT, text="兔")
    assert frame(pygame.Event(pygame.TEXTEDITING, text="ㄊㄨ"), down("backspace")) == [Composing("ㄊㄨ")]
    assert frame(*[word, down("return")][:: -1 if enter_comes_first else 1]) == [Typed("兔")]
    assert frame(down("return")) == [Key("return")]
