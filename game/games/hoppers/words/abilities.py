"""What each ability is called, and what it does with the numbers in play."""

from collections.abc import Mapping
from typing import NamedTuple

from game.language import Message, tr, tr_count
from game.rules.hoppers.setup import DAYS, AbilitySpec


class AbilityWords(NamedTuple):
    name: Message
    used: Message = Message("{name} uses {ability}.")
    """For the log."""
    button: Message | None = None


_GOAL_MET = Message("{name} meets the {ability} goal.")

_WORDS = {
    "sweet_tooth": AbilityWords(Message("Sweet Tooth"), _GOAL_MET),
    "good_neighbor": AbilityWords(Message("Good Neighbor"), _GOAL_MET),
    "grand_tour": AbilityWords(Message("Grand Tour"), _GOAL_MET),
    "fine_dining": AbilityWords(Message("Fine Dining"), _GOAL_MET),
    "steady_basket": AbilityWords(Message("Steady Basket"), _GOAL_MET),
    "early_bird": AbilityWords(Message("Early Bird"), _GOAL_MET),
    "tight_lid": AbilityWords(Message("Tight Lid"), Message("{name}’s Tight Lid holds: nothing falls out.")),
    "express": AbilityWords(Message("Express"), Message("{name} charges the Express fee.")),
    "root_cellar": AbilityWords(Message("Root Cellar")),
    "chefs_friend": AbilityWords(Message("Chef’s Friend"), Message("The chef is glad to see {name}.")),
    "long_arm": AbilityWords(Message("Long Arm"), button=Message("Reach")),
    "charmer": AbilityWords(
        Message("Charmer"), Message("{name} charms the town and wins the ties for tips.")
    ),
    "tailwind": AbilityWords(
        Message("Tailwind"), Message("{name} whistles for a Tailwind."), Message("Tailwind")
    ),
    "switcheroo": AbilityWords(Message("Switcheroo"), Message("{name} pulls a Switcheroo."), Message("Swap")),
    "lucky_catch": AbilityWords(Message("Lucky Catch"), Message("{name} makes a Lucky Catch.")),
    "toss": AbilityWords(Message("Toss"), Message("{name} tosses a vegetable."), Message("Toss")),
    "knock_knock": AbilityWords(
        Message("Knock Knock"), Message("{name} knocks on a closed door."), Message("Knock")
    ),
    "bell": AbilityWords(Message("Bell"), Message("{name} rings the Bell."), Message("Ring")),
}


def ability_name(ability: str) -> str:
    return _WORDS[ability].name()


def ability_button(ability: str) -> str:
    """Empty for an ability that acts by itself."""
    button = _WORDS[ability].button
    return button() if button else ""


def ability_used_line(ability: str, name: str) -> str:
    return _WORDS[ability].used(name=name, ability=ability_name(ability))


def ability_line(spec: AbilitySpec, days: int = DAYS) -> str:
    return tr("{ability}: {effect}", ability=ability_name(spec.id), effect=ability_text(spec, days))


def ability_text(spec: AbilitySpec, days: int = DAYS, *, with_uses: bool = True) -> str:
    """Each number that needs a plural has a sentence of its own."""
    first_day = 2 if spec.id == "root_cellar" else spec.numbers.get("from_day", 1)
    if first_day > days:
        return tr("It starts on day {day}, so it does nothing in this short game.", day=first_day)
    sentences = [_effect(spec.id, spec.numbers)]
    if coins := spec.numbers.get("coins"):
        sentences.append(_pay(spec.id, coins))
    if with_uses and (uses := spec.numbers.get("uses")):
        sentences.append(tr_count("Once a day.", "{count} times a day.", uses))
    return " ".join(sentences)


def _effect(ability: str, numbers: Mapping[str, int]) -> str:
    count, reach, needs = (numbers.get(name, 0) for name in ("count", "reach", "needs"))
    match ability:
        case "sweet_tooth":
            return tr_count("Deliver to a Bakery in a day.", "Deliver to {count} Bakeries in a day.", count)
        case "good_neighbor":
            return tr_count(
                "Make a delivery in a day.", "Make {count} deliveries in one neighborhood in a day.", count
            )
        case "grand_tour":
            return tr_count(
                "Deliver in a neighborhood in a day.", "Deliver in {count} neighborhoods in a day.", count
            )
        case "fine_dining":
            return tr_count(
                "Deliver to a starred restaurant in a day.",
                "Deliver to {count} starred restaurants in a day.",
                count,
            )
        case "steady_basket":
            return tr("Deliver your whole basket in a day, dropping nothing.")
        case "early_bird":
            return tr("Be the day’s first to Rest, with an empty basket.")
        case "tight_lid":
            return tr("A Rush of up to {spaces} spaces drops no vegetable.", spaces=reach)
        case "express":
            return tr("You can always Rush up to {spaces} spaces.", spaces=reach)
        case "root_cellar":
            return tr(
                "After day 1, start with {vegetables} vegetables plus yesterday’s leftovers, up to 8.",
                vegetables=numbers["basket"],
            )
        case "chefs_friend":
            return tr_count(
                "Stars need {count} delivery fewer for you.",
                "Stars need {count} deliveries fewer for you.",
                numbers["fewer"],
            )
        case "long_arm":
            return tr("After moving, deliver to the space next door instead of your own.")
        case "charmer":
            return tr("From day {day} on, you win every tie for tips.", day=numbers["from_day"])
        case "tailwind":
            return tr("Roll before moving: on {needs}+ you may Rush up to that far for free.", needs=needs)
        case "switcheroo":
            return tr("Swap places with a riding rival as your move.")
        case "lucky_catch":
            return tr_count(
                "Catch a vegetable that a rival drops within {count} space, on a roll of {needs}+.",
                "Catch a vegetable that a rival drops within {count} spaces, on a roll of {needs}+.",
                reach,
                needs=needs,
            )
        case "toss":
            return tr_count(
                "After moving, toss a delivery {count} space: it lands on a roll of {needs}+.",
                "After moving, toss a delivery up to {count} spaces: it lands on a roll of {needs}+.",
                reach,
                needs=needs,
            )
        case "knock_knock":
            return tr("Knock where a rival delivered today: it reopens on a roll of {needs}+.", needs=needs)
    return tr_count(
        "A die pushes rivals within {count} space aside.",
        "A die pushes rivals within {count} spaces aside.",
        reach,
    )


def _pay(ability: str, coins: int) -> str:
    match ability:
        case "express":
            return tr_count("A Rush can earn {count} coin.", "A Rush can earn {count} coins.", coins)
        case "chefs_friend":
            return tr_count(
                "The day’s first Three-Star pays {count} coin.",
                "The day’s first Three-Star pays {count} coins.",
                coins,
            )
        case "bell":
            return tr_count("Each earns you {count} coin.", "Each earns you {count} coins.", coins)
    return tr_count("That earns {count} coin.", "That earns {count} coins.", coins)
