"""Questions that the screen asks about what might happen. None of them changes the position."""

from game.rules.bunny.actions import Build, Buy, Expand
from game.rules.bunny.cards import FIELD_POINTS, GIANT_BUNNY, TOTALS, AnyCard
from game.rules.bunny.farm import Farm
from game.rules.bunny.harvest import Crop
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


def after(state: BunnyState, action: Action) -> BunnyState:
    later = state.copy()
    later.apply(action)
    return later


def payout(farm: Farm, field: int) -> int:
    """The carrots that the bank would pay for this field's harvest."""
    seeds = len(farm.piles[field])
    return seeds + farm.buildings[field].bonus + farm.fertilizer_bonus(field) if seeds else 0


def takings(farm: Farm, total: int) -> int:
    """The same for all of a farm's fields with this number on top."""
    return sum(payout(farm, field) for field, seeds in enumerate(farm.piles) if seeds[-1:] == (total,))


def seeds_eaten(state: BunnyState, crop: Crop) -> list[int]:
    """What each seat would lose if the Giant Bunny came for this crop."""
    eaten = [0] * state.players
    for seat, field in crop.fields:
        eaten[seat] += len(state.farms[seat].piles[field])
    return eaten


def giants_meal(state: BunnyState, number: int) -> Crop:
    """What the Giant Bunny would eat if he were moved to this number, and it were rolled."""
    moved = state.copy()
    moved.giant_bunny = number
    return moved.crop(number)


def could_win(state: BunnyState, seat: int) -> bool:
    """Whether this seat could buy its way to the goal after one lucky roll."""
    if state.winner is not None or not state.round:
        return False
    shopping = state.copy()
    if seat != state.roller or state.phase is not Phase.PURCHASE:
        shopping.phase, shopping.player, shopping.roller = Phase.PURCHASE, seat, seat
        shopping.first_purchase = None
        shopping.farms[seat].carrots += _lucky_harvest(state.farms[seat])
    return _can_buy_the_win(shopping)


def _lucky_harvest(farm: Farm) -> int:
    """Hands are secret, so this supposes one that puts the same number on the two richest fields."""
    sown = farm.copy()
    sown.piles = [(*seeds, GIANT_BUNNY) for seeds in farm.piles]
    richest = sorted(payout(sown, field) + farm.theft(field) for field in range(len(farm.piles)))
    return max(sum(richest[-2:]), *(takings(farm, total) for total in TOTALS))


def _can_buy_the_win(state: BunnyState) -> bool:
    lacking = state.setup.goal - state.farms[state.roller].score
    if lacking > 2 * max(FIELD_POINTS, *(numbers.points for numbers in state.cards.values())):
        return False
    enough = {card for card in state.cards if _most_points(state, card) >= lacking}
    for action in state.legal_actions():
        if action.card in enough if isinstance(action, Build | Buy) else isinstance(action, Expand):
            later = after(state, action)
            if later.winner is not None or (later.phase is Phase.PURCHASE and _can_buy_the_win(later)):
                return True
    return False


def _most_points(state: BunnyState, card: AnyCard) -> int:
    """No less than this card and a second one could bring. It spares trying every pair."""
    left = state.farms[state.roller].carrots + 2 - state.price(card)  # A rival may pay a carrot of each.
    seconds = () if card.is_tool or state.first_purchase else state.shop.builds
    affordable = (state.cards[each].points for each in seconds if 2 * state.price(each) <= left)
    return state.cards[card].points + max(affordable, default=0)
