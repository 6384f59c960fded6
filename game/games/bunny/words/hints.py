"""What speaks for a move. Every figure comes from the rules' own previews."""

from collections.abc import Sequence

from game.games.bunny.words.names import card_name, card_text
from game.language import tr, tr_count
from game.rules.bunny import actions
from game.rules.bunny.cards import COMMON_TOTALS, GIANT_BUNNY, ODDS, TOTALS, AnyCard, Family
from game.rules.bunny.preview import after, giants_meal, seeds_eaten, takings
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


def hint_sentence(state: BunnyState, action: Action, names: Sequence[str]) -> str:
    match action:
        case actions.Place(field):
            number = state.farms[state.roller].piles[field][-1]
            if _is_good(number):
                return tr(
                    "This field shows {number}, a good number, so your building can get to work.",
                    number=number,
                )
            return tr("This field shows {number} now, but you can sow a better number on it.", number=number)
        case actions.Sow(seat=seat):
            return _at_home(state, action) if seat == state.roller else _away(state, action, names[seat])
        case actions.MoveBunny(number):
            return _for_the_giant(state, number)
        case actions.Harvest(together):
            return _for_rolling(state, together)
        case actions.Keep() | actions.Partner():
            return _for_dice(state, action)
        case actions.Steal(seat):
            return tr_count(
                "You take {count} carrot from {name}, whose score is {score}.",
                "You take {count} carrots from {name}, whose score is {score}.",
                state.loot(seat),
                name=names[seat],
                score=state.farms[seat].score,
            )
        case actions.Take(count, seat):
            return tr_count(
                "{name} loses {count} plant, and it grows on your field.",
                "{name} loses {count} plants, and they grow on your field.",
                count,
                name=names[seat],
            )
        case actions.TakeNone():
            return tr("Take new seeds from the sack. They may show a better number than your rivals’ do.")
        case actions.Done():
            return _for_saving(state)
    return _for_buying(state, action)


def _is_good(number: int) -> bool:
    return number in COMMON_TOTALS and number != GIANT_BUNNY


def _at_home(state: BunnyState, sow: actions.Sow) -> str:
    farm, number = after(state, sow).farms[sow.seat], sow.seed
    carrots, plants = takings(farm, number), len(farm.piles[sow.field])
    if _is_good(number):
        return tr_count(
            "{number} is a good number. When it comes, your farm will pay {count} carrot.",
            "{number} is a good number. When it comes, your farm will pay {count} carrots.",
            carrots,
            number=number,
        )
    if number == GIANT_BUNNY and farm.family is Family.ICECREAM:
        return tr_count(
            "4 comes most of all. Move the Giant Bunny away, and it will pay you {count} carrot.",
            "4 comes most of all. Move the Giant Bunny away, and it will pay you {count} carrots.",
            carrots,
        )
    if state.room_left(sow.seat, sow.field) > 1 and (better := next(filter(_is_good, farm.hand), None)):
        return tr(
            "Sow the {number} first. Cover it with your {better}, and {plants} plants grow there.",
            number=number,
            better=better,
            plants=plants + 1,
        )
    pile = state.farms[sow.seat].piles[sow.field]
    if pile and pile[-1] == GIANT_BUNNY != number:
        return tr("This covers the 4, to keep the Giant Bunny off these {plants} plants.", plants=plants)
    if pile and number != GIANT_BUNNY and ODDS[number] > ODDS[pile[-1]]:
        return tr(
            "{number} comes more often than {before}, and this field grows to {plants} plants.",
            number=number,
            before=pile[-1],
            plants=plants,
        )
    return tr_count(
        "The {number} has to go somewhere. Here it gives you {count} plant, to cover next turn.",
        "The {number} has to go somewhere. Here you will have {count} plants, to cover next turn.",
        plants,
        number=number,
    )


