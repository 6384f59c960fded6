import threading
import time

import pytest

from game.language import Language
from game.ui.speech import system_voice
from game.ui.speech.system_voice import PATIENCE, SystemVoice

TAGS = ["af", "cmn", "de", "en-029", "en-US", "es-419", "zh-CN"]


class Backend:
    """Like most screen readers, it cannot tell whether it is speaking."""

    name = "NVDA"
    voices_count = len(TAGS)

    def __init__(self, voice=0):
        self.calls, self.voice = [], voice
        self.free = threading.Event()
        self.free.set()

    def get_voice_language(self, number):
        return TAGS[number]

    def output(self, text):
        self.calls.append(text)
        self.free.wait()

    def stop(self):
        self.calls.append(None)


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(system_voice, "monotonic", lambda: now[0])
    return now


def until(condition):
    for _ in range(5000):
        if condition():
            return
        time.sleep(0.002)
    raise AssertionError("it never happened")


def test_words_arrive_in_order_and_take_the_usual_time(clock):
    backend = Backend()
    voice = SystemVoice(lambda: backend)
    for text in "Pip rides.", "Pip\0 delivers.":
        voice.say(text)
    until(lambda: backend.calls == ["Pip rides.", "Pip delivers."])
    clock[0] = 1.5
    assert voice.busy
    clock[0] = 3
    assert not voice.busy


def test_a_backend_that_can_tell_is_believed_but_not_for_ever(clock):
    backend = Backend()
    backend.speaking = True
    voice = SystemVoice(lambda: backend)
    voice.say("Pip rides.")
    clock[0] = 2
    until(lambda: voice.busy)
    clock[0] = 5
    assert not voice.busy
    voice.say("Pip delivers.")
    assert voice.busy
    backend.speaking = False
    until(lambda: not voice.busy)


def test_a_hung_backend_holds_nothing_up_and_gets_no_stale_words(clock):
    backend = Backend()
    backend.free.clear()
    voice = SystemVoice(lambda: backend)
    voice.say("first")
    until(lambda: backend.calls)
    voice.say("stale")
    voice.stop()
    voice.say("fresh " * 100)
    clock[0] = PATIENCE + 1
    assert (voice.failed, voice.busy) == (True, False)
    backend.free.set()
    until(lambda: backend.calls == ["first", None, "fresh " * 100] and not voice.failed)


def test_another_backend_takes_over_from_one_that_throws_until_there_is_none():
    closed, spare = Backend(), Backend()
    closed.output = None
    voice = SystemVoice([spare, closed].pop)
    voice.say("Hello")
    until(lambda: spare.calls == ["Hello"])
    spare.output = None
    voice.say("Hello again")
    until(lambda: voice.failed)
    assert not voice.busy


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("en", "af", "en-US"),
        ("en", "en-029", "en-029"),
        ("es", "de", "es-419"),
        ("zh-Hant", "de", "cmn"),
        ("fi", "de", "de"),
    ],
)
def test_the_voice_follows_the_language(monkeypatch, language, before, after):
    monkeypatch.setattr(system_voice, "current_language", lambda: Language(language))
    backend = Backend(TAGS.index(before))
    SystemVoice(lambda: backend).say("Hello")
    until(lambda: backend.calls)
    assert TAGS[backend.voice] == after
