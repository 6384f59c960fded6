"""What the panel says about whatever is pointed at."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.marks import CARROT, DIE, GIANT, MASK, SHIELD, SPROUT, STAR
from game.games.bunny.table.note_panel import Line, Note
from game.games.bunny.table.previews import Preview, crop_of, gains, outcome
from game.games.bunny.words.names import FAMILY_NAMES, FAMILY_TEXTS, card_name, card_text, odds_of
from game.language import tr, tr_count
from game.rules.bunny.actions import Build, Buy, Expand, Keep, MoveBunny, Partner, Sow
from game.rules.bunny.cards import ODDS, AnyCard, Card, Family, NewCard
from game.rules.bunny.preview import payout, takings
from game.rules.bunny.state import BunnyState

WARNING = "ui/icons/warning"


def note_on(controls: Controls, target: Hashable, preview: Preview) -> Note | None:
    state, names = controls.state, [seat.name for seat in controls.host.seen.seats]
    match preview.action, target:
        case (Keep() | Partner() | MoveBunny() as choice, _):
            return _dice(state, names, choice)
        case (Sow() as sow, _) if preview.later:
            return Note(
                field_name(names[sow.seat], sow.field), list(_sowing(state, preview.later, names, sow))
            )
        case (Build() | Buy() as purchase, _) if preview.later:
            return Note(card_name(purchase.card), list(_buying(state, preview.later, purchase)))
        case _, ("field", int(seat), int(field)):
            return Note(field_name(names[seat], field), list(_field(state, seat, field)))
        case _, ("buildings", int(seat), int(field)) if field < len(state.farms[seat].buildings):
            return Note(field_name(names[seat], field), _cards(state.farms[seat].buildings[field].cards))
        case _, ("family", int(seat)):
            return family_note(state, names[seat], seat)
        case _, ("tool", _, Card() | NewCard() as card):
            return Note(card_name(card), [(card_art(card), card_text(card))])
        case _, ("shop", Card() | NewCard() as card):
            why_not = [(WARNING, reason)] if (reason := controls.why_not(card)) else []
            return Note(card_name(card), [*why_not, (card_art(card), card_text(card)), _copies(state, card)])
        case _, Expand():
            why_not = [(WARNING, reason)] if (reason := controls.why_not(None)) else []
            return Note(tr("New field"), [*why_not, _new_field(state)])
    return _fixture(state, target)


def field_name(owner: str, field: int) -> str:
    return tr("{name}’s field {field}", name=owner, field=field + 1)


def family_note(state: BunnyState, name: str, seat: int) -> Note:
    farm = state.farms[seat]
    hand = tr_count("{name} holds {count} seed.", "{name} holds {count} seeds.", len(farm.hand), name=name)
    lines = [(portrait(farm.family), FAMILY_TEXTS[farm.family]()), ("bunny/frames/seed_back", hand)]
    return Note(tr("The {family} family", family=FAMILY_NAMES[farm.family]()), lines[: 2 if farm.hand else 1])


def _giants_rule(number: int) -> Line:
    return GIANT, tr("On a roll of {number}, the Giant Bunny eats every field that shows it.", number=number)


def _new_field(state: BunnyState) -> Line:
    return SPROUT, tr(
        "Open it for {price} carrots. It scores 1 point, and has a hidden seed.",
        price=state.field_price(),
    )


def _copies(state: BunnyState, card: AnyCard) -> Line:
    return "bunny/farm/stall", tr_count(
        "{count} is left in the shop.", "{count} are left in the shop.", state.supply[card]
    )


def _cards(cards: Sequence[AnyCard]) -> list[Line]:
    return [
        (
            card_art(card),
            tr("{card} ×{count}: {effect}", card=card_name(card), count=count, effect=card_text(card)),
        )
        for card, count in Counter(cards).items()
    ]


def _field(state: BunnyState, seat: int, field: int) -> Iterator[Line]:
    farm = state.farms[seat]
    if field >= len(farm.piles):
        yield (
            _new_field(state)
            if field == len(farm.piles)
            else ("ui/icons/lock", tr("Fields open from left to right."))
        )
        return
    seeds = farm.piles[field]
    if not seeds:
        yield SPROUT, tr("Nothing grows here yet.")
        return
    yield from _harvest(state, seat, field)
    yield DIE, odds_of(seeds[-1])
    if len(set(seeds)) > 1:
        yield (
            f"bunny/seeds/seed_{seeds[-1]}",
            tr("Its seeds, newest first: {seeds}", seeds=", ".join(map(str, reversed(seeds)))),
        )


def _harvest(state: BunnyState, seat: int, field: int) -> Iterator[Line]:
    """What a roll of the field's number does to it."""
    farm = state.farms[seat]
    number = farm.piles[field][-1]
    if number == state.giant_bunny and farm.buildings[field].church:
        safe = tr(
            "A roll of {number} calls the Giant Bunny, but the Church keeps these seeds safe.", number=number
        )
        yield SHIELD, safe
    elif number == state.giant_bunny:
        eats = tr_count(
            "On a roll of {number}, the Giant Bunny eats this seed.",
            "On a roll of {number}, the Giant Bunny eats these {count} seeds.",
            len(farm.piles[field]),
            number=number,
        )
        yield GIANT, eats
    else:
        pays = tr_count(
            "A roll of {number} pays {count} carrot.",
            "A roll of {number} pays {count} carrots.",
            payout(farm, field),
            number=number,
        )
        yield CARROT, pays
        if theft := farm.theft(field):
            yield MASK, tr_count("It also steals {count} carrot.", "It also steals {count} carrots.", theft)


