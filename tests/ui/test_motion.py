import math

import pytest

from game.ui.motion import Beat, Timeline


def counting(shown):
    for number in range(3):
        yield Beat(0.5, sound=f"sound {number}")
        shown.append(number)


@pytest.mark.parametrize("frames_a_second", [8, 64, 256])
def test_a_script_takes_the_same_time_at_any_frame_rate(frames_a_second):
    shown, timeline = [], Timeline(lambda sound: None)
    timeline.add(counting(shown))
    timeline.advance(0, 1)
    for _ in range(frames_a_second):
        timeline.advance(1.25 / frames_a_second, 1)
    assert shown == [0, 1]


def test_at_instant_speed_everything_happens_with_one_sound():
    shown, sounds = [], []
    timeline = Timeline(sounds.append)
    timeline.add(counting(shown))
    assert timeline.advance(0, math.inf)
    assert (shown, sounds, timeline.busy) == ([0, 1, 2], ["sound 2"], False)
