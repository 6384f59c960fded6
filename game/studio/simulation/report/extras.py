"""What a game adds to the report."""

from xml.etree.ElementTree import Element

from game.studio.game_box import GameBox
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.summary import Summary


class ReportExtras:
    def character_remarks(self, box: GameBox, mode: str) -> dict[str, str]:
        """A few words to go under each character's name."""
        return {}

    def sections(self, art: Artwork, box: GameBox, summary: Summary) -> list[Element]:
        """On `summary.figures`. The box is the one that the games came from."""
        return []
