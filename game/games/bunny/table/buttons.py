"""The buttons beside the home farm."""

from collections.abc import Iterator
from functools import partial

from game.games.bunny.table.controls import LEAVE_SHOP, PUT_BACK, Controls
from game.games.bunny.table.shown import TurnPart
from game.games.bunny.table.waits import Press, Waits
from game.language import tr
from game.rules.bunny.actions import Done, Sow
from game.rules.bunny.phase import Phase
from game.scenes.table.host import Host
from game.ui.box import Box
from game.ui.canvas import CENTRE
from game.ui.text import HEADING, LABEL
from game.ui.widgets import Button, Label, Panel, Widget


def buttons(controls: Controls, waits: Waits, box: Box, part: TurnPart) -> Iterator[Widget]:
    """End turn always has the right half, so that no other button is ever pressed in its place."""
    host = controls.host
    left, right = box.columns(2, 4)
    if controls.field:
        yield Button(PUT_BACK, left, controls.put_back, tr("Go back"), icon="left")
    elif controls.shop_open:
        yield Button(LEAVE_SHOP, left, controls.toggle_shop, tr("See the farms"), anytime=True)
    elif controls.asks(Phase.SOW):
        # In a lesson, some moves are ruled out, and the computer would not know which.
        refusal = next(filter(None, map(host.objection, controls.state.legal_actions())), None)
        sow = partial(host.play_for_me, Sow)
        yield Button("autosow", box, sow, tr("Sow the rest for me"), icon="shuffle", refusal=refusal)
    elif _skippable(host, part):
        advice = tr("Press anywhere to skip ahead")
        yield Panel(box.inset(0, 4), "ui/panel_dark")
        yield Label(box.inset(10, 6).moved(0, -2), advice, LABEL.sized(17), CENTRE, "paper")
    end_turn = partial(Button, box=right, label=tr("End turn"), style=HEADING.sized(22))
    if not host.animating and (wait := waits.current) and wait.press is Press.END_TURN:
        yield end_turn(Press.END_TURN, on_press=waits.release, primary=True)
    elif controls.asks(Phase.PURCHASE) and not controls.field:
        end = partial(controls.play, Done())
        yield end_turn(Done(), on_press=end, primary=not controls.can_buy, refusal=host.objection(Done()))


def _skippable(host: Host, part: TurnPart) -> bool:
    """Not while a person's own seed lands, or the sentence would flicker."""
    seat = host.heading().seat
    by_computer = seat is not None and host.seen.seats[seat].bot is not None
    return host.interactive and (by_computer or (host.animating and part is not TurnPart.SOW))
