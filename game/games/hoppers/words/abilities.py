"""What each ability is called, and what it does with the numbers in play."""

from msgspec import Struct

from game.rules.hoppers.setup import AbilitySpec


class AbilityWords(Struct, frozen=True):
    name: str
    text: str
    """A template. `{coins}`, `{uses}` and the like are filled with whole phrases, plural or not."""
    button: str = ""
    used: str = "{name} uses {ability}."
    """For the log."""


_GOAL_MET = "{name} meets the {ability} goal."

_WORDS = {
    "sweet_tooth": AbilityWords(
        "Sweet Tooth", "Deliver to {bakeries} in a day to earn {coins}.", used=_GOAL_MET
    ),
    "good_neighbor": AbilityWords(
        "Good Neighbor", "Make {deliveries} in one neighborhood in a day to earn {coins}.", used=_GOAL_MET
    ),
    "grand_tour": AbilityWords(
        "Grand Tour", "Deliver in {neighborhoods} in a day to earn {coins}.", used=_GOAL_MET
    ),
    "fine_dining": AbilityWords(
        "Fine Dining", "Deliver to {restaurants} in a day to earn {coins}.", used=_GOAL_MET
    ),
    "steady_basket": AbilityWords(
        "Steady Basket",
        "Deliver your whole basket in a day, dropping nothing, to earn {coins}.",
        used=_GOAL_MET,
    ),
    "early_bird": AbilityWords(
        "Early Bird", "Be the day’s first to Rest, with an empty basket, to earn {coins}.", used=_GOAL_MET
    ),
    "tight_lid": AbilityWords(
        "Tight Lid",
        "{uses}, a Rush of up to {spaces} drops no vegetable.",
        used="{name}’s Tight Lid holds: nothing falls out.",
    ),
    "express": AbilityWords(
        "Express",
        "Rush up to {spaces}. {uses}, a Rush earns you {coins}.",
        used="{name} charges the Express fee.",
    ),
    "root_cellar": AbilityWords(
        "Root Cellar", "Start days 2 and 3 with {basket} vegetables plus yesterday’s leftovers, up to 8."
    ),
    "chefs_friend": AbilityWords(
        "Chef’s Friend",
        "Stars need {fewer} for you, and your first Three-Star each day pays {coins}.",
        used="The chef is glad to see {name}.",
    ),
    "long_arm": AbilityWords(
        "Long Arm", "{uses}, after moving, deliver to the space next door instead of your own.", "Reach"
    ),
    "charmer": AbilityWords(
        "Charmer",
        "From day {from_day} on, you win every tie for tips.",
        used="{name} charms the town and wins the ties for tips.",
    ),
    "tailwind": AbilityWords(
        "Tailwind",
        "{uses}, roll before moving: on {needs}+ you may Rush up to that far for free.",
        "Tailwind",
        "{name} whistles for a Tailwind.",
    ),
    "switcheroo": AbilityWords(
        "Switcheroo",
        "{uses}, swap places with a riding rival as your move, and earn {coins}.",
        "Swap",
        "{name} pulls a Switcheroo.",
    ),
    "lucky_catch": AbilityWords(
        "Lucky Catch",
        "{uses}, catch a vegetable that a rival drops within {spaces}, on a roll of {needs}+.",
        used="{name} makes a Lucky Catch.",
    ),
    "toss": AbilityWords(
        "Toss",
        "{uses}, after moving, toss a delivery up to {spaces}: it lands on a roll of {needs}+.",
        "Toss",
        "{name} tosses a vegetable.",
    ),
    "knock_knock": AbilityWords(
        "Knock Knock",
        "{uses}, knock where a rival delivered today: it reopens on a roll of {needs}+.",
        "Knock",
        "{name} knocks on a closed door.",
    ),
    "bell": AbilityWords(
        "Bell",
        "{uses}, a die pushes rivals within {spaces} aside: earn {coins} for each.",
        "Ring",
        "{name} rings the Bell.",
    ),
}

# A placeholder's number, then its phrase for one and for more.
_COUNTED = {
    "coins": ("coins", "1 coin", "{} coins"),
    "spaces": ("reach", "1 space", "{} spaces"),
    "bakeries": ("count", "a Bakery", "{} Bakeries"),
    "deliveries": ("count", "a delivery", "{} deliveries"),
    "neighborhoods": ("count", "a neighborhood", "{} neighborhoods"),
    "restaurants": ("count", "a starred restaurant", "{} starred restaurants"),
    "fewer": ("fewer", "1 delivery fewer", "{} deliveries fewer"),
}
_USES = {1: "Once a day", 2: "Twice a day"}


def ability_name(ability: str) -> str:
    return _WORDS[ability].name


def ability_button(ability: str) -> str:
    """Empty for an ability that acts by itself."""
    return _WORDS[ability].button


def ability_text(spec: AbilitySpec) -> str:
    phrases: dict[str, object] = dict(spec.numbers)
    for placeholder, (number, one, more) in _COUNTED.items():
        if (value := spec.numbers.get(number)) is not None:
            phrases[placeholder] = one if value == 1 else more.format(value)
    if uses := spec.numbers.get("uses"):
        phrases["uses"] = _USES.get(uses, f"{uses} times a day")
    return _WORDS[spec.id].text.format_map(phrases)


def ability_used_line(ability: str, name: str) -> str:
    return _WORDS[ability].used.format(name=name, ability=ability_name(ability))
