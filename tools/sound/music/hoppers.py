"""Harvest Hoppers: a swung bicycle ride in F, with a climb in D minor and a long freewheel down."""

from tools.sound import soundfont
from tools.sound.score import Piece, Player, Section

CLARINET = Player(soundfont.CLARINET, level=0, pan=-0.15, legato=0.86)
FLUTE = Player(soundfont.FLUTE, level=0, pan=0.1, legato=0.9)
ACCORDION = Player(soundfont.ACCORDION, level=-2, pan=0.2)
MARIMBA = Player(soundfont.MARIMBA, level=-1, pan=-0.2, legato=1.5)
BASSOON = Player(soundfont.BASSOON, level=-7, pan=0.35, legato=0.88)
BELLS = Player(soundfont.CELESTA, level=-9, pan=-0.4, octave=1, legato=1.2)
GUITAR = Player(soundfont.GUITAR, level=-5.5, pan=0.35, legato=0.9)
BASS = Player(soundfont.BASS, level=-6, legato=0.9)
BRUSH = Player(soundfont.BRUSH, level=-16, pan=-0.3)

PEDALLING = {BASS: "B--.A--. B--.A-L-", GUITAR: "..C...C. ..C..CC.", BRUSH: "x.Xxx.Xx"}

RIDE = """A4 C5 F5:2 r F5 E5 F5 | D5:2 C5:2 A4:3 r | Bb4 D5 G5:2 r G5 F5 G5 | E5:2 D5:2 C5:3 r |
    A4 C5 F5:2 A5:2 G5 F5 |"""
RIDE_OUT = RIDE + "G5 F5 D5:2 Bb4:2 C5 D5 | C5:2 A4 C5 D5:2 B4 D5 | E5 D5 C5:4 r:2"
RIDE_HOME = RIDE + "D5 F5 G5:2 Ab5:2 F5:2 | A5 F5 C5:2 G5 F5 E5:2 | F5:4 r:4"
OUT_CHORDS = "F | F | Gm | C7 | F F7/A | Bb | F/C G7 | C7"
HOME_CHORDS = "F | F | Gm | C7 | F F7/A | Bb Bdim | F/C C7 | F"
COMPANION = """r:2 A3:2 C4:2 A3:2 | F3:4 r A3 C4 A3 | G3:2 Bb3:2 D4:2 Bb3:2 | G3:4 r G3 A3 Bb3 |
    C4:4 Eb4:4 | D4:8 | C4:4 Bb3:4 | A3:2 C4:2 F3:2 r:2"""

SETTING_OFF = "C5 r C5:2 r:2 A4:2 | D5 r D5:2 r:4 | D5 r D5:2 r:2 Bb4:2 | C5 r Bb4 r G4:2 r:2"
CLIMB = """D5 r D5 E5 F5:2 D5:2 | E5 r C#5 r A4:3 r | E5 r E5 F5 G5:2 E5:2 | F5 r D5 r A4:3 r |
    F5 r F5 G5 F5:2 D5:2 | C5 r F5 r F#5:2 A5:2 | G5 r D5 r Bb4:2 D5:2 | C5:2 E5:2 Eb5:2 C5:2"""
PUFFING = "r:8 | r:5 A3 B3 C#4 | A3:2 r:6 | r:5 F3 G3 A3 | Bb3:2 r:6 | A3:4 C4:4 | Bb3:7 r | G3:4 A3:4"
FREEWHEEL = """D5:6 F5:2 | E5:3 D5 C5:2 Bb4:2 | C5:6 E5:2 | D5:3 C5 A4:3 r |
    Bb4:4 D5:2 G5:2 | E5:3 D5 C#5:2 A4:2 | D5:2 F5:2 D5:2 B4:2 | C5:6 r:2"""
SPOKES = "r:2 F4 Bb4 D5:2 r:2 | r:8 | r:2 E4 A4 C5:2 r:2 | r:8 | r:8 | r:8 | r:8 | r:2 G4 Bb4 C5 E5 G5:2"

PIECE = Piece(
    eighths_a_minute=252,
    bar_length=8,
    swing=0.2,
    sections=[
        Section("F | Dm | Gm | C7", {MARIMBA: SETTING_OFF}, PEDALLING, intensity=0.92),
        Section(OUT_CHORDS, {CLARINET: RIDE_OUT}, PEDALLING),
        Section(HOME_CHORDS, {CLARINET: RIDE_HOME, BASSOON: COMPANION}, PEDALLING),
        Section(
            "Dm | A7 | A7 | Dm | Bb | F/A D7 | Gm | C7 F7",
            {MARIMBA: CLIMB, BASSOON: PUFFING},
            {BASS: "B-..A-..", GUITAR: "..C...C.", BRUSH: "..x...Xx"},
        ),
        Section(
            "Bb | C7 | Am | Dm | Gm | A7 | Dm G7 | C7",
            {ACCORDION: FREEWHEEL, BELLS: SPOKES},
            {BASS: "B---A-L-", GUITAR: "12324323", BRUSH: "..x...x."},
        ),
        Section(HOME_CHORDS, {FLUTE: RIDE_HOME, BELLS: RIDE_HOME, BASSOON: COMPANION}, PEDALLING, 1.03),
    ],
)
