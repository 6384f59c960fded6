"""Sentences of the Studio's pages."""

PAGES = {
    "packs": "Packs",
    "gallery": "Gallery",
    "boards": "Boards",
    "check": "Check",
    "simulate": "Simulate",
    "print": "Print",
}
COMPARE = "Compare ({key})"
COMPARE_TIP = "Flips between your pack and the default. The key works in play too."
NOTE = "Note ({key})"
NOTE_TIP = "Saves your comment with a screenshot and the game’s record. The key works in play too."
VISION_TIP = "Shows the whole window, in play too, as people see it who tell fewer colours apart."
LATE_GAMES = {"hoppers": "Crowded town", "bunny": "Crowded farms"}
LATE_GAME_TIP = "Jumps to the last turns of a full table. It is not saved."
DEALING = "Playing ahead to the last turns…"

PACKS_HEADING = "Choose a pack"
PACKS_HELP = "Drop a pack’s folder or zip on the window at any time. What you save in it shows at once."
IN_USE = "In use"
PACK_KINDS = {"default": "Built in", "example": "An example", "own": "Yours"}
NEW_PACK = "Start a new pack"
BROWSE = "Find a pack…"
OPEN_FOLDER = "Open its folder"
NO_FOLDER = "The default pack is not for editing. Start a new pack first."
NEW_PACK_NAME = "My pack"
OPENING = "Opening {path}"
NOT_OPENED = "Nothing here could open it ({cause}). It is at {path}"

FIND_PACK = "Find a pack’s folder or zip"
FIND_FILE = "Choose the new file"
UP = "Up"
HOME = "Home"
USE_FOLDER = "Use this folder"
AT_THE_TOP = "There is no folder above this one."
NOTHING_HERE = "Nothing in this folder can be chosen."

SECTIONS = {
    "couriers": "Couriers",
    "buildings": "Buildings",
    "ground": "Ground",
    "decor": "Decorations",
    "countryside": "Countryside",
    "marks": "Marks and dice",
    "cards": "Cards",
    "farms": "Farms",
    "scenery": "Title and ceremony",
    "interface": "Interface",
    "sounds": "Sounds",
    "other": "Other",
}
IDEAL_SIZE = "Ideal size: {width} × {height} pixels"
PLAY_SIZE = "In play at 720p: about {width} × {height}"
REDUCED = "The gallery shows it smaller than play does."
SLICED = "Its corners keep their size and its middle stretches."
STANDS_IN = "One picture here stands in for all {count} frames or poses."
TAKES = "Takes: {count}. Press it to hear the next."
FROM_DEFAULT = "The same as the default"
FROM_PACK = "Your pack’s own: {name}"
FONT_SAMPLE = "Fresh carrots, 12 coins"
REPLACE = "Replace…"
REPLACE_HELP = "Or drop a file on any piece."
WRONG_KIND = "{name} cannot stand for {asset}, which takes one of: {suffixes}."
REPLACED = "Saved as {path}"
REPLACED_AND_KEPT = "Saved as {path}\nThe file that it replaces is kept in {folder}"

PLAY_MAP = "Play this map"
TURN = "{degrees}°"
BOARD_TIP = "{name}\n{file}"

START = {"check": "Check this pack", "simulate": "Play the games", "print": "Make the PDFs"}
ABOUT = {
    "check": "Reads every file of the pack, and names each mistake with its file, layer and cell.",
    "simulate": "Bots play with this pack’s maps and numbers, to show what wins and how long a game lasts.",
    "print": "The boards, cards and tokens in this pack’s art, at true size with cut marks.",
}
NOT_RUN = "The results will show here."
WORKING = "Working…"
PROGRESS = "{done:,} of {total:,}"
STOP = "Stop"
STOPPED = "Stopped."
ALL_WELL = "Nothing is wrong."
MORE_FINDINGS = "Further findings, not shown: {count:,}."
PLAYERS = "{count} players"
GAMES = "{count:,} games"
SHARE = "{rate:.0%} ({low:.0%} to {high:.0%})"
INTERVALS = "The figures in brackets are 95% intervals."
OPEN_REPORT = "Open the full report"
SAVED_IN = "Saved in {folder}"
TRUE_SIZE = "Print them at 100%, not fitted to the page."
PAPERS = {"a4": "A4 paper", "letter": "Letter paper"}
SHOW_FILES = "Open the folder"
