"""The instruction: who must do what, or what is going on."""

from collections.abc import Sequence

from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.marks import pale
from game.games.bunny.table.previews import tears_down
from game.games.bunny.table.shown import TurnPart
from game.games.bunny.table.waits import Press, Wait
from game.games.bunny.words.names import card_name
from game.language import Message, tr, tr_count
from game.rules.bunny.actions import Expand
from game.rules.bunny.cards import FREE_BUILDINGS
from game.rules.bunny.phase import Phase
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.text import BODY, LABEL

BUSY = {
    TurnPart.SETTING_UP: Message("{name} is moving in"),
    TurnPart.SOW: Message("{name} is sowing"),
    TurnPart.HARVEST: Message("{name} is harvesting"),
    TurnPart.PURCHASE: Message("{name} is shopping"),
    TurnPart.DRAW: Message("{name} is drawing new seeds"),
}
_WAITING = {
    Press.SEE_HAND: (
        Message("{name}: it’s your turn!"),
        Message("Everyone else, look away. Then press your seeds to see them."),
    ),
    Press.THROW: (Message("{name}: your throw!"), Message("Press the dice, or flick them.")),
    Press.END_TURN: (Message("{name}: end your turn"), Message("That was all that you can buy this turn.")),
}
_CHOICES = {
    Phase.BUNNY: (
        Message("{name}: choose the Giant Bunny’s number"),
        Message("If the dice make it, he eats every field that shows it."),
    ),
    Phase.HARVEST: (
        Message("{name}: harvest alone or together?"),
        Message("On all farms, fields that show the dice’s total are harvested."),
    ),
    Phase.KEEP: (
        Message("{name}: keep two of the dice"),
        Message("Each choice shows what everyone would get."),
    ),
    Phase.PARTNER: (
        Message("{name}: choose a partner"),
        Message("They get half your plants’ carrots. Their own fields pay too."),
    ),
    Phase.STEAL: (
        Message("{name}: pick a rival to steal from"),
        Message("The field with your Market was harvested."),
    ),
    Phase.TAKE: (
        Message("{name}: take a rival’s seeds?"),
        Message("Your Greenhouse regrows. Pick a rival’s field, or use the sack."),
    ),
}


def waiting(wait: Wait, names: Sequence[str], roller: int) -> tuple[str, str]:
    """The title and the detail for a press that the table waits for."""
    title, detail = _WAITING[wait.press]
    why = tr("{name} harvests together, so you roll too. Press your die.", name=names[roller])
    return title(name=names[wait.seat]), detail() if wait.seat == roller else why


def request(controls: Controls, name: str) -> tuple[str, str]:
    """The title and the detail for a person who is to decide."""
    state = controls.state
    farm = state.farms[state.roller]
    if state.phase in _CHOICES:
        title, detail = _CHOICES[state.phase]
        if state.player == state.roller:
            return title(name=name), detail()
        return title(name=name), tr("It is not your turn, but you choose. {reason}", reason=detail())
    if state.phase is Phase.PLACE:
        card = card_name(FREE_BUILDINGS[farm.family])
        return tr("{name}: place your free {card}", name=name, card=card), tr(
            "Pick one of your three fields. It helps only that field."
        )
    if state.phase is Phase.SOW:
        title_text = tr_count(
            "{name}: sow your last seed",
            "{name}: sow your seeds, {count} to go",
            len(farm.hand),
            name=name,
        )
        if controls.held is None:
            return title_text, tr("Sow on any farm. A seed adds a plant and sets the field’s number.")
        return title_text, tr("Now pick a field with a gold ring. Its owner gets the harvest.")
    return _shopping(controls, name)


def _shopping(controls: Controls, name: str) -> tuple[str, str]:
    state, card = controls.state, controls.card
    if controls.field:
        return tr("{name}: who helps to pay?", name=name), tr(
            "Your family may make a rival pay 1 carrot of the price."
        )
    if card and card.is_tool:
        return tr("{name}: buy the {card}?", name=name, card=card_name(card)), tr(
            "A tool helps your whole farm."
        )
    if card:
        title = tr("{name}: pick a field for the {card}", name=name, card=card_name(card))
        if card.type is None:
            return title, tr("This one may share a field with any building.")
        return title, tr("Only buildings of one kind can share a field.")
    if len(state.legal_actions()) == 1:
        why = (
            tr("That was all that you can buy this turn.")
            if state.first_purchase
            else tr("You need more carrots to buy something.")
        )
        return tr("{name}: end your turn", name=name), why
    if state.first_purchase:
        second = (
            tr("You may open a second field, at double the price.")
            if isinstance(state.first_purchase, Expand)
            else tr("You may buy a second building, at double the price.")
        )
        return tr("{name}: buy one more, or end your turn", name=name), second
    purse = state.farms[state.roller].carrots
    title = tr_count(
        "{name}: you have {count} carrot to spend",
        "{name}: you have {count} carrots to spend",
        purse,
        name=name,
    )
    if any(tears_down(state, controls.purchases_of(each)) for each in state.shop.builds):
        return title, tr("Cards with a warning replace a building. You may buy a second one for double.")
    return title, tr("Pick a bright card to buy, or end your turn.")


def draw_prompt(canvas: Canvas, box: Box, words: Box, family: str | None, title: str, detail: str) -> None:
    """`words` is the part of the box that no button takes."""
    canvas.frame("ui/pill", box, tint=pale(canvas, family) if family else "paper")
    inside = words.inset(8, 3)
    if family:
        face, inside = inside.cut_left(50, 8)
        canvas.picture(portrait(family), face)
    above, below = inside.cut_top(inside.h * 0.56) if detail else (inside, inside)
    canvas.text(title, above.inset(0, -1), LABEL.sized(24))
    canvas.text(detail, below.inset(0, -1).moved(0, -1), BODY.sized(16))