def _away(state: BunnyState, sow: actions.Sow, name: str) -> str:
    farm = state.farms[sow.seat]
    pile = farm.piles[sow.field]
    if sow.seed == GIANT_BUNNY and not farm.buildings[sow.field].church:
        return tr_count(
            "With a 4 on top, the Giant Bunny can eat {count} of {name}’s plants.",
            "With a 4 on top, the Giant Bunny can eat {count} of {name}’s plants.",
            len(pile) + 1,
            name=name,
        )
    if pile and pile[-1] != GIANT_BUNNY and ODDS[sow.seed] < ODDS[pile[-1]]:
        return tr(
            "{number} comes less often than {before}, so {name} waits longer for these {plants} plants.",
            number=sow.seed,
            before=pile[-1],
            name=name,
            plants=len(pile) + 1,
        )
    if sow.seed not in COMMON_TOTALS:
        return tr(
            "{number} is rare, so {name} may wait a long time to harvest this field.",
            number=sow.seed,
            name=name,
        )
    return tr_count(
        "The {number} has to go somewhere. Here it makes a field of {count} plant for {name}.",
        "The {number} has to go somewhere. Here it makes a field of {count} plants for {name}.",
        len(pile) + 1,
        number=sow.seed,
        name=name,
    )


def _for_the_giant(state: BunnyState, number: int) -> str:
    eaten = seeds_eaten(state, giants_meal(state, number))
    if number != GIANT_BUNNY and (carrots := takings(state.farms[state.roller], GIANT_BUNNY)):
        return tr_count(
            "With him out of the way, a 4 pays you {count} carrot.",
            "With him out of the way, a 4 pays you {count} carrots.",
            carrots,
        )
    return _meal(number, eaten, state.roller)


def _meal(number: int, eaten: Sequence[int], seat: int) -> str:
    return tr(
        "On {number}, the Giant Bunny eats {theirs} of your rivals’ plants, and {yours} of yours.",
        number=number,
        theirs=sum(eaten) - eaten[seat],
        yours=eaten[seat],
    )


def _for_rolling(state: BunnyState, together: bool) -> str:
    own = state.roller
    total = max(TOTALS, key=lambda total: state.crop(total).carrots[own] * ODDS[total])
    carrots = state.crop(total, (own + 1) % state.players if together else None).carrots[own]
    if not carrots:
        return tr("No roll can pay you this time, so you have nothing to lose.")
    if together and state.players > 2:
        return tr_count(
            "More dice give more chances to make {total}. After sharing, you keep {count} carrot.",
            "More dice give more chances to make {total}. After sharing, you keep {count} carrots.",
            carrots,
            total=total,
        )
    if together:
        return tr_count(
            "If you make {total}, you still keep {count} carrot after sharing.",
            "If you make {total}, you still keep {count} carrots after sharing.",
            carrots,
            total=total,
        )
    return tr_count(
        "Alone, you share nothing. If you make {total}, you keep {count} carrot.",
        "Alone, you share nothing. If you make {total}, you keep all {count} carrots.",
        carrots,
        total=total,
    )


def _for_dice(state: BunnyState, choice: actions.Keep | actions.Partner) -> str:
    crop, own = state.crop_after(choice), state.roller
    if crop.giant_bunny:
        return _meal(crop.total, seeds_eaten(state, crop), own)
    return tr_count(
        "These dice make {total}. You get {count} carrot, and your rivals get {theirs}.",
        "These dice make {total}. You get {count} carrots, and your rivals get {theirs}.",
        crop.carrots[own],
        total=crop.total,
        theirs=sum(crop.carrots) - crop.carrots[own],
    )


def _for_buying(state: BunnyState, purchase: Action) -> str:
    later = after(state, purchase)
    score = later.farms[state.roller].score
    if later.winner is not None:
        return tr("This takes you to {score} points, and wins the game!", score=score)
    if isinstance(purchase, actions.Build | actions.Buy):
        card = purchase.card
        return tr(
            "{card} takes your score to {score}. {effect}",
            card=card_name(card),
            score=score,
            effect=card_text(card),
        )
    return tr(
        "A new field takes your score to {score}, and has room for one more seed each turn.", score=score
    )


def _for_saving(state: BunnyState) -> str:
    carrots = state.farms[state.roller].carrots
    if len(state.legal_actions()) == 1:
        return tr("There is nothing more that you can buy this turn.")
    if state.first_purchase:
        return tr("A second one costs double now. Next turn, it is back to its usual price.")
    dearer: list[AnyCard] = [
        card for card in state.shop.builds if state.supply[card] and state.price(card) > carrots
    ]
    if not dearer:
        return tr("Keep your {carrots} carrots, to buy two buildings in one turn.", carrots=carrots)
    card = min(dearer, key=lambda card: (-state.cards[card].points / state.price(card), state.price(card)))
    return tr_count(
        "Save up! With {count} more carrot, you can buy a {card}.",
        "Save up! With {count} more carrots, you can buy a {card}.",
        state.price(card) - carrots,
        card=card_name(card),
    )
