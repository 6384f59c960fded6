"""Sound files as audio editors write them, read alike for the game and for a check."""

import io
import re
import struct
import wave
from contextlib import suppress
from pathlib import Path
from typing import Literal

import pygame

from game.assets.bounded import read_bounded
from game.assets.file_kinds import kind_of, wrong_kind
from game.errors import BadInputError
from game.language import tr

MAX_MEGABYTES, MAX_LOSSLESS_MEGABYTES = 32, 128

_LOSSLESS = (".wav", ".flac", ".aif", ".aiff")
_WHOLE_NUMBERS, _FLOATS = 1, 3
_AIFF_CODINGS = {b"": _WHOLE_NUMBERS, b"NONE": _WHOLE_NUMBERS, b"sowt": _WHOLE_NUMBERS, b"fl32": _FLOATS}
_LENGTH_UNKNOWN = 0x7FFF0000
"""A program that writes to a pipe states at least this."""
_LOST_SECONDS = 0.1
"""SDL may drop this much from the end when it changes a sound's rate."""
_MOST_CHUNKS = 100


def read_sound(path: Path) -> bytes:
    return read_bounded(path, MAX_LOSSLESS_MEGABYTES if path.suffix.lower() in _LOSSLESS else MAX_MEGABYTES)


def decoded(path: Path, data: bytes) -> pygame.Sound:
    """Needs an open mixer."""
    kind = kind_of(data)
    try:
        sound = pygame.Sound(file=io.BytesIO(_aiff_as_wav(data) or data if kind == "AIFF" else data))
    except pygame.error as error:
        known = None if kind in ("WAV", "AIFF", "Ogg", "FLAC", "MP3") else wrong_kind(path, data, "OGG")
        cause = _cut_short(path) if _ends_early(data, 0) else unplayable(path, error)
        raise BadInputError(known or cause) from error
    if not sound.get_length():
        raise BadInputError(_cut_short(path))
    return sound


def as_plain_wav(sound: pygame.Sound) -> bytes:
    """For music in a coding that SDL can decode whole, but not stream: ADPCM."""
    output = pygame.mixer.get_init()
    assert output
    rate, bits, channels = output
    with wave.open(file := io.BytesIO(), "wb") as wav:
        wav.setparams((channels, abs(bits) // 8, rate, 0, "NONE", ""))
        wav.writeframes(sound.get_raw())
    return file.getvalue()


def sound_flaws(path: Path) -> list[str]:
    """Why it plays, but not as in its editor. Raises `BadInputError` if it does not play at all."""
    data = read_sound(path)
    sound = decoded(path, data)
    flaws = [_cut_short(path)] if _ends_early(data, sound.get_length()) else []
    if _channels(data) > 2:
        flaws.append(tr("{path}: surround sound plays too quietly. Export it in stereo.", path=path))
    if not sound.get_raw().strip(b"\0\1\xff"):  # Dither leaves samples of 1 and -1.
        flaws.append(tr("{path}: the sound is wholly silent.", path=path))
    return flaws


def unplayable(path: Path, cause: object) -> str:
    return tr("{path}: the sound cannot be played ({cause})", path=path, cause=cause)


def _cut_short(path: Path) -> str:
    return tr("{path}: the file is cut short. Save or copy it again.", path=path)


def _aiff_as_wav(data: bytes) -> bytes | None:
    """SDL reads an effect's AIFF only up to 16 bits, and editors on a Mac write 24."""
    with suppress(KeyError, struct.error, OverflowError, ZeroDivisionError):
        chunks = _chunks(data, "big")
        channels, _, bits, exponent, mantissa = struct.unpack_from(">HIHHQ", chunks[b"COMM"])
        coding, width = chunks[b"COMM"][18:22], (bits + 7) // 8
        rate = round(mantissa * 2.0 ** (exponent - 16383 - 63))  # An 80-bit float.
        stored = chunks[b"SSND"][8 + int.from_bytes(chunks[b"SSND"][:4]) :]
        samples = bytearray(stored[: len(stored) - len(stored) % width])
        if coding != b"sowt":
            for place in range(width):
                samples[place::width] = stored[width - 1 - place : len(samples) : width]
        frame = channels * width
        form = struct.pack("<HHIIHH", _AIFF_CODINGS[coding], channels, rate, rate * frame, frame, 8 * width)
        head = struct.pack(
            "<4sI8sI16s4sI", b"RIFF", 36 + len(samples), b"WAVEfmt ", 16, form, b"data", len(samples)
        )
        return head + samples if width > 1 else None  # In a WAV, single bytes have no sign.
    return None


def _chunks(data: bytes, order: Literal["big", "little"]) -> dict[bytes, bytes]:
    chunks, at = {}, 12
    for _ in range(_MOST_CHUNKS):
        size = int.from_bytes(data[at + 4 : at + 8], order)
        chunks[data[at : at + 4]] = data[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    return chunks


def _channels(data: bytes) -> int:
    match kind_of(data):
        case "WAV":
            count = _chunks(data, "little").get(b"fmt ", b"")[2:3]
        case "AIFF":
            count = _chunks(data, "big").get(b"COMM", b"")[1:2]
        case "Ogg":
            count = {b"\1vor": data[39:40], b"Opus": data[37:38]}.get(data[28:32], b"")
        case "FLAC":
            return (int.from_bytes(data[20:21]) >> 1 & 7) + 1
        case _:
            return 2
    return int.from_bytes(count)


def _ends_early(data: bytes, seconds: float) -> bool:
    """By what the file says of its own length. `seconds` of it could be decoded."""
    match kind := kind_of(data):
        case "WAV" | "AIFF":  # Some editors count the first eight bytes too.
            return (
                len(data) < int.from_bytes(data[4:8], "little" if kind == "WAV" else "big") < _LENGTH_UNKNOWN
            )
        case "Ogg":
            page = data[data.rfind(b"OggS") :]
            table_end = 27 + int.from_bytes(page[26:27])
            return len(page) < table_end + sum(page[27:table_end]) or not page[5] & 4
        case "FLAC":
            facts = int.from_bytes(data[18:26])
            return (seconds + _LOST_SECONDS) * (facts >> 44) < facts % 2**36
        case "MP3":  # An encoder's note in the first frame, after any tags, counts the bytes.
            tags = (
                10 + sum(byte << 7 * (3 - n) for n, byte in enumerate(data[6:10]))
                if data[:3] == b"ID3"
                else 0
            )
            note = re.search(rb"(?s)(?:Xing|Info)\0\0\0[\x03\x07\x0f]....(....)", data[tags : tags + 64])
            return note is not None and len(data) - tags < int.from_bytes(note[1])
    return False
