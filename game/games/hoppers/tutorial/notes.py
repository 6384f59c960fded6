"""The rules that matter to the courier who is to choose, the most pressing first."""

from collections.abc import Iterator

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.language import tr
from game.rules.hoppers.preview import closed_to, reach_of
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import Kind
from game.rules.hoppers.state import HoppersState, Phase
from game.scenes.table.strip import RuleNote

COIN, MOON, RUSH = "ui/icons/coin", "ui/icons/rest", "ui/icons/rush"


def hoppers_notes(state: HoppersState) -> Iterator[RuleNote]:
    if state.phase is Phase.START:
        words = tr("Bring vegetables to shops to get points. When the last day ends, the most points win.")
        yield RuleNote("goal", "ui/icons/star", words)
        yield from _abilities(state, 1)
    elif state.must_rest() and state.phase is Phase.MOVE:
        words = tr(
            "Your day is over, so you rest at an empty Farm. Tomorrow you start there, with a full basket."
        )
        yield RuleNote("rest", MOON, words)
    else:
        yield from _this_turn(state)
        yield from _abilities(state, 1)
        yield from _the_town(state)
        yield from _abilities(state, state.players)


def _this_turn(state: HoppersState) -> Iterator[RuleNote]:
    courier = state.couriers[state.turn]
    if courier.flipped:
        words = tr(
            "You passed, so a vegetable flipped over. Deliver it now, or it falls out when you pass again."
        )
        yield RuleNote("pass", "hoppers/marks/flipped", words)
    if not state.riding_rivals(courier):
        words = tr("Everyone else is resting, so this is your last turn today. Make it count!")
        yield RuleNote("last_call", "ui/icons/moon", words)
    if state.phase is Phase.ARRIVED:
        words = tr("Deliver a vegetable to get points. Each kind of shop pays you more every time.")
        yield RuleNote("deliver", building_art(Kind.BAKERY), words)
        return
    if courier.basket == 1:
        words = tr("This is your last vegetable. If a Rush drops it, you have nothing left to deliver.")
        yield RuleNote("last_vegetable", RUSH, words)
    words = tr(
        "A ride to a space next to you is free. You may Rush up to three spaces, but a vegetable falls out."
    )
    yield RuleNote("ride", RUSH, words)


def _the_town(state: HoppersState) -> Iterator[RuleNote]:
    courier = state.couriers[state.turn]
    closed = {closed_to(state, state.turn, place) for place in reach_of(state, state.turn)}
    if Why.DELIVERED_HERE_BEFORE in closed:
        words = tr(
            "A shop with your box at its door stays shut for you. "
            "You deliver to each place only once in a game."
        )
        yield RuleNote("never_twice", "hoppers/marks/token_old", words)
    if state.players == 2 and courier.delivered & ~courier.delivered_today:
        words = tr(
            "With two players, you may deliver once more where you did on another day. "
            "It takes two vegetables."
        )
        yield RuleNote("double_up", "hoppers/marks/again", words)
    if Why.ALREADY_SERVED in closed:
        words = tr("A shop takes one vegetable a day, then it shuts. If you stop there, you have to pass.")
        yield RuleNote("shut", "hoppers/marks/boards", words)
    if Why.NEEDS_MORE_DELIVERIES in closed:
        words = tr(
            "Restaurants with stars pay more. A lock shows how many more deliveries, by anyone, "
            "that part of town needs today before it opens."
        )
        yield RuleNote("locks", "ui/icons/lock", words)
    if courier.delivered:
        yield from _tips(state)
    if state.is_last_day and state.rest_order:
        words = tr(
            "The game ends when everyone rests today. The scores then stay secret until the prizes. "
            "In a tie, whoever rested first wins."
        )
        yield RuleNote("last_day", "ceremony/trophy", words)


def _tips(state: HoppersState) -> Iterator[RuleNote]:
    if state.players == 2:
        words = tr(
            "At night, each sign tips whoever has delivered most there: 3 coins on day 1, then 5, then 8. "
            "Coins are points. A tie pays nobody."
        )
        yield RuleNote("tips_for_two", COIN, words)
        words = tr("Vegetables that fall out go to the Compost Club. It tips whoever has dropped the most.")
        yield RuleNote("compost", "ui/icons/compost", words)
        return
    words = tr(
        "At night, each sign gives tips: 5 coins for the most deliveries there, 3 for the next. "
        "Coins are points."
    )
    yield RuleNote("tips", COIN, words)
    if any(sorted(tally.counts)[-2] == max(tally.counts) > 0 for tally in state.tips_now()):
        words = tr("Two who tie for the most on a sign get 3 coins each. Any other tie pays nothing.")
        yield RuleNote("tied_tips", COIN, words)


def _abilities(state: HoppersState, count: int) -> Iterator[RuleNote]:
    """Of so many couriers, starting with the one who is to choose."""
    specs = state.setup.abilities
    for spec in (specs[state.turn :] + specs[: state.turn])[:count]:
        blanks = {"ability": ability_name(spec.id), "effect": ability_text(spec, state.setup.days)}
        if spec is specs[state.turn]:
            words = tr("Your ability is {ability}: {effect}", **blanks)
        else:
            words = tr("Another player’s ability is {ability}: {effect}", **blanks)
        yield RuleNote(f"ability:{spec.id}", "ui/icons/sparkle", words)
