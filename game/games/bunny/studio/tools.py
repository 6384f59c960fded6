"""What Bunny Farm offers to designers."""

from typing import TYPE_CHECKING

from game.assets.pack import Pack
from game.games.bunny.studio.tally import BunnyTally
from game.language import Message, tr_count
from game.match.games import BASE_MODE, Game
from game.rules.bunny.cards import GOALS, MAX_PLAYERS, WINNING_SCORE
from game.studio.game_box import GameBox
from game.studio.new_game import deal_seats, new_record
from game.studio.tools import ArtGuide, Option, Section, Tools

if TYPE_CHECKING:
    from game.scenes.studio.extras import Extras
    from game.studio.printing.sheets import PrintSet
    from game.studio.simulation.report.extras import ReportExtras

ART = ArtGuide(
    sections=(
        Section(
            "cards",
            Message("Cards"),
            "art/bunny/cards/* art/bunny/seeds/* art/bunny/frames/* art/bunny/effects/*",
        ),
        Section("farms", Message("Family farms", renamable=False), "art/bunny/*"),
    ),
    scales={
        "*/cheer": 1.45,
        "*/meadow frames/building frames/tool frames/family families/*/picture": 0.8,
        "*/yard": 1.5,
        "farm/carrots farm/field farm/field_locked": 0.75,
        "farm/awning farm/crumb_* farm/mask": 1.0,
        "frames/*_tile": 0.75,
        "frames/seed_*": 0.6,
        "*/portrait*": 0.4,
        "cards/* farm/new_card": 0.34,
        "seeds/*": 0.48,
        "giant/*": 0.6,
        "families/*/dismayed families/*/scared": 0.8,
        "crops/*": 0.7,
        "effects/*": 0.35,
        "farm/mat": 0.63,
    },
    retired=(),
    example="bunny/cards/church",
    filling="frames/seed_* frames/building* frames/tool* frames/family "
    "farm/field* farm/mat farm/awning farm/meadow families/*/yard",
    faces="cards/* seeds/* families/*/picture",
)
GOAL = Option(
    "goal",
    GOALS,
    WINNING_SCORE,
    Message("How many points win the game."),
    lambda goal: tr_count("To {count} point", "To {count} points", goal),
)


class BunnyTools(Tools):
    options = (GOAL,)
    art = ART
    house_numbers = "maps/house/bunny"
    tally = BunnyTally

    def open_box(self, game: Game, pack: Pack) -> GameBox:
        from game.games.bunny.box import BunnyBox

        return BunnyBox(game, pack)

    def added_pictures(self, pack: Pack) -> list[str]:
        from game.games.bunny.house_numbers import load_bunny_numbers

        return [f"bunny/cards/{card}" for card in load_bunny_numbers(pack).designed()]

    def check_numbers(self, pack: Pack) -> None:
        """A full table asks the most of the shop."""
        new_record(pack, "bunny", deal_seats("bunny", [None] * MAX_PLAYERS, 0), BASE_MODE, 0)

    def report(self) -> "ReportExtras":
        from game.games.bunny.studio.report import BunnyReport

        return BunnyReport()

    def print_set(self) -> "PrintSet":
        from game.games.bunny.printing.box import PRINT_SET

        return PRINT_SET

    def extras(self) -> "Extras":
        from game.games.bunny.studio.extras import BunnyExtras

        return BunnyExtras()
