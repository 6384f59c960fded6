"""Sentences about opening, starting and checking a pack."""

NO_SUCH_PACK = "{path}: there is no such folder or zip file"
NOT_A_PACK = "{path}: not a pack. A pack is a folder or zip file that holds art, maps or sounds folders."
PART_OF_A_PACK = "{path}: this is only part of a pack. Choose the folder that holds it."
BROKEN_ZIP = "{path}: the zip file is broken or only partly saved ({cause})"
NOT_UNPACKED = "{path}: cannot be unpacked into {folder} ({cause}). Unzip it yourself, and use that folder."
ZIP_TOO_LARGE = "{path}: its contents are past the limit of {megabytes} MB"
ZIP_TOO_MANY = "{path}: it holds more than the limit of {files} files"
ZIP_ESCAPES = "{path}: refused, because {name} is not a plain path inside the pack"
ZIP_UNUSUAL = "{path}: {name} has a password or an unusual compression. Save the pack as an ordinary zip."
UNREADABLE = "{path}: cannot be opened ({cause})"

NOT_EMPTY = "{path} already exists and is not an empty folder. Choose a new name; nothing was changed."
UNWRITABLE = "{path}: the pack cannot be written ({cause})"
STARTED = "Started a pack in {path}. Its README.txt says what to try first."
EXAMPLE_BOARD = "My Neighborhood"
SETTINGS_HEADER = (
    "# Every value below is the default, switched off. Remove the # in front of one to change it.\n"
)
README = """\
A Harvest Table pack
====================

Whatever this folder lacks comes from the default pack, so delete what you do not need.
Choose the folder in the game, drop it on the window, or start the game with --pack FOLDER.

Repaint a building, the ground or a decoration
    Edit its file in art/hoppers. Tiled and the game both show the change. A PNG, WebP or JPEG
    of the same name, in any size, takes its place in the game.

Repaint anything else
    Find it in originals/art, and save your version under the same path in art:
    originals/art/bunny/cards/church.svg becomes art/bunny/cards/church.png (or .svg).
    The game never reads the originals folder.

Paint a neighborhood
    Open maps/harvest-table.tiled-project in Tiled (mapeditor.org), then my_neighborhood.tmx.
    Every map directly in maps joins the shuffle, so "Save As" adds another. To change one of
    the six, move it from originals/maps to maps first.
      spaces  a wedge of eight tiles, one of each kind, with the three-star restaurant at the tip
      ground  tiles seen from above, which turn with the board
      decor   tile objects, which stay upright
    Its name and colour are in Map > Map Properties.

Change colours, fonts or numbers
    Edit art/theme.toml, maps/house/hoppers.toml or maps/house/bunny.toml.

Replace a sound
    Save an OGG, WAV, MP3 or FLAC file under one of these names.
{sounds}

Find mistakes
    Use Check in the Studio, or run: harvest-table check FOLDER

To share the pack, zip this folder.
"""

NOT_CHECKABLE = "{path}: not a Tiled map (.tmx or .tmj), a pack's folder or a zip file"
NO_SUCH_PATH = "{path}: there is no such file or folder"
MISTAKE = "Mistake: {text}"
WARNING = "Warning: {text}"
SUMMARY = "Files checked: {files}. Mistakes: {mistakes}. Warnings: {warnings}."
LIVE_TEXT = "{path}: its text is not drawn. Convert the text to paths or outlines."
SOUND_UNPLAYABLE = "{path}: the sound cannot be played ({cause})"
FONT_UNUSABLE = "{path}: the font cannot be read ({cause})"
UNKNOWN_PLAYER = '{path}: nobody is called "{name}" in [players]. The names are: {names}.'
PICTURE_OUTSIDE = (
    "{path}: it uses {picture}, which is outside the pack and will be missing on another computer"
)
MISNAMED = "{path}: the game never uses this file. Did you mean {name}?"
UNUSED = "{path}: the game never uses this file"
WRONG_FORMAT = "{path}: the game cannot read this format. Save it as one of: {suffixes}."
SHADOWED = "{path}: not used, because {other} has the same name"
NO_TOWN = (
    "{path}: the boards can make no legal town for {players} players. In every order a Farm touches two "
    "establishments of one kind, so move a Farm or the shops at a board's edge."
)
BOARD_NEVER_FITS = (
    "{path}: this board fits in no legal town for {players} players. Beside the other boards a Farm touches "
    "two establishments of one kind, so move its Farm or the shops at its edges."
)
