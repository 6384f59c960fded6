"""What a move would cost and bring, for showing before it is made."""

from msgspec import Struct

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.hooks import Active
from game.rules.hoppers.actions import DELIVER, ROLLS
from game.rules.hoppers.events import CoinsEarned, Delivered, Moved, VegetableLost
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.roads import Path
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.turns import ARRIVED
from game.rules.interface import Action


class Preview(Struct, frozen=True):
    path: Path
    """The hexes ridden, from the one left to the one reached. Empty if the courier stays put."""
    lost: int
    """Vegetables that the action itself drops."""
    refusal: HoppersRefusal | None
    """Why the courier could not deliver after the move."""
    points: int
    """The Reputation that the delivery would gain."""
    coins: int
    """What the courier's ability would pay on top."""
    double_up: bool
    tips: int
    """How many more coins the courier would be tipped if the day then ended."""


def preview(state: HoppersState, action: Action) -> Preview:
    """A legal action, followed by a delivery if it allows one, with every die falling the courier's way."""
    seat = state.turn
    after = state.copy()
    events = after.apply(action)
    path = next((event.path for event in events if isinstance(event, Moved) and event.seat == seat), ())
    lost = sum(isinstance(event, VegetableLost) for event in events)
    while after.rolls:
        events += after.apply(ROLLS[-1] if after.rolls[0].seat == seat else ROLLS[0])
    refusal = None
    if after.phase is ARRIVED:
        refusal = after.refusal(DELIVER)
        if refusal is None:
            events += after.apply(DELIVER)
    deliveries = [event for event in events if isinstance(event, Delivered)]
    return Preview(
        path,
        lost,
        refusal,
        points=sum(delivery.points for delivery in deliveries),
        coins=sum(event.coins for event in events if isinstance(event, CoinsEarned)),
        double_up=any(delivery.double_up for delivery in deliveries),
        tips=_tips(after, seat) - _tips(state, seat) if after.day == state.day else 0,
    )


def _tips(state: HoppersState, seat: int) -> int:
    return sum(tally.coins[seat] for tally in state.tips_now())


class AbilityStatus(Struct, frozen=True):
    uses_left: int | None
    """For today; None if there is no limit."""
    progress: tuple[int, int] | None
    """How much of today's goal is done, out of how much, if there is a count."""
    aimed: bool


def ability_status(state: HoppersState, seat: int) -> AbilityStatus:
    courier = state.couriers[seat]
    ability = courier.ability
    return AbilityStatus(
        0 if ability.is_missed(state, courier) else ability.uses_left(courier),
        ability.progress(state, courier),
        aimed=isinstance(ability, Active) and ability.aimed,
    )


def closed_to(state: HoppersState, seat: int, place: Hex) -> HoppersRefusal | None:
    """Why a space would not take this seat's delivery now, however near and well stocked the courier."""
    return state.delivery_refusal(state.couriers[seat], state.town.sites[place], basket=2)
