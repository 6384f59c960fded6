"""A quick check of the shipped files. tools/sound/measure.py holds them to their exact loudness."""

import itertools
import math
import re
from array import array

import pygame
import pytest

from game.assets.pack import default_folder

SOUNDS = default_folder() / "sounds"
EFFECTS = sorted((SOUNDS / "effects").glob("*.ogg"))
RATE = 44100
FULL_SCALE = 32768
PEAK_CEILING = 0.75 * FULL_SCALE


@pytest.fixture(scope="module", autouse=True)
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


@pytest.fixture(scope="module", params=["menu", "hoppers", "bunny"])
def music(request, mixer):
    return channels(SOUNDS / f"music/{request.param}.ogg")


def channels(path):
    interleaved = array("h", pygame.Sound(path).get_raw())
    return interleaved[0::2], interleaved[1::2]


def peak(samples):
    return max(max(samples), -min(samples))


def level(samples):
    """RMS in dB below full scale."""
    return 20 * math.log10(max(math.hypot(*samples), 1) / math.sqrt(len(samples)) / FULL_SCALE)


def loudest_moment(path):
    window = RATE // 5
    samples = channels(path)[0] + array("h", [0] * window)
    return max(
        level(samples[start : start + window]) for start in range(0, len(samples) - window, window // 4)
    )


def effect_name(path):
    return re.sub(r"_\d+$", "", path.stem)


def test_the_manual_lists_exactly_the_effects_that_ship():
    manual = (default_folder() / "docs/sound.md").read_text(encoding="utf-8")
    listed = {name: int(takes) for name, takes in re.findall(r"(?m)^\| `(\w+)` \| (\d) \|", manual)}
    assert listed == {name: len(list(takes)) for name, takes in itertools.groupby(EFFECTS, effect_name)}


def test_all_the_sounds_fit_in_four_megabytes():
    assert 0 < sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 4_000_000


def test_no_effect_clips_or_starts_or_ends_with_a_click():
    for path in EFFECTS:
        samples, _ = channels(path)
        assert peak(samples) < PEAK_CEILING, path
        assert peak([samples[0], samples[-1]]) < FULL_SCALE / 200, path


def test_effects_are_even_and_the_focus_tick_is_the_quietest():
    levels = {path: loudest_moment(path) for path in EFFECTS}
    ticks = [levels.pop(path) for path in EFFECTS if effect_name(path) == "focus"]
    assert -42 < min(ticks) <= max(ticks) < min(levels.values()) - 5
    assert -32 < min(levels.values()) <= max(levels.values()) < -16
    for name, paths in itertools.groupby(levels, effect_name):
        takes = [levels[path] for path in paths]
        assert max(takes) - min(takes) < 2, name


def test_music_lasts_over_a_minute_and_never_clips(music):
    for samples in music:
        assert len(samples) > 60 * RATE
        assert peak(samples) < PEAK_CEILING


def test_music_keeps_an_even_level_throughout(music):
    for samples in music:
        for start in range(0, len(samples), 8 * RATE):
            assert -33 < level(samples[start : start + 8 * RATE : 7]) < -24


def test_music_runs_through_its_seam_with_no_click_and_no_gap(music):
    reach = RATE // 100
    for samples in music:
        before, after = samples[-reach:], samples[:reach]
        steps = [
            abs(second - first) for side in (before, after) for first, second in itertools.pairwise(side)
        ]
        assert abs(after[0] - before[-1]) <= max(steps)
        assert min(level(before), level(after)) > -55
        assert abs(level(before) - level(after)) < 6
