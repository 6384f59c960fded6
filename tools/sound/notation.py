"""Reading tunes and chords written as text. Bars are parted by `|`, and time is counted in eighth notes."""

import re
from dataclasses import dataclass

from tools.sound.soundfont import Note

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "dim": (0, 3, 6), "sus": (0, 5, 7)}


@dataclass(frozen=True)
class Chord:
    """Pitch classes, the root first."""

    tones: tuple[int, ...]
    bass: int


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI number of a name such as `F#4`."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def tune(text: str, bar_length: int | None = None) -> list[Note]:
    """`C5` lasts an eighth and `C5:3` three; `r` is a rest; `C5+E5` sound together."""
    notes: list[Note] = []
    now = 0
    for number, bar in enumerate(text.split("|"), start=1):
        for word in bar.split():
            names, _, eighths = word.partition(":")
            length = int(eighths or 1)
            notes += [Note(now, length, pitch(name)) for name in names.split("+") if name != "r"]
            now += length
        if bar_length and now != number * bar_length:
            raise ValueError(f"This bar is not {bar_length} eighths long: {bar}")
    return notes


def harmony(text: str, bar_length: int) -> list[Chord]:
    """The chord on every eighth. Chords in one bar share it equally; `C/E` has E in the bass."""
    bars = [bar.split() for bar in text.split("|")]
    return [_chord(bar[eighth * len(bar) // bar_length]) for bar in bars for eighth in range(bar_length)]


def _chord(symbol: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match:
        raise ValueError(f"Not a chord: {symbol}")
    root, quality, bass = match.groups()
    tones = tuple((pitch_class(root) + interval) % 12 for interval in QUALITIES[quality])
    return Chord(tones, pitch_class(bass or root))
