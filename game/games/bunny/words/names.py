"""What the cards, families and seeds are called, and what they do."""

from game.language import Message, tr, tr_as, tr_count
from game.rules.bunny.cards import ODDS, AnyCard, Card, Family, NewCard

SO_SO_ODDS = 5
"""In 36 rolls. A number with more comes often, and one with fewer rarely."""

CARD_NAMES = {
    Card.WAREHOUSE: Message("Warehouse"),
    Card.BIG_WAREHOUSE: Message("Big Warehouse"),
    Card.GREENHOUSE: Message("Greenhouse"),
    Card.BIG_GREENHOUSE: Message("Big Greenhouse"),
    Card.MARKET: Message("Market"),
    Card.SUPERMARKET: Message("Supermarket"),
    Card.FARMHOUSE: Message("Farmhouse"),
    Card.BIG_FARMHOUSE: Message("Big Farmhouse"),
    Card.CANNING_FACTORY: Message("Canning Factory"),
    Card.CHURCH: Message("Church"),
    Card.TRACTOR: Message("Tractor"),
    Card.FERTILIZER: Message("Fertilizer"),
    Card.SEED_BAG: Message("Seed Bag"),
    Card.TROLLEY: Message("Trolley"),
    Card.SCARECROW: Message("Scarecrow"),
}


def card_name(card: AnyCard) -> str:
    return card.name if isinstance(card, NewCard) else CARD_NAMES[card]()


def card_text(card: AnyCard) -> str:
    if card is Card.CANNING_FACTORY:
        return tr("Build it beside another building, of any kind: it does that one’s job again.")
    sentences = [_effect_text(*effect) for effect in card.effects.used().items()]
    if isinstance(card, NewCard) and card.type:
        sentences.append(tr("It counts as a {card}.", card=card_name(Card(card.type))))
    elif isinstance(card, NewCard) and not card.is_tool:
        sentences.append(tr("It fits beside any building."))
    return " ".join(sentences) or tr("Just for points")


def card_gists(card: AnyCard, windfall: int) -> list[str]:
    """The effects in a line or two, for the shop's shelves."""
    if card is Card.CANNING_FACTORY:
        return [tr("Doubles a building")]
    gists = [_effect_gist(*effect, windfall) for effect in card.effects.used().items()]
    if len(gists) > 2:
        return [gists[0], tr("…and {count} more", count=len(gists) - 1)]
    return gists or [tr("Just for points")]


def _effect_text(effect: str, count: int) -> str:
    match effect:
        case "room":
            return tr_count(
                "You may sow {count} more seed on this field each turn.",
                "You may sow {count} more seeds on this field each turn.",
                count,
            )
        case "refill":
            return tr_count(
                "After its harvest, this field gets {count} new seed.",
                "After its harvest, this field gets {count} new seeds.",
                count,
            )
        case "steal":
            return tr_count(
                "When this field is harvested, steal {count} carrot from a rival.",
                "When this field is harvested, steal {count} carrots from a rival.",
                count,
            )
        case "bonus":
            return tr_count(
                "This field’s harvest pays {count} more carrot.",
                "This field’s harvest pays {count} more carrots.",
                count,
            )
        case "shelter":
            return tr("The Giant Bunny leaves this field’s seeds alone.")
        case "third_die":
            return tr("When you harvest alone, roll 3 dice and keep 2.")
        case "hand":
            return tr_count(
                "Draw {count} more seed for every hand.", "Draw {count} more seeds for every hand.", count
            )
        case "refill_bonus":
            return tr_count(
                "Each of your fields with a Greenhouse pays {count} more carrot.",
                "Each of your fields with a Greenhouse pays {count} more carrots.",
                count,
            )
        case "steal_bonus":
            return tr_count(
                "Each of your fields with a Market steals {count} more carrot.",
                "Each of your fields with a Market steals {count} more carrots.",
                count,
            )
    return tr_count(
        "When you buy it, take {count} carrot for each of your Farmhouses, big or small.",
        "When you buy it, take {count} carrots for each of your Farmhouses, big or small.",
        count,
    )


def _effect_gist(effect: str, count: int, windfall: int) -> str:
    match effect:
        case "room":
            return tr_count("Field takes +{count} seed", "Field takes +{count} seeds", count)
        case "refill":
            return tr_count("Regrows {count} seed", "Regrows {count} seeds", count)
        case "steal":
            return tr("Harvest steals {count}", count=count)
        case "bonus":
            return tr("Field pays {count} more", count=count)
        case "shelter":
            return tr("Stops Giant Bunny")
        case "third_die":
            return tr("Roll 3 dice, keep 2")
        case "hand":
            return tr_count("Draw {count} more seed", "Draw {count} more seeds", count)
        case "refill_bonus":
            return tr("Greenhouses pay +{count}", count=count)
        case "steal_bonus":
            return tr("Markets steal +{count}", count=count)
    if not windfall:
        return tr("Farmhouses pay now")
    return tr_count("{count} carrot at once", "{count} carrots at once", windfall)


FAMILY_NAMES = {
    Family.ICECREAM: Message("Icecream"),
    Family.CHOCOLATE: Message("Chocolate"),
    Family.BISCUIT: Message("Biscuit"),
    Family.MACARON: Message("Macaron"),
}

FAMILY_TEXTS = {
    Family.ICECREAM: Message("Starts with a Farmhouse, and picks the Giant Bunny’s number on its own turns."),
    Family.CHOCOLATE: Message("Starts with a Market, and can make a rival pay 1 carrot for each new one."),
    Family.BISCUIT: Message(
        "Starts with a Greenhouse, and once a roll may refill with up to 2 of a rival’s seeds."
    ),
    Family.MACARON: Message("Starts with a Warehouse, and sows 6 seeds a turn instead of 5."),
}

SEED_NAMES = {
    1: Message("Pumpkin"),
    2: Message("Radish"),
    3: Message("Lettuce"),
    5: Message("Strawberry"),
    6: Message("Corn"),
    7: Message("Blueberry"),
    8: Message("Sunflower"),
}


def seed_name(seed: int) -> str:
    # A courier is called Clover too, and a pack may rename either.
    plant = SEED_NAMES[seed]() if seed in SEED_NAMES else tr_as("seeds", "Clover")
    return tr("{plant} {number}", plant=plant, number=seed)


def how_often(seed: int) -> str:
    rolls = ODDS[seed]
    if rolls == SO_SO_ODDS:
        return tr_as("how often", "so-so")
    return tr("rarely") if rolls < SO_SO_ODDS else tr("often")


def odds_of(total: int) -> str:
    if ODDS[total] < SO_SO_ODDS:
        return tr("The dice rarely make {total}.", total=total)
    if ODDS[total] == SO_SO_ODDS:
        return tr("The dice sometimes make {total}.", total=total)
    return tr("The dice often make {total}.", total=total)
