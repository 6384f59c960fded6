import pygame
import pytest

from game.cli import main
from game.games.bunny.table.close_up import enlarge_cards
from game.rules.bunny.cards import Card
from game.scenes import launch as launch_module
from game.scenes import on_demand
from game.scenes.overlays import speech
from game.scenes.overlays.settings import SettingsDialog
from game.scenes.rule_book.dialog import RuleBook
from game.ui.scroller import ScrollBar
from game.ui.settings import load_settings
from game.ui.speech import system_voice
from game.ui.speech.reader import REST
from game.ui.text_entry import TextEntry
from game.ui.widgets import Label


class Ear:
    busy = failed = False

    def __init__(self):
        self.said, self.stops = [], 0

    def say(self, text):
        self.said.append(text)

    def stop(self):
        self.stops += 1

    def heard(self):
        said, self.said = self.said, []
        return said


@pytest.fixture
def ear(monkeypatch):
    ear = Ear()
    monkeypatch.setattr(system_voice, "SystemVoice", lambda: ear)
    return ear


@pytest.fixture
def blind(launch, ear):
    player = launch(device="keys", speech="full")
    ear.heard()
    return player


def enter(player, ear, scene):
    player.app.push(scene)
    player.wait()
    return ear.heard()


@pytest.mark.parametrize("key", [("f3", 0), ("t", pygame.KMOD_CTRL)])
def test_a_key_on_the_first_screen_turns_speech_on_for_good_and_off_again(launch, ear, key):
    player = launch()
    player.key("tab")
    assert player.app.voice.speaker is None
    player.key(*key)
    welcome, *rest = ear.heard()
    assert "J says the keys" in welcome
    assert rest == ["Main menu", "Learn to play Harvest Hoppers, button."]
    assert load_settings()[0].speech == "full"
    player.key(*key)
    player.key("tab")
    assert ear.heard() == ["Speech is off. Ctrl+T turns it on."]


def test_the_flag_prints_full_speech_and_is_not_stored(monkeypatch, capsys):
    monkeypatch.setattr(launch_module.App, "run", lambda app: app.frame(1) or app.settings_changed())
    monkeypatch.setattr(launch_module.App, "hidden", False)
    assert main(["--speech", "text"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["Main menu", "Play Harvest Hoppers, button."]
    assert load_settings()[0].speech == "off"


def test_tab_reaches_everything_with_its_role_and_state(blind, ear):
    assert enter(blind, ear, SettingsDialog(blind.app))[0] == "Settings"
    for _ in blind.app.scene.targets:
        blind.key("tab")
    heard = ear.heard()
    assert len(set(heard)) == sum(not isinstance(each, ScrollBar) for each in blind.app.scene.targets)
    assert {
        "Music, slider, 60%.",
        "Speed: Instant, button, selected, 4 of 4.",
        "Show them all again, button, unavailable. Every note is still to come.",
    } <= set(heard)


def test_a_key_interrupts_and_a_new_value_is_said_alone_and_can_be_repeated(blind, ear):
    enter(blind, ear, SettingsDialog(blind.app))
    blind.app.scene.focus = "music_volume"
    blind.wait()
    ear.heard()
    stops = ear.stops
    blind.key("right")
    blind.key("e")
    assert (ear.heard(), ear.stops) == (["65%", "65%"], stops + 2)


def test_the_second_click_of_a_double_one_interrupts_nothing(launch, ear):
    player = launch(speech="aloud")
    player.click(spot := player.spot_of("settings"))
    stops = ear.stops
    player.tap(spot)
    assert ear.stops == stops


def test_a_page_is_read_when_it_opens_and_line_by_line(blind, ear):
    title, page, focus = enter(blind, ear, book := RuleBook(blind.app))
    first, second = (topic.entries[0] for topic in book.topics[:2])
    assert (title, focus.split(", ")[1:3]) == ("Rules", ["tab", "selected"])
    assert page.startswith(f"{first.title}. {first.text}")
    for key in "tab", "return":
        blind.key(key)
    assert second.text in ear.heard()[-1]
    for key in "..,":
        blind.key(key)
    assert ear.heard() == [second.title, second.text, second.title]


def test_reading_the_screen_leaves_the_picture_as_it_was(launch, ear):
    pictures = []
    for key in "e", "f":
        player = launch(device="keys", speech="full", reduced_motion=True)
        on_demand.set_up(player.app, "bunny")
        player.app.scene.reads_itself = False
        player.key(key)
        pictures.append(pygame.image.tobytes(player.look(), "RGB"))
    assert "The four families" in ear.heard()
    assert pictures[0] == pictures[1]


def test_an_enlarged_card_says_what_its_figures_are(sit_down, ear):
    player = sit_down("bunny", [None, None], speech="full")
    enlarge_cards(player.app, player.app.scene.match.state, [Card.TRACTOR])
    player.wait()
    assert ear.heard()[-2].startswith("Tractor costs ")


def test_typing_is_echoed(blind, ear):
    entry = TextEntry(blind.app, "Name?", "", 3, print)
    assert enter(blind, ear, entry) == ["Name?", "Type, then press Enter. Esc cancels."]
    for letter in "A bc":
        blind.send(pygame.TEXTINPUT, text=letter)
    blind.key("backspace")
    assert ear.heard() == ["A", "Space", "b", "There is room for 3 letters.", "A"]


def test_help_names_the_keys_as_they_are_bound(launch, ear):
    player = launch(speech="full", keys={"repeat": "u"})
    player.key("j")
    assert "U: Say it again." in ear.heard()[-1]


def test_what_is_pointed_at_is_read_after_a_rest_and_waits_for_an_instruction(launch, ear):
    player = launch(speech="aloud")
    player.app.say("Hello")
    ear.heard()
    for id in "rules", "saves":
        player.hover(player.spot_of(id))
        player.wait(REST / 2)
    ear.busy = True
    player.wait(REST)
    assert ear.heard() == []
    ear.busy = False
    player.wait(3 * REST)
    assert ear.heard() == ["Saved games."]
    enter(player, ear, settings := SettingsDialog(player.app))
    label = next(each for each in settings.widgets if isinstance(each, Label) and each.text == "Motion")
    player.hover(label.box.centre)
    player.wait(2 * REST)
    assert ear.heard() == ["Motion"]


def test_the_music_is_softer_under_the_voice(blind, ear):
    volumes = []
    for ear.busy in True, False:
        blind.wait()
        volumes.append(pygame.mixer.music.get_volume())
    assert volumes == pytest.approx([0.18, 0.6], abs=0.02)


def test_with_no_voice_the_screen_says_so_once(blind, ear):
    ear.failed = True
    blind.wait(1)
    assert "No voice was found" in blind.app.message
    blind.wait(10)
    assert blind.app.message is None


@pytest.mark.parametrize("runs", [True, False])
def test_only_the_user_of_a_screen_reader_is_told_of_the_key(launch, ear, monkeypatch, runs):
    monkeypatch.setattr(speech, "OFFER_DELAY", 0)
    monkeypatch.setattr(speech, "_screen_reader_runs", lambda: runs)
    speech.offer_speech(launch().app).join()
    assert ear.heard() == ["To play with speech, press Ctrl+T."] * runs
