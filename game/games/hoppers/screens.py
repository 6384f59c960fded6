"""What Harvest Hoppers brings to the screen."""

from game.assets.pack import Pack
from game.games.hoppers.boards.reading import read_neighborhood
from game.games.hoppers.boards.shelf import board_files
from game.games.hoppers.keepsake import Route
from game.games.hoppers.rule_book.topics import hoppers_topics
from game.games.hoppers.setup.preview import TownPreview
from game.games.hoppers.table.view import HoppersView
from game.games.hoppers.tutorial.notes import hoppers_notes
from game.language import Message
from game.match.record import Record
from game.scenes.screens import Screens
from game.scenes.setup.lineup import Seating


def _check_boards(pack: Pack, record: Record) -> None:
    for board, path in board_files(pack).items():
        if board in record.boards:
            read_neighborhood(path, pack)


SCREENS = Screens(
    table=HoppersView,
    seating=Seating(
        first_question=Message("Who rode a bicycle most recently? Press their bicycle: they go first."),
        first_mark="ui/icons/bicycle",
        pose="stand",
        seconds_a_turn=(20, 4),
    ),
    preview=TownPreview,
    rule_book=hoppers_topics,
    notes=hoppers_notes,
    keepsake=Route,
    waiting_pose="stand",
    icon="ui/icons/bicycle",
    check_files=_check_boards,
)
