"""Print-and-play PDFs of the games, in a pack's art and house numbers."""

from game.studio.printing.press import Progress, print_sheets, print_steps
from game.studio.printing.selection import Selection

__all__ = ["Progress", "Selection", "print_sheets", "print_steps"]
