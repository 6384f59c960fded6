"""The rules that matter to the family that is to choose, the most pressing first.

None depends on a hand, because a note may still be up when the next player sits down.
"""

from collections.abc import Iterator

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import portrait
from game.games.bunny.words.names import FAMILY_NAMES, card_name, card_text
from game.language import Message, tr
from game.rules.bunny.actions import Build, Buy, Expand
from game.rules.bunny.cards import COMMON_TOTALS, GIANT_BUNNY, Card, Family
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.scenes.table.strip import RuleNote

CARROT, DIE, SPROUT = "bunny/farm/carrot", "dice/face_4", "bunny/crops/sprout"
CROWDED = 55
"""With so many of the 80 seeds on the fields, a shortage is near."""
_TRICKS = {
    Family.ICECREAM: Message(
        "On Icecream’s own turn, Icecream may move the Giant Bunny to another number. "
        "Afterwards he goes back to 4."
    ),
    Family.CHOCOLATE: Message(
        "When Chocolate buys a Market or a Supermarket, another family can be made to pay 1 carrot of it."
    ),
    Family.BISCUIT: Message(
        "After a harvest, a Greenhouse gets new seeds. "
        "Biscuit may take them off another family’s field instead of from the sack."
    ),
    Family.MACARON: Message("Macaron gets 6 seeds each turn. The other families get 5."),
}


def bunny_notes(state: BunnyState) -> Iterator[RuleNote]:
    assert state.player is not None
    farms = state.farms[state.player :] + state.farms[: state.player]
    piles = [pile for farm in farms for pile in farm.piles if pile]
    yield from _this_step(state)
    if state.round and any(pile[-1] == GIANT_BUNNY for pile in piles):
        words = tr(
            "When the dice make 4, the Giant Bunny eats every field that shows a 4. "
            "Nobody gets carrots for it."
        )
        yield RuleNote("giant", "bunny/giant/portrait", words)
    yield from (_family(farm.family) for farm in farms)
    words = tr(
        "When another family harvests together, everyone throws a die. "
        "So you may have to throw on their turn!"
    )
    yield RuleNote("their_roll", DIE, words)
    for farm in farms:
        for card in (*(card for site in farm.buildings for card in site.cards), *farm.tools):
            words = tr("{card}: {effect}", card=card_name(card), effect=card_text(card))
            yield RuleNote(f"card:{card}", card_art(card), words)
    if sum(map(len, piles)) >= CROWDED:
        words = tr("Seeds are running low. If they run out, every family loses its biggest field’s plants.")
        yield RuleNote("shortage", "bunny/farm/sack", words)


def _this_step(state: BunnyState) -> Iterator[RuleNote]:
    farm = state.farms[state.roller]
    match state.phase:
        case Phase.PLACE:
            words = tr(
                "You are the {family} family. Buy points with carrots. The first to have {goal} points wins.",
                family=FAMILY_NAMES[farm.family](),
                goal=state.setup.goal,
            )
            yield RuleNote("goal", "bunny/farm/finish", words)
        case Phase.SOW:
            words = tr("A seed adds one plant to a field, and the whole field changes to that seed’s number.")
            yield RuleNote("sow", SPROUT, words)
            if not any(state.room[state.roller]):
                words = tr(
                    "Your fields are full, so the rest go on another farm. Give them rare numbers: 1, 7 or 8."
                )
                yield RuleNote("sow_away", SPROUT, words)
            words = tr(
                "Each die goes from 0 to 4. Two dice make the middle numbers most, and rarely 1, 7 or 8."
            )
            yield RuleNote("dice", DIE, words)
        case Phase.BUNNY:
            yield _family(Family.ICECREAM)
        case Phase.HARVEST:
            words = tr(
                "Every field that shows the total is harvested, on every farm. Each plant becomes a carrot."
            )
            yield RuleNote("harvest", CARROT, words)
            if any(len(pile) > 1 and pile[-1] not in COMMON_TOTALS for pile in farm.piles):
                words = tr("A rare seed on your own farm still adds a plant. You can cover it next turn.")
                yield RuleNote("cover_later", SPROUT, words)
            if not farm.carrots:
                words = tr("If you harvest nothing on your own roll and have no carrots, you get 2 for free.")
                yield RuleNote("relief", CARROT, words)
        case Phase.PARTNER:
            words = tr(
                "Your partner’s die is added to yours. They get half the carrots from your plants. "
                "An odd one stays with you."
            )
            yield RuleNote("partner", "bunny/farm/carrots", words)
        case Phase.TAKE:
            words = tr(
                "Your Greenhouse is about to get new seeds. "
                "Press another family’s field to take its top seeds, or take new ones from the sack."
            )
            yield RuleNote("take", card_art(Card.GREENHOUSE), words)
        case Phase.PURCHASE:
            yield from _shopping(state)


def _shopping(state: BunnyState) -> Iterator[RuleNote]:
    legal = state.legal_actions()
    if state.first_purchase:
        words = tr("A second building, or a second field, in the same turn costs double.")
        yield RuleNote("double", CARROT, words)
    if any(isinstance(each, Build) and each.card is Card.CANNING_FACTORY for each in legal):
        words = tr(
            "A Canning Factory may share any field. "
            "Put it beside another building, and it does that building’s job a second time."
        )
        yield RuleNote(f"card:{Card.CANNING_FACTORY}", card_art(Card.CANNING_FACTORY), words)
    if len(legal) > 1:
        words = tr("Buy buildings, or fields, or one tool. A card’s star shows the points that it gives.")
        yield RuleNote("shop", "bunny/farm/stall", words)
    if any(isinstance(each, Build) and state.demolition(each.card, each.field) for each in legal):
        words = tr(
            "A field holds one kind of building. "
            "Another kind knocks the old ones down, and their points go too."
        )
        yield RuleNote("one_kind", card_art(Card.FARMHOUSE), words)
    if Expand() in legal:
        words = tr("Opening a locked field gives you 1 point, and room for one more seed each turn.")
        yield RuleNote("field", "bunny/farm/field_locked", words)
    if any(isinstance(each, Buy) for each in legal):
        words = tr("A tool needs no field, and helps your whole farm. Buying one ends your shopping.")
        yield RuleNote("tool", card_art(Card.TRACTOR), words)


def _family(family: Family) -> RuleNote:
    return RuleNote(f"family:{family}", portrait(family), _TRICKS[family]())
