"""Bunny Farm: a pastoral lilt in G and 6/8, with a cloud in E minor and a hop through the rows."""

from tools.sound import soundfont
from tools.sound.score import Piece, Player, Section

FLUTE = Player(soundfont.FLUTE, level=0, pan=-0.15, legato=0.97)
OBOE = Player(soundfont.OBOE, level=-1.5, pan=0.15, legato=0.97)
MARIMBA = Player(soundfont.MARIMBA, level=-1, pan=-0.1, legato=1.5)
CLARINET = Player(soundfont.CLARINET, level=-7, pan=0.35)
CELESTA = Player(soundfont.CELESTA, level=-4, pan=0.25, octave=1, legato=1.1)
HARP = Player(soundfont.HARP, level=-4.5, pan=-0.35, legato=1.6)
GUITAR = Player(soundfont.GUITAR, level=-7, pan=0.3)
STRINGS = Player(soundfont.STRINGS, level=-11, pan=0.2, legato=1)
BASS = Player(soundfont.BASS, level=-7)
SHAKER = Player(soundfont.SHAKER, level=-22, pan=0.45)

GRAZING = {BASS: "B----- B--L--", HARP: "123432"}
SWAYING = {BASS: "B--A-- B--A-L", HARP: "123432", SHAKER: "X.xX.x"}

MEADOW = "D5:2 B4 G4:2 B4 | C5:2 E5 G5:2 E5 |"
MEADOW_OUT = f"""{MEADOW} D5:3 B4 A4 G4 | A4:5 r |
    B4:2 E5 G5:2 F#5 | E5:2 D5 C5:2 B4 | A4:2 C5 E5:2 C5 | A4:5 r"""
MEADOW_HOME = f"""{MEADOW} D5:3 B4 C5 D5 | D#5:3 F#5:2 r |
    G5:2 F#5 E5:2 B4 | E5:2 G5 A5:2 E5 | D5:2 B4 C5:2 A4 | G4:5 r"""
OUT_CHORDS = "G | C/G | G | D | Em | C | Am | Dsus D"
HOME_CHORDS = "G | C | G/B | B7 | Em | C Am | G/D D7 | G"
COMPANION = "B3:3 D4:3 | E4:5 r | G4:3 D4:3 | F#4:3 A4:2 r | G4:6 | G4:3 E4:3 | G4:3 F#4:3 | D4:2 C4 B3:2 r"

DEW = "r:3 D5:2 B4 | C5:3 G4:3 | r:3 B4:2 G4 | A4:6"
CLOUD = """E5:3 E5 F#5 G5 | F#5:3 D5:2 B4 | C5:3 C5 D5 E5 | D5:3 B4:2 r |
    A4 B4 C5 E5:2 C5 | B4:2 G4 E4:2 G4 | A4:2 C5 F5:2 E5 | D5:5 r"""
HOP = """G5 r E5 G5 r E5 | D5 r B4 D5:2 r | E5 r C5 E5 r C5 | B4 r G4 B4:2 r |
    A4 C5 F5 A5:2 F5 | G5:2 E5 C5:2 D5 | E5:2 C#5 A4:2 G5 | F#5:3 D5:2 r"""
PEEPING = "r:6 | r:3 G4 A4 G4 | E4:2 r:4 | r:3 E4 F4 E4 | C4:6 | E4:3 G4:3 | G4:3 E4:3 | D4:3 C4:2 r"

PIECE = Piece(
    eighths_a_minute=189,
    bar_length=6,
    sections=[
        Section("G | C/G | G | Dsus D", {CELESTA: DEW}, GRAZING),
        Section(OUT_CHORDS, {FLUTE: MEADOW_OUT}, GRAZING, intensity=0.96),
        Section(HOME_CHORDS, {FLUTE: MEADOW_HOME, CLARINET: COMPANION}, SWAYING),
        Section(
            "Em | Bm | C | G | Am | Em | F | D",
            {OBOE: CLOUD},
            {BASS: "B----L", HARP: "1-34-2", STRINGS: "C-----"},
            intensity=0.96,
        ),
        Section(
            "C | G/B | Am | Em/G | F | C/E | A7 | D7",
            {MARIMBA: HOP, CLARINET: PEEPING},
            {BASS: "B-.B-.", GUITAR: "..C..C", SHAKER: "X.xX.x"},
        ),
        Section(HOME_CHORDS, {FLUTE: MEADOW_HOME, CLARINET: COMPANION}, SWAYING | {STRINGS: "C--"}, 1.02),
    ],
)
