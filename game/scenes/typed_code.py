"""Starting a game from a friend's code."""

from functools import partial

from game.errors import BadInputError
from game.language import tr
from game.scenes.play import start_game
from game.studio.game_code import LONGEST_CODE, record_of
from game.ui.app import App
from game.ui.text_entry import TextEntry


def ask_for_code(app: App, typed: str = "") -> None:
    entry = TextEntry(app, tr("Type your friend’s code"), "", LONGEST_CODE, partial(_start, app))
    entry.text = typed  # Not selected, so that mending one letter keeps the others.
    app.push(entry)


def _start(app: App, code: str) -> None:
    app.message = None  # The complaint about a slip must not hang over the game.
    try:
        start_game(app, record_of(code, app.pack))
    except BadInputError as error:
        ask_for_code(app, code)
        app.refuse(str(error))
