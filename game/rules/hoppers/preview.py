"""What a move would cost and bring, for showing before it is made."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.hooks import Active
from game.rules.hoppers.actions import DELIVER, ROLLS, Power
from game.rules.hoppers.events import CoinsEarned, Delivered, Loss, Moved, VegetableLost
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.roads import Path
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.turns import ARRIVED
from game.rules.interface import Action


class Preview(Struct, frozen=True):
    path: Path
    """The hexes ridden, from the one left to the one reached. Empty if the courier stays put."""
    lost: int
    """Vegetables that the action itself drops, apart from a Double Up's."""
    refusal: HoppersRefusal | None
    """Why the courier could not deliver after the move."""
    points: int
    """The Reputation that the delivery would gain."""
    coins: int
    """What the courier's ability would pay on top."""
    double_up: bool
    tips: int
    """How many more coins the courier would be tipped if the day then ended."""
    compost_tips: int
    """How many of those coins are the Compost Club's."""
    left: int
    """Vegetables in the basket afterwards."""
    pass_drops: bool
    """Nothing can be delivered, and the Pass that follows would take one of those."""


def preview(state: HoppersState, action: Action) -> Preview:
    """A legal action, followed by a delivery if it allows one, with every die falling the courier's way."""
    seat = state.turn
    after = state.copy()
    events = after.apply(action)
    path = next((event.path for event in events if isinstance(event, Moved) and event.seat == seat), ())
    lost = sum(isinstance(event, VegetableLost) and event.cause is not Loss.DOUBLE_UP for event in events)
    while after.rolls:
        events += after.apply(ROLLS[-1] if after.rolls[0].seat == seat else ROLLS[0])
    refusal = None
    if after.phase is ARRIVED:
        refusal = after.refusal(DELIVER)
        if refusal is None:
            events += after.apply(DELIVER)
    deliveries = [event for event in events if isinstance(event, Delivered)]
    same_day = after.day == state.day
    tips = [
        later.coins[seat] - now.coins[seat] if same_day else 0
        for now, later in zip(state.tips_now(), after.tips_now(), strict=True)
    ]
    return Preview(
        path,
        lost,
        refusal,
        points=sum(delivery.points for delivery in deliveries),
        coins=sum(event.coins for event in events if isinstance(event, CoinsEarned)),
        double_up=any(delivery.double_up for delivery in deliveries),
        tips=sum(tips),
        compost_tips=tips[-1] if state.players == 2 else 0,
        left=after.couriers[seat].basket,
        pass_drops=refusal is not None and after.couriers[seat].flipped,
    )


def points_by_power(state: HoppersState, move: Action) -> int:
    """The most Reputation that the courier's ability could gain after this move, with luck."""
    if not isinstance(state.couriers[state.turn].ability, Active):
        return 0
    after = state.copy()
    after.apply(move)
    after.rolls = ()  # A rival's die changes nothing for this courier.
    courier, sites = after.couriers[state.turn], state.town.sites
    powers = [action for action in after.legal_actions() if isinstance(action, Power)]
    return max((after.gain(courier, sites[power.to or courier.at]) for power in powers), default=0)


def reach_of(state: HoppersState, seat: int) -> dict[Hex, bool]:
    """Where a courier could ride from where they stand, and whether it would drop nothing."""
    courier = state.couriers[seat]
    if courier.place is None or courier.resting or not courier.basket:
        return {}
    ability = courier.ability
    paths = state.town.rush_paths(courier.place, ability.rush_reach(courier))
    rushes = {place: ability.rush_is_free(courier, len(path) - 1) for place, path in paths.items()}
    return rushes | dict.fromkeys(state.town.sites[courier.place].adjacent, True)


def next_step(track: Sequence[int], made: int) -> int:
    """What one more delivery gains in a column of the Reputation Track."""
    return track[made + 1] - track[made] if made + 1 < len(track) else 0


def goal_places(state: HoppersState, seat: int) -> set[Hex]:
    """Where a delivery would bring today's goal nearer."""
    courier = state.couriers[seat]
    now = courier.ability.progress(state, courier)
    return {
        place
        for place, site in state.town.sites.items()
        if now
        and not site.is_farm
        and courier.ability.progress(
            state, replace(courier, delivered_today=courier.delivered_today | site.bit)
        )
        != now
    }


def next_morning(state: HoppersState) -> HoppersState:
    """The town with nothing served, as those who choose a Farm to rest at will find it."""
    morning = state.copy()
    morning.served = 0
    for courier in morning.couriers:
        courier.delivered_today = 0
    return morning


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
