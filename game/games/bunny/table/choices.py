"""The row of choices at the table's edge."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.table.commons import GIANT
from game.games.bunny.table.controls import PUT_BACK, Controls
from game.games.bunny.table.farms import CARROT
from game.games.bunny.words import screen as words
from game.games.bunny.words.names import CARD_NAMES, CARD_TEXTS
from game.pieces.characters import portrait
from game.rules.bunny.actions import (
    Build,
    Buy,
    Done,
    Expand,
    Harvest,
    Keep,
    MoveBunny,
    Partner,
    Steal,
    Take,
    TakeNone,
)
from game.rules.bunny.cards import ODDS, TOOLS, Card
from game.rules.bunny.dice import pairs_by_total
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, FIGURE, HEADING, LABEL, SMALL
from game.ui.widgets import Button, Drawing, Panel, Widget

Face = Callable[[Canvas, Box], None]

WIDEST, TALLEST = 330, 124
GAP = 8


@dataclass(eq=False)
class Choice(Button):
    """A large button with a picture of what it does."""

    _: KW_ONLY
    face: Face

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        self.face(canvas, self.box.inset(9, 10).moved(0, -3))


def end_turn_button(room: Box, press: Callable[[], object], refusal: str | None = None) -> Choice:
    face = partial(_draw_labelled, "bunny/farm/sack", words.END_TURN, words.END_TURN_NOTE)
    return Choice(Done(), _cells(room, 2, 270)[1], press, face=face, primary=True, refusal=refusal)


def choices(controls: Controls, room: Box, enlarge: Callable[[Card], None]) -> Iterator[Widget]:
    state = controls.state
    if controls.field:
        at_field = [each for each in controls.actions_at(*controls.field) if not state.refusal(each)]
        back, room = room.cut_right(110, GAP)
        yield from _row(controls, room, at_field)
        yield _small_button(PUT_BACK, back, controls.put_back, words.PUT_BACK)
    elif controls.card:
        yield from _picked_card(controls, controls.card, room, enlarge)
    elif state.phase is Phase.PURCHASE:
        if state.farms[state.roller].face_down:
            yield _choice(controls, Expand(), _cells(room, 2, 270)[0])
        yield end_turn_button(room, partial(controls.play, Done()), controls.host.objection(Done()))
    elif state.phase is Phase.TAKE:
        yield from _row(controls, room, [TakeNone()])
    elif state.phase not in (Phase.PLACE, Phase.SOW):
        yield from _row(controls, room, state.legal_actions())


def fields_affected(state: BunnyState, choice: Hashable) -> list[tuple[int, int]]:
    """The fields that a choice of dice would empty, or that the Giant Bunny would threaten."""
    if isinstance(choice, Keep | Partner):
        return state.crop_after(choice).fields
    return state.crop(choice.number).fields if isinstance(choice, MoveBunny) else []


def _cells(room: Box, count: int, widest: float = WIDEST) -> list[Box]:
    return room.centred(min(room.w, count * widest), min(room.h, TALLEST)).columns(count, GAP)


def _row(controls: Controls, room: Box, actions: Sequence[Action]) -> Iterator[Widget]:
    for action, cell in zip(actions, _cells(room, len(actions)), strict=True):
        yield _choice(controls, action, cell)


def _choice(controls: Controls, action: Action, box: Box) -> Choice:
    face, tip = _describe(controls.state, [seat.name for seat in controls.host.seen.seats], action)
    usual = action == MoveBunny(controls.state.giant_bunny)
    refusal = controls.host.objection(action)
    return Choice(
        action, box, partial(controls.play, action), face=face, tip=tip, refusal=refusal, primary=usual
    )


def _describe(state: BunnyState, names: Sequence[str], action: Action) -> tuple[Face, str]:
    def labelled(picture: str, title: str, note: str = "", tip: str = "") -> tuple[Face, str]:
        return partial(_draw_labelled, picture, title, note), tip

    def rival(seat: int, title: str) -> tuple[Face, str]:
        farm = state.farms[seat]
        face = partial(_draw_rival, portrait(farm.family), title, names[seat])
        return face, words.purse_tip(names[seat], farm.carrots)

    match action:
        case MoveBunny(number):
            return partial(_draw_number, number), words.odds(number)
        case Harvest(together=True):
            return labelled("bunny/farm/carrots", words.TOGETHER, words.TOGETHER_NOTE)
        case Harvest() if Card.TRACTOR in state.farms[state.roller].tools:
            return labelled(card_art(Card.TRACTOR), words.ALONE, words.TRACTOR_NOTE)
        case Harvest():
            return labelled(portrait(state.farms[state.roller].family), words.ALONE, words.ALONE_NOTE)
        case Keep() | Partner():
            return _preview(state, names, action)
        case Steal(seat):
            return rival(seat, words.steal_choice(state.loot(seat)))
        case Take(count, seat, field):
            seeds = state.farms[seat].piles[field][-count:]
            return labelled(
                f"bunny/seeds/seed_{seeds[-1]}", words.take_choice(count), tip=words.seed_list(seeds)
            )
        case TakeNone():
            return labelled("bunny/farm/sack", words.TAKE_NONE, words.TAKE_NONE_NOTE)
        case Build(payer=int(payer)):
            return rival(payer, words.RIVAL_PAYS)
        case Build(card):
            return partial(_draw_rival, CARROT, words.PAY_ALL, words.carrots(state.price(card))), ""
    return labelled("bunny/farm/field", words.NEW_FIELD, words.carrots(state.field_price()))


def _preview(state: BunnyState, names: Sequence[str], choice: Keep | Partner) -> tuple[Face, str]:
    crop = state.crop_after(choice)
    partner = choice.seat if isinstance(choice, Partner) else None
    pair = pairs_by_total(state.dice)[crop.total] if partner is None else (state.roller, partner)
    eaten = [0] * state.players
    for seat, field in crop.fields:
        eaten[seat] += len(state.farms[seat].piles[field])
    amounts = eaten if crop.giant_bunny else crop.carrots

    def face(canvas: Canvas, box: Box) -> None:
        top, bottom = box.cut_top(42, 2)
        one, other, total, icon = top.centred(min(top.w, 190), top.h).columns(4)
        icon = icon.moved(2, 0).inset(2)
        canvas.picture(f"dice/face_{state.dice[pair[0]]}", one)
        canvas.picture(f"dice/face_{state.dice[pair[1]]}", other)
        canvas.text(f"= {crop.total}", total.moved(3, 2), HEADING, align=CENTRE)
        if crop.giant_bunny or crop.total:
            canvas.picture(GIANT if crop.giant_bunny else f"bunny/seeds/seed_{crop.total}", icon)
        if partner is not None:
            canvas.frame(
                "ui/pill", bottom.columns(state.players)[partner].inset(1, -1), corner=12, tint="sand"
            )
        for seat, cell in enumerate(bottom.columns(state.players)):
            farm, amount = state.farms[seat], amounts[seat]
            figure, head = cell.cut_bottom(22)
            canvas.picture(portrait(farm.family), head, opacity=1 if amount or partner == seat else 0.55)
            sign, colour = (
                ("", "soft_ink") if not amount else ("−", "bad") if crop.giant_bunny else ("+", "good")
            )
            canvas.text(f"{sign}{amount}", figure, FIGURE.sized(19), align=CENTRE, colour=colour)

    return face, words.crop_tip(crop.total, names, amounts, crop.giant_bunny)


def _picked_card(
    controls: Controls, card: Card, room: Box, enlarge: Callable[[Card], None]
) -> Iterator[Widget]:
    buttons, about = room.centred(min(room.w, 700), min(room.h, TALLEST)).cut_right(124, GAP)
    if card in TOOLS:
        buy, about = about.cut_right(112, GAP)
        refusal = controls.host.objection(Buy(card))
        face = partial(_draw_rival, CARROT, words.BUY, words.carrots(controls.state.price(card)))
        yield Choice(
            Buy(card), buy, partial(controls.play, Buy(card)), face=face, primary=True, refusal=refusal
        )
    yield Panel(about)
    yield Drawing(
        lambda canvas: _draw_labelled(
            card_art(card), CARD_NAMES[card](), CARD_TEXTS[card](), canvas, about.inset(12)
        )
    )
    above, below = buttons.rows(2, 4)
    yield _small_button("enlarge", above, partial(enlarge, card), words.ENLARGE)
    yield _small_button(PUT_BACK, below, controls.put_back, words.PUT_BACK)


def _small_button(id: str, box: Box, press: Callable[[], object], label: str) -> Button:
    return Button(id, box.centred(box.w, min(box.h, 60)), press, label, style=LABEL.sized(18))


def _draw_labelled(picture: str, title: str, note: str, canvas: Canvas, box: Box) -> None:
    spot, text = box.cut_left(min(box.h, box.w * 0.27), 8)
    canvas.picture(picture, spot)
    height = min(text.h - 30, canvas.paragraph_height(note, text.w, BODY.sized(16))) if note else 0
    head, rest = text.centred(text.w, 30 + height).cut_top(30)
    canvas.text(title, head, LABEL.sized(22))
    canvas.paragraph(note, rest, BODY.sized(16))


def _draw_rival(picture: str, title: str, name: str, canvas: Canvas, box: Box) -> None:
    """A name too long for the button is left to the portrait and the tip."""
    spot, text = box.cut_top(box.h - 48)
    canvas.picture(picture, spot)
    head, foot = text.cut_top(28)
    canvas.text(title, head, LABEL.sized(21), align=CENTRE)
    if canvas.text_width(name, SMALL) / canvas.text_scale < foot.w - 4:
        canvas.text(name, foot, BODY.sized(16), align=CENTRE)


def _draw_number(number: int, canvas: Canvas, box: Box) -> None:
    spot, rest = box.cut_top(box.h * 0.4)
    figure, pips = rest.cut_top(rest.h - 20)
    canvas.picture(f"bunny/seeds/seed_{number}" if number else "bunny/farm/paw", spot)
    canvas.text(str(number), figure, HEADING.sized(32), align=CENTRE)
    for pip in range(ODDS[number]):
        row, place = divmod(pip, 4)
        across = (place - (min(4, ODDS[number] - 4 * row) - 1) / 2) * 9
        canvas.picture("ui/pip", Box.around((pips.centre[0] + across, pips.y + 5 + 9 * row), 7))
