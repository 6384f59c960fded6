"""Sentences on Bunny Farm's table."""

from collections import Counter
from collections.abc import Sequence

from game.games.bunny.words.names import CARD_NAMES, CARD_TEXTS, FAMILY_NAMES, FAMILY_TEXTS, SEED_NAMES
from game.rules.bunny.cards import ODDS, WINNING_SCORE, Card, Family

SETTING_UP = "Setting up"
DEALING = "Dealing the first seeds"
TURN_PARTS = ("Sow", "Harvest", "Purchase", "Draw")
SHOP = "Shop"
SOLD_OUT = "Sold out"
ODDS_BUTTON = "Odds"
ODDS_TITLE = "Chances in 36 rolls"
ODDS_NOTE = "A die shows 0, 1, 2, 2, 3 or 4. More dots on a seed, more chances."
BANK_TIP = "The bank\nHarvests are paid from here. It never runs out."
SECRET_HAND = "This hand is secret."
ENLARGE = "Enlarge"
PUT_BACK = "Put back"
BUY = "Buy"
END_TURN = "End turn"
END_TURN_NOTE = "Draw your next hand."
NEW_FIELD = "New field"
ALONE = "Harvest alone"
ALONE_NOTE = "Roll two dice, and keep all that you harvest."
TRACTOR_NOTE = "Roll three dice and pick two. Keep all that you harvest."
TOGETHER = "Harvest together"
TOGETHER_NOTE = "Everyone rolls a die. Pick a partner, who gets half of what your seeds pay."
TAKE_NONE = "Take none"
TAKE_NONE_NOTE = "Refill from the deck."
PAY_ALL = "Pay it all"
RIVAL_PAYS = "Pays 1"
REBUILD_TITLE = "Rebuild this field?"
REBUILD = "Rebuild"
EXPAND_TITLE = "Open a new field?"
EXPAND = "Open it"
PICK_A_SEED = "Pick a seed from your hand first."
NEXT_FIELD_FIRST = "Fields open from left to right."
OWN_FIELDS_ONLY = "Buildings go on your own farm."

PLACE_DETAIL = "It is free. Choose one of your three open fields."
SOW_DETAIL = "Pick a seed, then a field on any farm. The top seed is the one that counts."
BUNNY_DETAIL = "If the dice make that number, he eats those piles on every farm."
HARVEST_DETAIL = "The dice harvest every pile with their total on top, on all farms."
PREVIEW_DETAIL = "Each choice shows what everyone would harvest."
STEAL_DETAIL = "Your Market’s field was harvested."
TAKE_DETAIL = "Pick a rival’s pile, or refill from the deck."
PURCHASE_DETAIL = "Pick a card in the shop, open a field, or end your turn."
SECOND_DETAIL = "You may buy one more of the same sort, at double the price."
NOTHING_DETAIL = "There is nothing more that you can buy."
HOLDING_DETAIL = "You can still undo your purchase."
PAYER_DETAIL = "The Chocolate family may make a rival pay 1 carrot of the price."


def _count(number: int, one: str, many: str) -> str:
    return (one if number == 1 else many).format(number)


def round_number(number: int) -> str:
    return f"Round {number}"


def score(points: int) -> str:
    return f"{points} / {WINNING_SCORE}"


def carrots(number: int) -> str:
    return _count(number, "1 carrot", "{} carrots")


def copies_left(number: int) -> str:
    return f"Copies left: {number}"


def busy(name: str, part: int | None) -> str:
    """`part` is a place in `TURN_PARTS`, or None before the first turn."""
    if part is None:
        return f"{name} is moving in"
    return (f"{name} is sowing", f"{name} is harvesting", f"{name} is shopping", f"{name} is drawing")[part]


def choosing(name: str) -> str:
    return f"{name} is choosing"


def out_of_turn(name: str) -> str:
    return f"This choice is {name}’s, out of turn."


def place(name: str, card: Card) -> str:
    return f"{name}: choose a field for the {CARD_NAMES[card]()}"


def sow(name: str, seeds: int) -> str:
    return f"{name}: sow your last seed" if seeds == 1 else f"{name}: sow {seeds} seeds"


def move_bunny(name: str) -> str:
    return f"{name}: choose the Giant Bunny’s number"


def harvest(name: str) -> str:
    return f"{name}: harvest alone or together?"


def keep(name: str) -> str:
    return f"{name}: keep two of the dice"


def partner(name: str) -> str:
    return f"{name}: choose a partner’s die"


def steal(name: str) -> str:
    return f"{name}: pick a rival to steal from"


def take(name: str) -> str:
    return f"{name}: take a rival’s seeds?"


