"""Where the parts of a table scene lie."""

from typing import NamedTuple

from game.ui.box import Box

GAP = 8
BUTTON_HEIGHT = 48
SIDE_WIDTH = 320
STATUS_WIDTH = 144
MENU_BUTTON_WIDTH = 46
TOOLS_WIDTH = 250


class Frame(NamedTuple):
    area: Box
    side: Box
    """The game's own column, at the right."""
    status: Box
    prompt: Box
    menu: Box
    stage: Box
    """All below the prompt and beside the column."""
    tools: Box
    """Undo and its kin, lying over the stage's lower left corner."""


def frame_for(area: Box, text_scale: float) -> Frame:
    growth = text_scale - 1
    side, main = area.inset(GAP).cut_right(SIDE_WIDTH * (1 + growth / 2), GAP)
    top, stage = main.cut_top(64 * (1 + growth), GAP - 2)
    status, rest = top.cut_left(STATUS_WIDTH, GAP)
    menu, prompt = rest.cut_right(3 * MENU_BUTTON_WIDTH + 8, GAP)
    tools = Box(stage.x, stage.bottom - BUTTON_HEIGHT, TOOLS_WIDTH, BUTTON_HEIGHT)
    return Frame(area, side, status, prompt, menu.cut_top(BUTTON_HEIGHT + 2)[0], stage, tools)
