"""For each phase: which actions answer it, how they are checked and what they do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

from msgspec import Struct

from game.rules.bunny import actions, aftermath, dealing, dice, purchase, sowing
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal
from game.rules.interface import Action, Event

if TYPE_CHECKING:
    from game.rules.bunny.state import BunnyState


class Step(Struct, frozen=True):
    answer: type[Action]
    otherwise: BunnyRefusal
    """Why any other kind of action is refused."""
    legal: Callable[[BunnyState], Sequence[Action]]
    refusal: Callable[[BunnyState, Any], BunnyRefusal | None]
    perform: Callable[[BunnyState, Any], list[Event]]


def _drawing(perform: Callable[[BunnyState, actions.Draw], list[Event]]) -> Step:
    return Step(actions.Draw, BunnyRefusal.WAIT_FOR_THE_DECK, dealing.draws, dealing.draw_refusal, perform)


STEPS: Final = {
    Phase.DEAL: _drawing(dealing.deal_to_field),
    Phase.PLACE: Step(
        actions.Place,
        BunnyRefusal.PLACE_FIRST,
        dealing.places,
        dealing.place_refusal,
        dealing.place_free_building,
    ),
    Phase.DRAW: _drawing(dealing.draw_to_hand),
    Phase.SOW: Step(actions.Sow, BunnyRefusal.SOW_FIRST, sowing.sows, sowing.sow_refusal, sowing.sow_seed),
    Phase.BUNNY: Step(
        actions.MoveBunny,
        BunnyRefusal.MOVE_BUNNY_FIRST,
        dice.bunny_moves,
        dice.bunny_refusal,
        dice.move_bunny,
    ),
    Phase.HARVEST: Step(
        actions.Harvest, BunnyRefusal.ROLL_FIRST, dice.harvests, dice.harvest_refusal, dice.choose_harvest
    ),
    Phase.ROLL: Step(
        actions.Roll, BunnyRefusal.WAIT_FOR_THE_DICE, dice.rolls, dice.roll_refusal, dice.roll_die
    ),
    Phase.KEEP: Step(
        actions.Keep, BunnyRefusal.KEEP_DICE_FIRST, dice.keeps, dice.keep_refusal, dice.keep_dice
    ),
    Phase.PARTNER: Step(
        actions.Partner,
        BunnyRefusal.CHOOSE_PARTNER_FIRST,
        dice.partners,
        dice.partner_refusal,
        dice.choose_partner,
    ),
    Phase.STEAL: Step(
        actions.Steal,
        BunnyRefusal.STEAL_FIRST,
        aftermath.steals,
        aftermath.steal_refusal,
        aftermath.steal_carrots,
    ),
    Phase.TAKE: Step(
        actions.Taking, BunnyRefusal.TAKE_FIRST, aftermath.takes, aftermath.take_refusal, aftermath.take_seeds
    ),
    Phase.REFILL: _drawing(aftermath.refill_field),
    Phase.PURCHASE: Step(
        actions.Purchase,
        BunnyRefusal.PURCHASE_NOW,
        purchase.purchases,
        purchase.purchase_refusal,
        purchase.make_purchase,
    ),
}
