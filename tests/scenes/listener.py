"""A player who cannot see: they send keys, and know only what is said."""

import re

from tests.scenes.player import Player

PLACE_IN_LIST = re.compile(r"(\d+) of (\d+)\.$")


class Ears:
    """In place of the system's voice."""

    busy = failed = False

    def __init__(self):
        self.heard = []

    def say(self, text):
        self.heard.append(text)

    def stop(self):
        pass


class Listener:
    def __init__(self, app, mode="full"):
        self.ears = app.voice.speaker = Ears()
        app.voice.mode = mode
        self.heard = self.ears.heard
        self.hands = Player(app, "keyboard")
        self.listen()

    def listen(self, quiet_frames=8):
        """Until nothing has been said for a while."""
        count = None
        while count != len(self.heard):
            count = len(self.heard)
            for _ in range(quiet_frames):
                self.hands.frame(0.1)

    def press(self, *keys):
        """What is said in answer."""
        before = len(self.heard)
        for key in keys:
            self.hands.strike(key)
            self.listen()
        return " ".join(self.heard[before:])

    def choices(self):
        """Once round the list, which ends where it began."""
        count = int(PLACE_IN_LIST.search(self.heard[-1])[2])
        rest = [self.press("tab") for _ in range(count)]
        return rest[-1:] + rest[:-1]

    def choose(self, words):
        for _ in range(20):
            if words in self.heard[-1]:
                return self.press("return")
            self.press("tab")
        raise AssertionError(f"never heard {words!r} in {self.heard[-20:]}")
