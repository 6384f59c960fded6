"""The parts of a piece of music, and the notes that each player takes from them."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tools.sound.notation import Chord, harmony, pitch, tune
from tools.sound.soundfont import Instrument, Note

LOWEST_BASS = pitch("A1")
CHORD_RANGE = range(pitch("E3"), pitch("G4"))
OPENING_VOICING = (pitch("G3"), pitch("C4"), pitch("E4"))
STRUM_EIGHTHS = 0.04


@dataclass(frozen=True)
class Player:
    """`level` is loudness in dB against a lead at 0, and `pan` runs from -1 (left) to 1."""

    instrument: Instrument
    level: float
    pan: float = 0
    octave: int = 0
    legato: float = 0.95


@dataclass(frozen=True)
class Section:
    """`tunes` are written out. `patterns` repeat under the chords, with one sign to an eighth:

    `B` the bass note, `A` its alternate, `L` a lead-in to the next bass note, `C` the chord,
    `1` to `4` one voice of it (4 is the lowest, an octave up), `X` and `x` a strong and a weak drum
    stroke, `-` hold, `.` rest.
    """

    chords: str
    tunes: dict[Player, str]
    patterns: dict[Player, str]
    intensity: float = 1


@dataclass(frozen=True)
class Piece:
    """`swing` is how late every second eighth comes, as a share of an eighth."""

    eighths_a_minute: int
    bar_length: int
    sections: Sequence[Section]
    swing: float = 0

    def chords(self) -> list[Chord]:
        return harmony("|".join(section.chords for section in self.sections), self.bar_length)

    def parts(self) -> dict[Player, list[Note]]:
        chords = self.chords()
        voicings = _voicings(chords)
        parts: dict[Player, list[Note]] = {}
        start = 0
        for section in self.sections:
            span = range(start, start + len(harmony(section.chords, self.bar_length)))
            lines = {player: self._phrased(text, start) for player, text in section.tunes.items()}
            for player, pattern in section.patterns.items():
                lines[player] = list(_accompaniment(player, pattern, span, chords, voicings))
            for player, notes in lines.items():
                parts.setdefault(player, []).extend(
                    replace(note, velocity=note.velocity * section.intensity) for note in notes
                )
            start = span.stop
        return parts

    def _phrased(self, text: str, start: int) -> list[Note]:
        """A singer leans on the downbeat, and grows louder as the line climbs."""
        notes = tune(text, self.bar_length)
        middle = sum(note.pitch for note in notes) / len(notes)
        phrased = []
        for note in notes:
            stress = 5 * (note.start % self.bar_length == 0) - 4 * (note.length == 1)
            velocity = 78 + stress + 0.7 * (note.pitch - middle)
            phrased.append(replace(note, start=start + note.start, velocity=velocity))
        return phrased


def _voicings(chords: Sequence[Chord]) -> list[tuple[int, ...]]:
    """Three close voices, each moving as little as it can. A seventh chord leaves its root to the bass."""
    voicings: list[tuple[int, ...]] = [OPENING_VOICING]
    for chord in chords:
        choices = [[key for key in CHORD_RANGE if key % 12 == tone] for tone in chord.tones[-3:]]
        close = [tuple(sorted(keys)) for keys in itertools.product(*choices) if max(keys) - min(keys) < 12]
        voicings.append(min(close, key=lambda voicing: _movement(voicings[-1], voicing)))
    return voicings[1:]


def _movement(before: Sequence[int], after: Sequence[int]) -> int:
    return sum((old - new) ** 2 for old, new in zip(before, after, strict=True))


def _accompaniment(
    player: Player, pattern: str, span: range, chords: Sequence[Chord], voicings: Sequence[tuple[int, ...]]
) -> Iterator[Note]:
    signs = "".join(itertools.islice(itertools.cycle(pattern.replace(" ", "")), len(span)))
    for stroke in re.finditer(r"[^.-]-*", signs):
        sign, length, now = stroke[0][0], len(stroke[0]), span.start + stroke.start()
        if player.instrument.drum_key:
            yield Note(now, length, player.instrument.drum_key, 76 if sign == "X" else 54)
        elif sign == "C":
            for voice, key in enumerate(voicings[now]):
                yield Note(now + voice * STRUM_EIGHTHS, length, key, 62 + 2 * voice)
        elif sign.isdigit():
            keys = (*voicings[now], voicings[now][0] + 12)
            yield Note(now, length, keys[int(sign) - 1], 70 if sign == "1" else 62)
        else:
            yield Note(now, length, _bass_key(sign, now, length, chords), 88 if sign == "B" else 80)


def _bass_key(sign: str, now: int, length: int, chords: Sequence[Chord]) -> int:
    chord = chords[now]
    if sign == "B" or chord != chords[now - 1]:
        return _in_bass_octave(chord.bass)
    if sign == "A":
        root, _, fifth = chord.tones[:3]
        return _in_bass_octave(fifth if chord.bass == root else root)
    goal = _in_bass_octave(chords[(now + length) % len(chords)].bass)
    near = [key for key in range(goal - 7, goal + 8) if key % 12 in chord.tones and key != goal]
    return min(near, key=lambda key: abs(key - goal))


def _in_bass_octave(tone: int) -> int:
    return LOWEST_BASS + (tone - LOWEST_BASS) % 12
