"""What the coach makes of a try at each task."""

from typing import TypeAlias

from game.games.bunny.tutorial.positions import MARKET_FIELD
from game.games.bunny.words.names import SO_SO_ODDS, card_name, card_text
from game.language import tr, tr_count
from game.rules.bunny.cards import COMMON_TOTALS, GIANT_BUNNY, ODDS
from game.rules.bunny.events import (
    BuildingBought,
    BuildingPlaced,
    BuildingsDemolished,
    BunnyMoved,
    FieldBought,
    FieldEaten,
    FieldHarvested,
    HarvestShared,
    SeedSown,
    ToolBought,
    TotalSettled,
    TurnEnded,
)
from game.rules.bunny.phase import Phase
from game.rules.bunny.preview import could_win
from game.rules.bunny.state import BunnyState
from game.scenes.tutorial.lesson import LEARNER, Outcome, Verdict, right, wrong

Try: TypeAlias = Outcome[BunnyState]

RIVAL = 1


def well_placed(attempt: Try) -> Verdict:
    [placed] = attempt.events(BuildingPlaced)
    number = attempt.now.farms[LEARNER].piles[placed.field][-1]
    if number not in COMMON_TOTALS:
        return wrong(tr("An 8 needs a 4 on both dice. That hardly ever happens! Try a middle number."))
    if ODDS[number] == SO_SO_ODDS:
        return wrong(
            tr("Close! A {number} comes only sometimes. Look for the longest blue bar.", number=number)
        )
    return right(tr("Yes! {number} is a middle number, and the dice make those the most.", number=number))


def better_number(attempt: Try) -> Verdict:
    [sown] = attempt.events(SeedSown)
    if (sown.owner, sown.field) != (LEARNER, 0):
        return wrong(tr("Your first field still shows 8. Pick a seed, then press that field."))
    if sown.seed not in COMMON_TOTALS:
        return wrong(tr("The dice rarely make {number}. Pick a seed that says “often”.", number=sown.seed))
    return right(tr("Now two plants grow there, and both count as a 5. When a 5 comes, you get 2 carrots."))


def all_alike(attempt: Try) -> Verdict | None:
    sown, farm = attempt.events(SeedSown)[-1], attempt.now.farms[LEARNER]
    number = farm.piles[0][-1]
    if sown.owner == LEARNER and sown.seed != number:
        return wrong(tr("That field shows {number} now, and it is full for this turn.", number=sown.seed))
    if sown.owner != LEARNER and sown.seed == number:
        return wrong(tr("That is Icecream’s farm. You need both of your 5s at home, at the bottom."))
    if all(pile[-1] == number for pile in farm.piles):
        return right(tr("Three fields of 5! One lucky roll will harvest them all."))
    return None


def kept_it_all(attempt: Try) -> Verdict | None:
    if attempt.now.phase is not Phase.PURCHASE:
        return None
    for share in attempt.events(HarvestShared):
        return wrong(
            tr(
                "Together means sharing: Icecream got {carrots} of your carrots. Alone, you keep them all.",
                carrots=share.carrots,
            )
        )
    return right(tr("2 and 3 make 5! Your 6 plants became 6 carrots, and your Market stole 1 more."))


def two_point_card(attempt: Try) -> Verdict:
    one_point = wrong(tr("That one gives 1 point. Look for a card that gives 2."))
    for bought in attempt.events(BuildingBought):
        card = bought.card
        if attempt.now.cards[card].points < 2:
            return one_point
        if _points_gained(attempt) >= 2:
            return right(tr("2 more points! {card}: {effect}", card=card_name(card), effect=card_text(card)))
    return _slip(attempt) or one_point


def stronger_market(attempt: Try) -> Verdict:
    if (theft := attempt.now.farms[LEARNER].theft(MARKET_FIELD)) > 1:
        return right(tr("Now that field steals {carrots} carrots each time it is harvested.", carrots=theft))
    return _slip(attempt) or wrong(
        tr("Your Market still steals 1 carrot. Try another Market or a Supermarket, on the same field.")
    )


