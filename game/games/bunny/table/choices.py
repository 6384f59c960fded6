"""The row of choices in the middle of the table."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.choice_faces import (
    draw_bunny_move,
    draw_gift,
    draw_labelled,
    draw_pair,
    draw_rival,
)
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.marks import (
    CARROT,
    DIE,
    GAIN,
    Tag,
    draw_offer,
)
from game.language import tr, tr_count
from game.rules.bunny.actions import Build, Harvest, Keep, MoveBunny, Partner, Steal, Take, TakeNone
from game.rules.bunny.cards import FREE_BUILDINGS
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.speech.wording import sentences
from game.ui.widgets import Button, Still, Widget

Face = Callable[[Canvas, Box], None]

WIDEST, TALLEST = 360, 170
IN_A_ROW = (Phase.BUNNY, Phase.HARVEST, Phase.KEEP, Phase.PARTNER, Phase.STEAL)


@dataclass(eq=False)
class Choice(Button):
    """A large button with a picture of what it does."""

    _: KW_ONLY
    face: Face

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if not focused and not self.refusal:
            draw_offer(canvas, self.box.inset(2))
        self.face(canvas, self.box.inset(8, 9).moved(0, -2))


def choices(controls: Controls, lane: Box, home: int) -> Iterator[Widget]:
    """Nothing, where the choice is made elsewhere."""
    state, names = controls.state, [seat.name for seat in controls.host.seen.seats]
    if not controls.host.deciding:
        return
    if state.phase is Phase.PLACE:
        yield Still(draw_gift, lane, FREE_BUILDINGS[state.farms[state.roller].family])
    if controls.field:
        actions = [each for each in controls.actions_at(*controls.field) if not state.refusal(each)]
    elif state.phase is Phase.TAKE:
        actions = [TakeNone()]
    else:
        actions = list(state.legal_actions()) if state.phase in IN_A_ROW else []
    # Rivals come in the order of their farms.
    actions.sort(
        key=lambda each: (each.seat - home) % state.players if isinstance(each, Partner | Steal) else 0
    )
    row = lane.centred(min(lane.w - 4, len(actions) * WIDEST), min(lane.h - 2, TALLEST))
    for action, cell in zip(actions, row.columns(len(actions), 8 if len(actions) < 6 else 5), strict=True):
        name, face = _describe(state, names, action)
        refusal = controls.host.objection(action)
        yield Choice(action, cell, partial(controls.play, action), name=name, face=face, refusal=refusal)


def _describe(state: BunnyState, names: list[str], action: Action) -> tuple[str, Face]:
    def labelled(picture: str, title: str, note: str = "") -> tuple[str, Face]:
        return sentences([title, note]), partial(draw_labelled, picture, title, note)

    def rival(seat: int, title: str, tag: Tag) -> tuple[str, Face]:
        return sentences([title, tag.text]), partial(
            draw_rival, portrait(state.farms[seat].family), names[seat], tag
        )

    match action:
        case MoveBunny(number):
            return tr("Giant Bunny on {number}", number=number), partial(draw_bunny_move, state, action)
        case Harvest(together=True):
            note = tr("Everyone rolls a die. Pick one to add to yours, and share.")
            return labelled("bunny/farm/carrots", tr("Harvest together"), note)
        case Harvest() if state.farms[state.roller].has_third_die():
            return labelled(
                card_art(state.farms[state.roller].third_die_tool()),
                tr("Harvest alone"),
                tr("Roll three dice and pick two. Keep all that you get."),
            )
        case Harvest():
            return labelled(DIE, tr("Harvest alone"), tr("Roll two dice. Keep all that you get."))
        case Keep(total):
            title = tr("Keep {total}", total=total)
            return title, partial(draw_pair, state, names, action, title)
        case Partner(seat):
            title = tr("With {name}", name=names[seat])
            return title, partial(draw_pair, state, names, action, title)
        case Steal(seat):
            tag = Tag(tr("Steal {carrots}", carrots=state.loot(seat)), CARROT, GAIN)
            return rival(seat, tr("Steal from {name}", name=names[seat]), tag)
        case Take(count, seat, field):
            seed = state.farms[seat].piles[field][-1]
            return labelled(
                f"bunny/seeds/seed_{seed}", tr_count("Take {count} seed", "Take {count} seeds", count)
            )
        case Build(card, payer=int(payer)):
            title = tr("{name} pays 1", name=names[payer])
            tag = Tag(tr("Pays 1 of {carrots}", carrots=state.price(card)), CARROT)
            return title, rival(payer, title, tag)[1]
        case Build(card):
            tag = Tag(tr("Pays all {carrots}", carrots=state.price(card)), CARROT)
            return rival(state.roller, tr("Pay it all"), tag)
    return labelled("bunny/farm/sack", tr("Take none"), tr("Regrow from the sack."))