def purchase(name: str, purse: int) -> str:
    return (
        f"{name}: you have 1 carrot to spend" if purse == 1 else f"{name}: you have {purse} carrots to spend"
    )


def buy(name: str, card: Card) -> str:
    return f"{name}: buy the {CARD_NAMES[card]()}?"


def choose_payer(name: str) -> str:
    return f"{name}: who helps to pay?"


def end_turn(name: str) -> str:
    return f"{name}: end your turn"


def steal_choice(loot: int) -> str:
    return f"Steal {loot}"


def take_choice(count: int) -> str:
    return f"Take {count}"


def seed_list(seeds: Sequence[int]) -> str:
    return ", ".join(f"{SEED_NAMES[seed]()} {seed}" for seed in seeds)


def purse_tip(name: str, purse: int) -> str:
    return f"{name} has 1 carrot." if purse == 1 else f"{name} has {purse} carrots."


def crop_tip(total: int, names: Sequence[str], amounts: Sequence[int], eaten: bool) -> str:
    if eaten:
        title, one, many = f"{total} calls the Giant Bunny", "{} loses 1 seed.", "{} loses {} seeds."
    else:
        title, one, many = f"Harvest every {total}", "{} gets 1 carrot.", "{} gets {} carrots."
    lines = [
        (one if each == 1 else many).format(name, each) for name, each in zip(names, amounts, strict=True)
    ]
    return "\n".join([title, *lines])


def odds(total: int) -> str:
    return f"The dice make {total} in {ODDS[total]} of 36 rolls."


def seed_tip(seed: int) -> str:
    return f"{SEED_NAMES[seed]()} {seed}\n{odds(seed)}"


def sowing_outcome(seed: int, height: int, threatened: bool) -> str:
    if threatened:
        return f"That makes a pile of {height} on the Giant Bunny’s number."
    return f"That makes a pile of {height}, harvested in {ODDS[seed]} of 36 rolls."


def building_outcome(price: int, points: int, lost: int | None) -> str:
    if lost is None:
        return f"Carrots −{price}, score +{points}."
    return f"This tears down what stands here. Carrots −{price}, score {points - lost:+}."


def field_tip(field: int, seeds: Sequence[int]) -> str:
    if not seeds:
        return f"Field {field + 1}\nNothing grows here yet."
    pile = ", ".join(map(str, reversed(seeds)))
    return f"Field {field + 1}\nSeeds from the top: {pile}\n{odds(seeds[-1])}"


def later_field_tip(field: int) -> str:
    return f"Field {field + 1}\n{NEXT_FIELD_FIRST}"


def closed_field_tip(field: int, price: int) -> str:
    return f"Field {field + 1}\nOpen it for {price} carrots. It scores 1 point, and its seed turns face up."


def cards_tip(cards: Sequence[Card]) -> str:
    return "\n".join(
        f"{CARD_NAMES[card]()}{f' ×{count}' if count > 1 else ''}\n{CARD_TEXTS[card]()}"
        for card, count in Counter(cards).items()
    )


def farm_tip(name: str, family: Family, purse: int, points: int, hand: int) -> str:
    return (
        f"{name}, of the {FAMILY_NAMES[family]()} family\n{FAMILY_TEXTS[family]()}\n"
        f"Carrots: {purse}. Points: {points} of {WINNING_SCORE}. Seeds in hand: {hand}."
    )


def family_title(family: Family) -> str:
    return f"The {FAMILY_NAMES[family]()} family"


def cards_title(cards: Sequence[Card]) -> str:
    return CARD_NAMES[cards[0]]() if len(cards) == 1 else "On this field"


def deck_tip(size: int) -> str:
    return f"The deck\nSeeds left: {size}. When it is empty, the discards are shuffled into it."


def discards_tip(size: int) -> str:
    return f"The discards\nSeeds harvested, eaten or left over: {size}."


def giant_rule(number: int) -> str:
    return f"Roll {number}, and the Giant Bunny eats every pile with {number} on top."


def giant_tip(number: int) -> str:
    return f"The Giant Bunny\n{giant_rule(number)}"


def rebuild_question(card: Card, lost: Sequence[Card], points: int) -> str:
    gone = ", ".join(CARD_NAMES[each]() for each in lost)
    cost = _count(
        points, "You lose 1 point, and get no carrots back.", "You lose {} points, and get no carrots back."
    )
    return f"A {CARD_NAMES[card]()} here sends these back to the shop: {gone}.\n{cost}"


def expand_question(price: int) -> str:
    return f"It costs {price} carrots and scores 1 point. Its seed turns face up, so this can’t be undone."


def room_for(number: int) -> str:
    return f"{number} more"