def spoiled(attempt: Try) -> Verdict | None:
    sown = attempt.events(SeedSown)[-1]
    had_plants = bool(attempt.before.farms[sown.owner].piles[sown.field])
    if sown.seed in COMMON_TOTALS:
        return wrong(tr("A 3 comes often too, so that only made the field bigger.")) if had_plants else None
    if not had_plants:
        return wrong(tr("That field was empty, so nothing was spoiled. Pick a field with lots of plants."))
    return right(tr("Sneaky! Now all those plants have to wait for an 8. Icecream can do that to you, too."))


def giant_fed(attempt: Try) -> Verdict | None:
    for sown in attempt.events(SeedSown):
        if sown.seed == GIANT_BUNNY and sown.owner == LEARNER:
            return wrong(tr("Careful, that is your own field! A 4 there would never bring you carrots."))
    for eaten in attempt.events(FieldEaten, RIVAL):
        return right(
            tr(
                "Munch! He ate {plants} plants, and nobody got a carrot. "
                "If a 4 lands on your field, cover it with another seed.",
                plants=len(eaten.seeds),
            )
        )
    return None


def giant_sent_away(attempt: Try) -> Verdict | None:
    for moved in attempt.events(BunnyMoved):
        own, rivals = ({pile[-1] for pile in farm.piles} for farm in attempt.before.farms)
        if moved.number in own:
            return wrong(tr("Careful! One of your own fields shows {number}.", number=moved.number))
        if moved.number not in rivals:
            return wrong(tr("No field shows {number}, so he would stay hungry.", number=moved.number))
    if attempt.events(FieldEaten, RIVAL):
        return right(tr("Munch! After your turn he goes back to 4. Only Icecream can move him."))
    return None


def two_fields(attempt: Try) -> Verdict | None:
    if _points_gained(attempt) >= 2 and len(attempt.events(FieldBought)) == 2:
        return right(tr("The first cost 3, and the second cost 6. Now five seeds fit on your own farm."))
    if attempt.events(BuildingBought):
        return wrong(tr("That is a building. This time, look for something else that gives points."))
    if attempt.events(ToolBought):
        return wrong(tr("A tool gives 1 point, but then your shopping is over. What can you buy two of?"))
    return _slip(attempt)


def good_partner(attempt: Try) -> Verdict | None:
    for settled in attempt.events(TotalSettled):
        if attempt.events(FieldHarvested):
            return right(tr("2 and 3 make 5. Your 4 plants made 4 carrots: 2 for you, and 2 for Biscuit."))
        if settled.partner is None:
            return wrong(tr("Your dice made 2, and no field shows a 2. Together, you get a choice of dice."))
        return wrong(tr("2 and 0 make 2, and no field shows a 2. Which die would make a 5?"))
    return None


def won(attempt: Try) -> Verdict | None:
    state = attempt.now
    if state.winner == LEARNER:
        return right(tr("You reached the flag, so you win at once! Now for the prizes."))
    if state.phase is Phase.PURCHASE and could_win(state, LEARNER):
        return None
    return _slip(attempt) or wrong(
        tr_count(
            "You are still {count} point short. One building gives 4 points all by itself.",
            "You are still {count} points short. One building gives 4 points all by itself.",
            state.setup.goal - state.farms[LEARNER].score,
        )
    )


def _points_gained(attempt: Try) -> int:
    return attempt.now.farms[LEARNER].score - attempt.before.farms[LEARNER].score


def _slip(attempt: Try) -> Verdict | None:
    """What may go wrong in any shopping."""
    for loss in attempt.events(BuildingsDemolished):
        return wrong(
            tr(
                "Crash! A field holds one kind of building, so your {card} was knocked down, "
                "and its points are gone. Try another field.",
                card=card_name(loss.cards[0]),
            )
        )
    if attempt.events(TurnEnded) and not attempt.events(ToolBought):
        return wrong(tr("That ended your turn, and you still had carrots to spend."))
    return None
