"""What the heading asks of the person who is to decide."""

from collections.abc import Hashable

from game.games.bunny.table.controls import Controls
from game.games.bunny.words import screen as words
from game.rules.bunny.actions import Build, Sow
from game.rules.bunny.cards import FREE_BUILDINGS, TOOLS
from game.rules.bunny.phase import Phase

_PLAIN = {
    Phase.BUNNY: (words.move_bunny, words.BUNNY_DETAIL),
    Phase.HARVEST: (words.harvest, words.HARVEST_DETAIL),
    Phase.KEEP: (words.keep, words.PREVIEW_DETAIL),
    Phase.PARTNER: (words.partner, words.PREVIEW_DETAIL),
    Phase.STEAL: (words.steal, words.STEAL_DETAIL),
    Phase.TAKE: (words.take, words.TAKE_DETAIL),
}


def request(controls: Controls, name: str) -> tuple[str, str]:
    state, card = controls.state, controls.card
    farm = state.farms[state.roller]
    if state.phase in _PLAIN:
        title, detail = _PLAIN[state.phase]
        return title(name), detail if state.player == state.roller else f"{words.out_of_turn(name)} {detail}"
    if state.phase is Phase.PLACE:
        return words.place(name, FREE_BUILDINGS[farm.family]), words.PLACE_DETAIL
    if state.phase is Phase.SOW:
        return words.sow(name, len(farm.hand)), words.SOW_DETAIL
    if controls.field:
        return words.choose_payer(name), words.PAYER_DETAIL
    if card:
        ask = words.buy if card in TOOLS else words.place
        return ask(name, card), words.building_outcome(state.price(card), state.cards[card].points, None)
    if len(state.legal_actions()) == 1:
        return words.end_turn(name), words.NOTHING_DETAIL
    return words.purchase(
        name, farm.carrots
    ), words.SECOND_DETAIL if state.first_purchase else words.PURCHASE_DETAIL


def outcome(controls: Controls, target: Hashable) -> str:
    """What a press on a field would cost and bring."""
    if controls.field or not isinstance(target, tuple) or target[0] != "field":
        return ""
    state = controls.state
    match controls.offers_at(*target[1:]):
        case [Sow(seed, seat, field)]:
            height = len(state.farms[seat].piles[field]) + 1
            return words.sowing_outcome(seed, height, seed == state.giant_bunny)
        case [Build(card, field, payer), *_]:
            price = state.price(card) - (payer is not None)
            loss = state.demolition(card, field)
            return words.building_outcome(price, state.cards[card].points, loss.points if loss else None)
    return ""
