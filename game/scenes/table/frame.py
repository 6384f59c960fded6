"""Where the parts of a table scene lie."""

from functools import partial
from typing import NamedTuple

from game.match.games import GAMES
from game.scenes.table.host import Heading, Host
from game.scenes.table.view import Places
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL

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

    @property
    def places(self) -> Places:
        return Places(self.menu, self.tools, self.side)


def frame_for(area: Box, text_scale: float) -> Frame:
    growth = text_scale - 1
    side, main = area.inset(GAP).cut_right(SIDE_WIDTH * (1 + growth / 2), GAP)
    top, stage = main.cut_top(64 * (1 + growth), GAP - 2)
    status, rest = top.cut_left(STATUS_WIDTH, GAP)
    menu, prompt = rest.cut_right(3 * MENU_BUTTON_WIDTH + 8, GAP)
    tools = Box(stage.x, stage.bottom - BUTTON_HEIGHT, TOOLS_WIDTH, BUTTON_HEIGHT)
    return Frame(area, side, status, prompt, menu.cut_top(BUTTON_HEIGHT + 2)[0], stage, tools)


def draw_prompt(host: Host, frame: Frame, canvas: Canvas) -> None:
    """Live, because its second line follows the focus."""
    heading = host.heading()
    canvas.memo((frame, heading), partial(_draw_heading, host, frame, heading, canvas))


def _draw_heading(host: Host, frame: Frame, heading: Heading, canvas: Canvas) -> None:
    canvas.frame("ui/panel", frame.status)
    icon, status = frame.status.inset(10, 8).moved(0, -2).cut_left(28, 2)
    canvas.picture(heading.icon, icon)
    canvas.paragraph(heading.status, status, LABEL.sized(17), align=CENTRE, valign=CENTRE)
    canvas.frame("ui/panel", frame.prompt)
    inside = frame.prompt.inset(10, 5).moved(0, -2)
    if heading.seat is not None:
        face, inside = inside.cut_left(46, 8)
        canvas.picture(GAMES[host.seen.game].character_art(host.seen.seats[heading.seat].character), face)
    title, detail = inside.cut_top(inside.h * 0.54) if heading.detail else (inside, inside)
    canvas.text(heading.title, title, LABEL.sized(22))
    canvas.paragraph(heading.detail, detail, BODY.sized(15), colour="soft_ink")
