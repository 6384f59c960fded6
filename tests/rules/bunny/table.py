"""Positions for tests. They carry their own numbers, so tuning the house file changes no test."""

from game.rules.bunny.cards import Card, CardNumbers, Family
from game.rules.bunny.farm import NO_BUILDINGS, buildings_of
from game.rules.bunny.setup import BunnySetup
from game.rules.bunny.turn import end_sowing, start_purchase, start_turn

CARDS = {
    Card.WAREHOUSE: CardNumbers(3, 1, 4),
    Card.BIG_WAREHOUSE: CardNumbers(6, 2, 3),
    Card.GREENHOUSE: CardNumbers(3, 1, 4),
    Card.BIG_GREENHOUSE: CardNumbers(6, 2, 3),
    Card.MARKET: CardNumbers(4, 1, 4),
    Card.SUPERMARKET: CardNumbers(8, 2, 3),
    Card.FARMHOUSE: CardNumbers(4, 1, 4),
    Card.BIG_FARMHOUSE: CardNumbers(8, 2, 3),
    Card.CANNING_FACTORY: CardNumbers(10, 3, 4),
    Card.CHURCH: CardNumbers(12, 4, 3),
    Card.TRACTOR: CardNumbers(4, 1, 1),
    Card.FERTILIZER: CardNumbers(3, 1, 1),
    Card.SEED_BAG: CardNumbers(4, 1, 1),
    Card.TROLLEY: CardNumbers(3, 1, 1),
    Card.SCARECROW: CardNumbers(4, 1, 1),
}


def setup_of(families="macaron chocolate", **changed):
    seated = tuple(Family(name) for name in families.split())
    return BunnySetup(len(seated), seated, CARDS | {Card(name): card for name, card in changed.items()})


def sowing(
    families="macaron chocolate",
    *,
    hand=(1,),
    piles=None,
    built=None,
    tools=None,
    carrots=None,
    score=0,
    roller=0,
    **changed,
):
    """The roller's turn begins on bare farms. `piles` and `built` are by (seat, field), `tools` by seat."""
    state = setup_of(families, **changed).start()
    for seat, farm in enumerate(state.farms):
        farm.face_down = _from_deck(state, (7, 8))
        farm.hand = _from_deck(state, sorted(hand) if seat == roller else (1,))
        farm.tools = _from_supply(state, farm, (tools or {}).get(seat, ""))
        farm.carrots = carrots[seat] if carrots else 2
    for (seat, field), seeds in (piles or {}).items():
        _farm_with(state, seat, field).piles[field] = _from_deck(state, seeds)
    for (seat, field), names in (built or {}).items():
        farm = _farm_with(state, seat, field)
        farm.buildings[field] = buildings_of(_from_supply(state, farm, names))
    state.farms[roller].score += score
    start_turn(state, roller, [])
    return state


def rolling(families="macaron chocolate", **position):
    state = sowing(families, hand=(), **position)
    end_sowing(state, [])
    return state


def shopping(families="macaron chocolate", **position):
    state = rolling(families, **position)
    state.roller_harvested = True
    start_purchase(state, [])
    return state


def _farm_with(state, seat, field):
    farm = state.farms[seat]
    while len(farm.piles) <= field:
        state.deck.stock[farm.face_down[0]] += 1
        farm.face_down = farm.face_down[1:]
        farm.piles.append(())
        farm.buildings.append(NO_BUILDINGS)
        farm.score += 1
    return farm


def _from_deck(state, seeds):
    for seed in seeds:
        state.deck.stock[seed] -= 1
    return tuple(seeds)


def _from_supply(state, farm, names):
    cards = tuple(Card(name) for name in names.split())
    for card in cards:
        state.supply[card] -= 1
    farm.score += state.points(cards)
    return cards


def play(state, *texts):
    return [event for text in texts for event in state.apply(state.parse(text))]


def roll(state, total):
    """Harvest alone, with two dice that make this total."""
    return play(state, "harvest alone", f"roll {total // 2}", f"roll {total - total // 2}")


def legal(state):
    return sorted(map(str, state.legal_actions()))


def refusal(state, text):
    return state.refusal(state.parse(text))


def carrots_of(state):
    return [farm.carrots for farm in state.farms]


def random_game(state, rng, rounds=40):
    """Plays on at random, yielding the events of each action."""
    while state.player is not None and state.round <= rounds:
        yield state.apply(rng.choice(state.legal_actions()))
