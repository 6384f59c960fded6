import pygame
import pytest

from game.ui.intents import Command
from game.ui.text_entry import ALPHABETS, TextEntry


def ask_for_name(launch, device="mouse"):
    player = launch(device=device)
    player.press("hoppers")
    player.press(("name", 0))
    return player


def press_letter(player, letter):
    for _ in ALPHABETS:
        if keys := [key for key in player.app.scene.targets if key.label == letter]:
            player.press(keys[0].id)
            return
        player.press("alphabet")
    raise AssertionError(f"no key for {letter}")


@pytest.mark.parametrize("device", ["mouse", "keys", "gamepad"])
def test_the_drawn_keys_spell_accents_and_cyrillic(launch, device):
    player = ask_for_name(launch, device)
    if device == "keys":
        player.command(Command.RIGHT)
    for letter in "Zoëжx":
        press_letter(player, letter)
    player.press("erase")
    player.press("done")
    assert player.target(("name", 0)).label == "Zoëж"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Éloïse", "Éloïse"),
        ("e\u0301" * 12, "é" * 12),
        ("Бабушка Оля", "Бабушка Оля"),
        ("", "Pip"),
        ("   ", "Pip"),
        ("W" * 5000, "W" * 12),
        ("\u200b\u200d\u202e\u3164", "Pip"),
        ("A\u200bn\0n", "Ann"),
        ("🐸👩\u200d🌾", "🐸👩🌾"),
        ("小兔子", "小兔子"),
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_any_typed_name_reaches_the_table_and_fits(launch, typed, name):
    player = ask_for_name(launch)
    player.type(typed)
    player.look()
    player.key("return")
    player.press("start")
    player.await_turn()
    player.look()
    assert player.app.scene.match.seats[0].name == name
    player.key("escape")
    player.look()
    assert not player.app.cut_short


def test_escape_keeps_the_old_name_and_the_key_that_opens_the_entry_types_nothing(launch):
    player = ask_for_name(launch, "keys")
    player.type("Anne")
    player.key("backspace")
    player.key("return")
    player.wait(1)
    player.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    player.type(" ")
    player.send(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    assert player.app.scene.text == "Ann"
    player.type("Bo")
    player.key("escape")
    assert player.target(("name", 0)).label == "Ann"


def test_letters_that_are_shortcuts_elsewhere_only_type(launch):
    player = ask_for_name(launch)
    for letter in "prq":
        player.send(pygame.KEYDOWN, key=ord(letter), mod=0)
        player.type(letter)
        player.send(pygame.KEYUP, key=ord(letter), mod=0)
    assert isinstance(player.app.scene, TextEntry)
    assert player.app.scene.text == "prq"
