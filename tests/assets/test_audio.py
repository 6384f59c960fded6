import itertools
import wave

import pygame
import pytest

from game.assets.audio import MAX_COPIES_AT_ONCE, SOFTEST_REPEAT, Audio
from game.assets.pack import Pack


@pytest.fixture(autouse=True)
def fresh_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def default(tmp_path, monkeypatch):
    monkeypatch.setattr("game.assets.pack.default_folder", lambda: tmp_path / "default")
    return tmp_path / "default"


@pytest.fixture
def own(tmp_path, default):
    return tmp_path / "own"


@pytest.fixture
def music_started(monkeypatch):
    """The arguments of each start of the music, which still reaches the real mixer."""
    starts = []
    play = pygame.mixer.music.play

    def recording_play(**arguments):
        starts.append(arguments)
        play(**arguments)

    monkeypatch.setattr(pygame.mixer.music, "play", recording_play)
    return starts


def write_sound(folder, name, seconds):
    """A silent file, told from the others by its length."""
    path = folder / "sounds" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(bytes(2 * 44100 * seconds))
    return path


def sounding():
    channels = map(pygame.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def heard(audio, name):
    pygame.mixer.stop()
    audio.play(name)
    (sound,) = sounding()
    return sound


def length_heard(audio, name):
    return round(heard(audio, name).get_length())


def test_every_take_is_heard_but_never_twice_running(default):
    for take in (1, 2, 3):
        write_sound(default, f"effects/coin_{take}.wav", take)
    write_sound(default, "effects/coin_purse.wav", 4)
    audio = Audio(Pack())
    lengths = [length_heard(audio, "coin") for _ in range(60)]
    assert set(lengths) == {1, 2, 3}
    assert all(first != second for first, second in itertools.pairwise(lengths))


def test_repeats_vary_slightly_below_the_effects_volume(default):
    write_sound(default, "effects/coin.wav", 1)
    audio = Audio(Pack())
    audio.set_volumes(effects=0.5, music=0.25)
    volumes = {heard(audio, "coin").get_volume() for _ in range(30)}
    assert len(volumes) > 1
    assert all(0.5 * SOFTEST_REPEAT - 0.01 <= volume <= 0.5 for volume in volumes)
    assert pygame.mixer.music.get_volume() == 0.25


def test_a_burst_of_one_effect_does_not_pile_up(default):
    write_sound(default, "effects/coin.wav", 5)
    audio = Audio(Pack())
    for _ in range(10):
        audio.play("coin")
    assert len(sounding()) == MAX_COPIES_AT_ONCE


def test_a_packs_single_file_replaces_all_the_default_takes(default, own):
    write_sound(default, "effects/coin_1.wav", 1)
    write_sound(default, "effects/coin_2.wav", 2)
    write_sound(own, "effects/Coin.WAV", 3)
    audio = Audio(Pack(own))
    assert {length_heard(audio, "coin") for _ in range(5)} == {3}


@pytest.mark.parametrize("content", [b"", b"not a sound", b"OggS" + bytes(60)])
def test_a_broken_effect_gives_way_to_the_default_and_is_noted_when_first_played(default, own, content):
    write_sound(default, "effects/coin.wav", 1)
    broken = write_sound(own, "effects/coin.wav", 2)
    broken.write_bytes(content)
    audio = Audio(Pack(own))
    assert not audio.problems
    assert length_heard(audio, "coin") == 1
    assert str(broken) in audio.problems[broken]


def test_an_effect_that_breaks_keeps_its_last_good_version_until_mended(own):
    path = write_sound(own, "effects/coin.wav", 2)
    audio = Audio(Pack(own))
    audio.play("coin")
    path.write_bytes(b"half saved")
    audio.reload(Pack(own))
    assert (length_heard(audio, "coin"), list(audio.problems)) == (2, [path])
    write_sound(own, "effects/coin.wav", 3)
    audio.reload(Pack(own))
    assert (length_heard(audio, "coin"), audio.problems) == (3, {})


def test_music_loops_and_restarts_only_when_its_file_changes(default, music_started):
    write_sound(default, "music/menu.wav", 1)
    audio = Audio(Pack())
    audio.play_music("menu")
    audio.play_music("menu")
    audio.reload(Pack())
    assert [start["loops"] for start in music_started] == [-1]
    write_sound(default, "music/menu.wav", 2)
    audio.reload(Pack())
    assert len(music_started) == 2


def test_music_that_breaks_plays_on(own, music_started):
    path = write_sound(own, "music/menu.wav", 1)
    audio = Audio(Pack(own))
    audio.play_music("menu")
    path.write_bytes(b"half saved")
    audio.reload(Pack(own))
    assert pygame.mixer.music.get_busy()
    assert (len(music_started), list(audio.problems)) == (1, [path])


def test_broken_music_gives_way_to_the_default(default, own):
    write_sound(default, "music/menu.wav", 1)
    broken = write_sound(own, "music/menu.wav", 2)
    broken.write_bytes(b"")
    audio = Audio(Pack(own))
    audio.play_music("menu")
    assert pygame.mixer.music.get_busy()
    assert list(audio.problems) == [broken]


def test_a_name_with_no_file_is_silence(default):
    write_sound(default, "music/menu.wav", 1)
    audio = Audio(Pack())
    audio.play_music("menu")
    audio.play_music("unknown")
    audio.play("unknown")
    assert not pygame.mixer.music.get_busy()
    assert not sounding()


def test_a_preview_replaces_the_one_before(default):
    audio = Audio(Pack())
    audio.preview(write_sound(default, "music/menu.wav", 3))
    audio.preview(write_sound(default, "effects/coin.wav", 2))
    assert [round(sound.get_length()) for sound in sounding()] == [2]


def test_with_no_audio_device_everything_is_silent(default, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nosuchdriver")
    path = write_sound(default, "effects/coin.wav", 1)
    write_sound(default, "music/menu.wav", 1)
    audio = Audio(Pack())
    audio.set_volumes(effects=1, music=1)
    audio.play("coin")
    audio.play_music("menu")
    audio.preview(path)
    audio.reload(Pack())
    assert (audio.has_device, audio.problems) == (False, {})


def test_music_leaves_its_file_free_and_no_copy_behind(default, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    paths = [write_sound(default, f"music/{name}.wav", 1 + index) for index, name in enumerate("ab")]
    audio = Audio(Pack())
    for path in paths:
        audio.play_music(path.stem)
        path.unlink()
        assert pygame.mixer.music.get_busy()
    audio.close()
    assert list(scratch.iterdir()) == []


def test_with_no_room_for_a_copy_the_music_is_noted_and_silent(default, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "nowhere"))
    path = write_sound(default, "music/menu.wav", 1)
    audio = Audio(Pack())
    audio.play_music("menu")
    assert (pygame.mixer.music.get_busy(), list(audio.problems)) == (False, [path])


@pytest.mark.parametrize("packs", [1, 2], ids=["at first", "after a reload"])
def test_an_effect_that_was_read_ahead_plays_without_its_file(default, packs):
    files = [write_sound(default, f"effects/{name}.wav", 1) for name in ("bell_1", "bell_2", "horn")]
    audio = Audio(Pack())
    for _ in range(packs):
        audio.reload(Pack())
        for _ in files:
            audio.read_ahead()
    for file in files:
        file.unlink()
    audio.play("bell")
    audio.play("horn")
    assert sum(pygame.Channel(number).get_busy() for number in range(4)) == 2
    assert not audio.problems
