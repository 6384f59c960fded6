"""Small positions for the tests, on copies of one board.

Board 0:  1,0 three_star   2,0 bakery   1,1 cafe       2,1 diner
          3,0 grocer       3,1 farm     2,2 two_star   1,2 teahouse
"""

from game.rules.hexes import turned
from game.rules.hoppers.layout import boards_for, lay_out
from game.rules.hoppers.setup import SHOPS, AbilitySpec, HoppersSetup, Kind

THREE_STAR, BAKERY, CAFE, DINER = (1, 0), (2, 0), (1, 1), (2, 1)
GROCER, FARM, TWO_STAR, TEAHOUSE = (3, 0), (3, 1), (2, 2), (1, 2)
BOARD = {
    THREE_STAR: Kind.THREE_STAR,
    BAKERY: Kind.BAKERY,
    CAFE: Kind.CAFE,
    DINER: Kind.DINER,
    GROCER: Kind.GROCER,
    FARM: Kind.FARM,
    TWO_STAR: Kind.TWO_STAR,
    TEAHOUSE: Kind.TEAHOUSE,
}
TRACKS = {
    **dict.fromkeys(SHOPS, (0, 1, 3, 6, 10, 15, 21)),
    Kind.TWO_STAR: (0, 2, 5, 9, 14, 20, 27),
    Kind.THREE_STAR: (0, 3, 7, 12, 18, 25, 33),
}


def setup_for(players, abilities=()):
    return HoppersSetup(players, lay_out([BOARD] * boards_for(players)), TRACKS, tuple(abilities))


def started(players=3, abilities=()):
    """Seat n stands on board n's Farm, and seat 0 is to move."""
    state = setup_for(players, abilities).start()
    for seat in range(players):
        play(state, "start {},{}".format(*turned(FARM, seat)))
    return state


def with_ability(ability, players=3, **numbers):
    """Seat 0 has the ability. The others have a goal that pays nothing."""
    idle = AbilitySpec("early_bird", {"coins": 0})
    return started(players, [AbilitySpec(ability, numbers)] + [idle] * (players - 1))


def play(state, *actions):
    return [event for action in actions for event in state.apply(state.parse(action))]


def why(state, action):
    return state.refusal(state.parse(action))


def legal(state):
    return {str(action) for action in state.legal_actions()}


def bits(state, places):
    return sum(state.town.sites[place].bit for place in places)


def delivered(state, seat, *places, today=False):
    """Lay a seat's vegetables on the town, leaving its basket and Reputation alone."""
    courier = state.couriers[seat]
    courier.delivered |= bits(state, places)
    if today:
        courier.delivered_today |= bits(state, places)
        state.served |= bits(state, places)


def rest(state):
    return state.apply(next(action for action in state.legal_actions() if str(action).startswith("rest")))


def end_day(state):
    """Everybody still out rests."""
    day, events = state.day, []
    while state.day == day and state.player is not None:
        events += rest(state)
    return events


def back_to(state, seat):
    """Skip the others' turns."""
    state.turn = state.player = seat


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]
