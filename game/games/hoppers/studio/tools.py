"""What Harvest Hoppers offers to designers."""

from typing import TYPE_CHECKING

from game.assets.pack import Pack
from game.games.hoppers.studio.tally import HoppersTally
from game.language import Message, tr_count
from game.match.games import GAMES, Game
from game.rules.hoppers.setup import DAY_COUNTS
from game.studio.game_box import GameBox
from game.studio.tools import ArtGuide, Option, Section, Tools

if TYPE_CHECKING:
    from game.games.hoppers.studio.maps import HoppersMaps
    from game.scenes.studio.extras import Extras
    from game.studio.printing.sheets import PrintSet
    from game.studio.simulation.report.extras import ReportExtras

ART = ArtGuide(
    sections=(
        Section("couriers", Message("Couriers"), "art/hoppers/couriers/* art/hoppers/newcomer/*"),
        Section("buildings", Message("Buildings"), "art/hoppers/buildings/* art/hoppers/shopkeepers/*"),
        Section("ground", Message("Ground"), "art/hoppers/ground/*"),
        Section("decor", Message("Decorations"), "art/hoppers/decor/*"),
        Section("countryside", Message("Countryside"), "art/hoppers/countryside/*"),
        Section("marks", Message("Marks and dice"), "art/hoppers/* art/dice/*"),
    ),
    scales={
        "*/cheer": 1.45,
        "*/meadow": 0.8,
        "*/glow": 1.0,
        "*/portrait* */token_* countryside/tree_*": 0.4,
        "*/vegetable marks/slot marks/dropped marks/again marks/no_tip": 0.28,
        "shopkeepers/* marks/basket": 0.55,
        "couriers/* newcomer/* buildings/* marks/boards": 0.36,
        "decor/*": 0.3,
        "*": 0.42,
    },
    retired=(),
    filling="ground/* marks/* */meadow */slab */pond */border */glow",
    advice=Message(
        "Repaint a building, the ground or a decoration\n"
        "    Edit its file in art/hoppers. Tiled and the game both show the change. A PNG, WebP or JPEG\n"
        "    of the same name, in any size, takes its place in the game."
    ),
)
DAYS = Option(
    "days",
    DAY_COUNTS,
    DAY_COUNTS[-1],
    Message("How many days the game lasts."),
    lambda days: tr_count("{count} day", "{count} days", days),
)


class HoppersTools(Tools):
    options = (DAYS,)
    art = ART
    house_numbers = "maps/house/hoppers"
    tally = HoppersTally

    def open_box(self, game: Game, pack: Pack) -> GameBox:
        from game.games.hoppers.box import HoppersBox

        return HoppersBox(game, pack)

    def characters(self, game: Game, pack: Pack) -> tuple[str, ...]:
        from game.games.hoppers.house_numbers import load_hoppers_numbers

        return load_hoppers_numbers(pack).couriers

    def added_pictures(self, pack: Pack) -> list[str]:
        game = GAMES["hoppers"]
        usual = game.character_art(game.characters[0], "")
        poses = [name.rpartition("/")[2] for name in pack.default.files if name.startswith(f"art/{usual}")]
        new = self.characters(game, pack)[len(game.characters) :]
        return [game.character_art(courier, pose) for courier in new for pose in poses]

    def check_numbers(self, pack: Pack) -> None:
        from game.games.hoppers.house_numbers import load_hoppers_numbers

        load_hoppers_numbers(pack)

    def maps(self) -> "HoppersMaps":
        from game.games.hoppers.studio.maps import HoppersMaps

        return HoppersMaps()

    def report(self) -> "ReportExtras":
        from game.games.hoppers.studio.report import HoppersReport

        return HoppersReport()

    def print_set(self) -> "PrintSet":
        from game.games.hoppers.printing.box import PRINT_SET

        return PRINT_SET

    def extras(self) -> "Extras":
        from game.games.hoppers.studio.extras import HoppersExtras

        return HoppersExtras()