def _sowing(state: BunnyState, later: BunnyState, names: Sequence[str], sow: Sow) -> Iterator[Line]:
    yield from _harvest(later, sow.seat, sow.field)
    pile = state.farms[sow.seat].piles[sow.field]
    if not pile or ODDS[pile[-1]] == ODDS[sow.seed]:
        yield DIE, odds_of(sow.seed)
    elif ODDS[pile[-1]] < ODDS[sow.seed]:
        yield DIE, tr("{new} is rolled more often than {old}.", new=sow.seed, old=pile[-1])
    else:
        yield DIE, tr("{new} is rolled less often than {old}.", new=sow.seed, old=pile[-1])
    if sow.seed != state.giant_bunny:
        for seat in dict.fromkeys((sow.seat, state.roller)):
            gain = takings(later.farms[seat], sow.seed)
            yield (
                portrait(state.farms[seat].family),
                tr_count(
                    "A roll of {number} then pays {name} {count} carrot.",
                    "A roll of {number} then pays {name} {count} carrots.",
                    gain,
                    number=sow.seed,
                    name=names[seat],
                ),
            )


def _buying(state: BunnyState, later: BunnyState, purchase: Build | Buy) -> Iterator[Line]:
    now, then = state.farms[state.roller], later.farms[state.roller]
    if isinstance(purchase, Build) and (loss := state.demolition(purchase.card, purchase.field)):
        yield (
            WARNING,
            tr_count(
                "It knocks down buildings worth {count} point.",
                "It knocks down buildings worth {count} points.",
                loss.points,
            ),
        )
    if isinstance(purchase, Build) and set(then.buildings[purchase.field].cards) == {Card.CANNING_FACTORY}:
        yield WARNING, tr("This field has no building to copy yet.")
    yield card_art(purchase.card), card_text(purchase.card)
    if isinstance(purchase, Build) and purchase.payer is not None:
        yield portrait(Family.CHOCOLATE), tr("Your family may make a rival pay 1 carrot of the price.")
    yield (
        CARROT,
        tr_count("You will have {count} carrot left.", "You will have {count} carrots left.", then.carrots),
    )
    yield STAR, tr("Your score goes from {before} to {after}.", before=now.score, after=then.score)
    yield _copies(state, purchase.card)


def _dice(state: BunnyState, names: Sequence[str], choice: Keep | Partner | MoveBunny) -> Note:
    crop = crop_of(state, choice)
    lines = [
        (portrait(farm.family), outcome(crop, name, gain))
        for farm, name, gain in zip(state.farms, names, gains(state, crop), strict=True)
    ]
    if isinstance(choice, MoveBunny):
        return Note(
            tr("If the dice then make {total}", total=crop.total), [*lines, (DIE, odds_of(crop.total))]
        )
    if crop.giant_bunny:
        return Note(tr("{total} calls the Giant Bunny", total=crop.total), lines)
    return Note(tr("These dice make {total}", total=crop.total), lines)


def _fixture(state: BunnyState, target: Hashable) -> Note | None:
    match target:
        case "deck":
            what = tr("New seeds come from here. When it is empty, the discards are shuffled into it.")
            title = tr("Seeds in the sack: {seeds}", seeds=sum(state.deck.stock))
            return Note(title, [("bunny/farm/sack", what)])
        case "discards":
            title = tr("Seeds discarded: {seeds}", seeds=sum(state.deck.discards))
            return Note(title, [("bunny/farm/compost", tr("Seeds that were harvested, eaten or left over."))])
        case "race":
            goal = state.setup.goal
            how = tr("Everything in the shop scores points. The first to {goal} wins at once.", goal=goal)
            return Note(tr("The race"), [(STAR, how)])
        case "warning":
            why = tr("Their carrots and one lucky harvest could buy all the points that they lack.")
            return Note(tr("Close to winning"), [(WARNING, why)])
        case "chart":
            odds = tr(
                "A die shows 0, 1, 2, 2, 3 or 4. The fuller a number’s blue bar, the more often it is rolled."
            )
            return Note(tr("Chances"), [(DIE, odds), _giants_rule(state.giant_bunny)])
    return None
