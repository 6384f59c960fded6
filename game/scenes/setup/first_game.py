"""A short, gentle game for somebody who has just learned the rules."""

from game.errors import BadInputError
from game.scenes.play import start_game
from game.scenes.setup.lineup import Lineup
from game.studio.new_game import fresh_seed, open_box
from game.ui.app import App


def start_first_game(app: App, game: str, character: str | None = None) -> None:
    """In place of the scene on top: one person and the usual rivals. The remembered table is left alone."""
    lineup = Lineup(game, None)
    lineup.make_first_game()
    if character:
        lineup.choose(lineup.players[0], character)
    try:
        record = lineup.record(open_box(app.pack, game), fresh_seed())
    except BadInputError as error:
        app.refuse(str(error))
    else:
        start_game(app, record)
