"""The stop after this one, for a hint. It supposes that the rivals stay where they are."""

from game.bots.hoppers.ability_appraisals import appraise
from game.rules.hoppers.actions import DELIVER, PASS, Coast, Rest, Rush
from game.rules.hoppers.preview import next_morning, preview
from game.rules.hoppers.setup import FULL_BASKET
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import Action


def own_next_turn(state: HoppersState, action: Action) -> HoppersState | None:
    """Where this action and a plain delivery leave the courier, if there is a ride to plan from there."""
    seat = state.turn
    if isinstance(action, Rest):
        later = next_morning(state)
        courier = later.couriers[seat]
        courier.place, courier.basket, courier.flipped = action.to, FULL_BASKET, False
        later.last_turn_taken = False
    else:
        later = state.copy()
        later.apply(action)
        later.rolls = ()
        if later.phase is Phase.ARRIVED:
            later.apply(PASS if later.refusal(DELIVER) else DELIVER)
    later.phase, later.turn, later.player, later.rolls = Phase.MOVE, seat, seat, ()
    later.couriers[seat].used_power = False
    return None if later.couriers[seat].place is None or later.must_rest() else later


def next_stop(state: HoppersState, action: Action) -> Action | None:
    """The best ride after this action that ends in a delivery."""
    if (later := own_next_turn(state, action)) is None:
        return None
    rides = [ride for ride in later.legal_actions() if isinstance(ride, Coast | Rush)]
    return max(
        (ride for ride in rides if preview(later, ride).points), key=appraise(later).value, default=None
    )
