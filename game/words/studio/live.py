"""What is said, in any scene, about choosing a pack, saving to it and taking a note."""

CHOSEN = "Now using the pack {name}."
DEFAULT_CHOSEN = "Now using the default pack."
FELL_BACK = "Your pack could not be opened, so the default is in use.\n{cause}"
NOTHING_TO_COMPARE = "This is the default pack. Choose another in the Studio to compare the two."
CHANGED = "{name} changed."
SEVERAL_CHANGED = "{name} and other files changed."
KEPT = "{problem}\nThe last good version stays in use."
SPACES_NEXT_GAME = "{name}: its new spaces apply to the next game. This game keeps the ones it began with."
NUMBERS_NEXT_GAME = "{name}: the new numbers apply to the next game."
NOT_IN_THIS_TOWN = "{name} is not in this town. The change applies to the next game."
DROP_IN_GALLERY = (
    "To use {name}, drop it on a piece in the Studio’s gallery. Here, drop a pack or a saved game."
)

NOTE_TITLE = "What did you notice?"
NOTE_SAVED = "Your note is saved in {folder}"
NOTE_UNSAVED = "The note could not be saved in {folder}: {cause}."
NOTE_FILE = "{comment}\n\nTaken: {when:%Y-%m-%d %H:%M:%S}\nVersion: {version}\nPack: {pack}\n"
DEFAULT_PACK = "Default"
