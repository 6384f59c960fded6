"""What Bunny Farm brings to the screen."""

from game.games.bunny.keepsake import WinningFarm
from game.games.bunny.rule_book.topics import bunny_topics
from game.games.bunny.setup.preview import FamiliesPreview
from game.games.bunny.table.view import BunnyView
from game.games.bunny.tutorial.notes import bunny_notes
from game.language import Message
from game.scenes.screens import Screens
from game.scenes.setup.lineup import Seating

SCREENS = Screens(
    table=BunnyView,
    seating=Seating(
        first_question=Message("Who looks most like a bunny? Press their paw: they go first."),
        first_mark="bunny/farm/paw",
        any_character=Message("Any family"),
        seconds_a_turn=(50, 14),
    ),
    preview=FamiliesPreview,
    rule_book=bunny_topics,
    notes=bunny_notes,
    keepsake=WinningFarm,
    waiting_pose="picture",
    icon="bunny/farm/carrot",
)
