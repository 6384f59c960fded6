"""Rebuild sounds/, or only the sounds named: python -m tools.sound.build [NAME...]"""

import argparse
import subprocess
import zlib
from pathlib import Path

import numpy as np

from tools.sound.effects import EFFECTS
from tools.sound.effects.recipe import Take
from tools.sound.music import bunny, hoppers, menu
from tools.sound.performance import perform
from tools.sound.signals import (
    RATE,
    Signal,
    band,
    effect_loudness,
    faded,
    gain,
    loudness,
    mix,
    peak,
    reverberation,
)

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"
PIECES = {"menu": menu.PIECE, "hoppers": hoppers.PIECE, "bunny": bunny.PIECE}
MUSIC_LOUDNESS = -25
MUSIC_QUALITY, EFFECT_QUALITY = 3, 4
EFFECT_ROOM_SECONDS, EFFECT_ROOM_LEVEL = 0.4, 0.08


def finished(dry: Signal, target: float) -> Signal:
    """Round off the top, add a little room, trim the silence and set the loudness."""
    soft = band(dry, 50, 6500)
    whole = mix((0, 1, soft), (0, EFFECT_ROOM_LEVEL, reverberation(soft, EFFECT_ROOM_SECONDS, seed=0)))
    audible = np.flatnonzero(np.abs(whole) > peak(whole) * gain(-54))
    trimmed = faded(whole[audible[0] : audible[-1]], 0.0005, 0.02)
    # The encoder smears an attack backwards, and needs a little silence to smear it into.
    padded = np.pad(trimmed, (256, 0))
    return padded * gain(target - effect_loudness(padded))


def write_ogg(path: Path, signal: Signal, quality: int) -> None:
    if peak(signal) >= 1:
        raise ValueError(f"{path} would clip")
    path.parent.mkdir(parents=True, exist_ok=True)
    # A fixed serial number makes the file the same on every run.
    options = f"--quiet --raw --raw-chan={signal.ndim} --raw-rate={RATE} --quality={quality} --serial=1"
    pcm = np.round(signal * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options.split(), "--output", path, "-"], input=pcm, check=True)
    print(path.relative_to(SOUNDS.parent))


def main() -> None:
    effects = {effect.recipe.__name__: effect for effect in EFFECTS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*effects, *PIECES], metavar="NAME")
    for name in parser.parse_args().names:
        if name in PIECES:
            loop = perform(PIECES[name])
            write_ogg(
                SOUNDS / f"music/{name}.ogg", loop * gain(MUSIC_LOUDNESS - loudness(loop)), MUSIC_QUALITY
            )
        elif effect := effects.get(name):
            for index, file_name in enumerate(effect.file_names()):
                dry = effect.recipe(Take(index, np.random.default_rng(zlib.crc32(file_name.encode()))))
                write_ogg(SOUNDS / f"effects/{file_name}.ogg", finished(dry, effect.loudness), EFFECT_QUALITY)
        else:
            parser.error(f"no sound is called {name}")


if __name__ == "__main__":
    main()
