"""Print-and-play PDFs of the games, in a pack's art and house numbers."""

from game.studio.printing.press import Progress, print_sheets, print_steps

__all__ = ["Progress", "print_sheets", "print_steps"]
