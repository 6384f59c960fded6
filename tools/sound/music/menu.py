"""The menu: a harvest waltz in C, passed from the piano to the clarinet, the accordion and the flute."""

from tools.sound import soundfont
from tools.sound.score import Piece, Player, Section

PIANO = Player(soundfont.PIANO, level=0, pan=-0.1, legato=1.05)
FLUTE = Player(soundfont.FLUTE, level=-0.5, pan=-0.1, legato=0.97)
CLARINET = Player(soundfont.CLARINET, level=-0.5, pan=0.15, legato=0.96)
ACCORDION = Player(soundfont.ACCORDION, level=-2, pan=-0.2)
BASSOON = Player(soundfont.BASSOON, level=-8, pan=-0.35)
CELESTA = Player(soundfont.CELESTA, level=-6, pan=-0.3, octave=1, legato=1.1)
GUITAR = Player(soundfont.GUITAR, level=-5.5, pan=0.35)
HARP = Player(soundfont.HARP, level=-5, pan=0.3, legato=1.6)
STRINGS = Player(soundfont.STRINGS, level=-12, pan=-0.2, legato=1)
BASS = Player(soundfont.BASS, level=-6.5)

WALTZING = {BASS: "B----. B----. B----. B---L-", GUITAR: "..C-C."}
GLIDING = {BASS: "B----- B---L-", HARP: "123432"}

WELCOME = """G4:2 C5:2 E5:2 | G5:4 E5:2 | E5:3 D5 C5:2 | G4:4 r:2 |
    A4:2 C5:2 F5:2 | E5:3 D5 C5:2 | A4:2 D5:2 C5:2 | B4:4 r:2"""
WELCOME_CHORDS = "C | Em/B | Am | C/G | F | C/E | Dm | G7"
ANSWER = """G4:2 C5:2 E5:2 | G#5:4 E5:2 | A5:3 G5 E5:2 | C5:4 D5:2 |
    E5:3 F5 G5:2 | F5:2 A4:2 D5:2 | D5:3 C5 B4:2 | C5:4 r:2"""
ANSWER_CHORDS = "C | E7/B | Am | F | C/G | Dm | G7 | C"
UNDER_WELCOME = "E3:6 | G3:4 B3:2 | C4:5 r | E4:2 D4:2 C4:2 | C4:4 A3:2 | G3:5 r | F3:4 A3:2 | G3:2 F3:2 D3:2"
UNDER_ANSWER = "E3:4 G3:2 | B3:4 D4:2 | C4:5 r | A3:6 | G3:4 E3:2 | A3:5 r | G3:4 F3:2 | E3:4 r:2"

DOORBELL = "G5:2 E5:4 | F5:2 C5:4 | E5:2 C5:2 G4:2 | B4:2 D5:4"
GOSSIP = """r:2 A4 B4 C5 A4 | D5:4 B4:2 | r:2 G4 A4 B4 G4 | C5:4 A4:2 |
    r:2 F4 G4 A4 C5 | B4:2 D5:2 F5:2 | E5:6 | r:2 G4:2 Bb4:2"""
DUSK = """A4:2 C5:2 F5:2 | F5:3 C5 Ab4:2 | G4:2 C5:2 E5:2 | E5:3 C#5 A4:2 |
    F5:3 E5 D5:2 | F#4:2 A4:2 D5:2 | C5:6 | B4:4 r:2"""

PIECE = Piece(
    eighths_a_minute=224,
    bar_length=6,
    sections=[
        Section("C | F/C | C | G7", {CELESTA: DOORBELL}, WALTZING, intensity=1.05),
        Section(WELCOME_CHORDS, {PIANO: WELCOME}, WALTZING),
        Section(ANSWER_CHORDS, {PIANO: ANSWER, BASSOON: UNDER_ANSWER}, WALTZING),
        Section("F | G | Em | Am | Dm | G7 | C | C7", {CLARINET: GOSSIP}, GLIDING),
        Section("F | Fm | C/E | A7 | Dm | D7 | Gsus | G7", {ACCORDION: DUSK}, GLIDING),
        Section(WELCOME_CHORDS, {FLUTE: WELCOME, BASSOON: UNDER_WELCOME}, WALTZING),
        Section(
            ANSWER_CHORDS,
            {FLUTE: ANSWER, CELESTA: ANSWER, BASSOON: UNDER_ANSWER},
            WALTZING | {STRINGS: "C-----"},
        ),
    ],
)
