"""What the choice under the pointer would do, for the farms themselves to show."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.marks import CARROT, GAIN, LOSS, SPROUT, STAR, Tag, change
from game.language import tr_count
from game.rules.bunny.actions import Build, Buy, Expand, Keep, MoveBunny, Partner, Place, Sow, Steal, Take
from game.rules.bunny.cards import Card, NewCard
from game.rules.bunny.harvest import Crop
from game.rules.bunny.preview import after, giants_meal, seeds_eaten
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action


@dataclass
class Preview:
    action: Action | None = None
    later: BunnyState | None = None
    """The position after it, if the fields should be drawn as they would be."""
    outlines: dict[tuple[int, int], str] = field(default_factory=dict)
    """The tint of each field that the dice would empty."""
    partners: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    """The portraits of those whose die would do it."""
    seats: dict[int, list[Tag]] = field(default_factory=dict)


def preview_of(controls: Controls, target: Hashable) -> Preview:
    state, action = controls.state, _meant_by(controls, target)
    preview = Preview(action)
    match action:
        case None:
            # With nothing pointed at, each choice of dice marks the fields that it would harvest.
            for choice in controls.offers() if state.dice else ():
                if isinstance(choice, Keep | Partner):
                    _mark_fields(preview, state, choice)
        case Keep() | Partner() | MoveBunny():
            crop = _mark_fields(preview, state, action)
            unit = SPROUT if crop.giant_bunny else CARROT
            preview.seats = {
                seat: [change(gain, unit)] for seat, gain in enumerate(gains(state, crop)) if gain
            }
        case Sow() | Place() | Take() | Steal() | Build() | Buy() | Expand():
            later = after(state, action)
            preview.later = None if isinstance(action, Steal | Expand) else later
            for seat, (now, then) in enumerate(zip(state.farms, later.farms, strict=True)):
                changes = (then.carrots - now.carrots, CARROT), (then.score - now.score, STAR)
                # A rival's tag would hang over the open shop, and seem to belong to a card.
                if seat == state.roller or not isinstance(action, Build) or target == action:
                    preview.seats[seat] = [change(amount, unit) for amount, unit in changes if amount]
    return preview


def crop_of(state: BunnyState, choice: Keep | Partner | MoveBunny) -> Crop:
    return giants_meal(state, choice.number) if isinstance(choice, MoveBunny) else state.crop_after(choice)


def gains(state: BunnyState, crop: Crop) -> Sequence[int]:
    """By seat: carrots, or the seeds lost to the Giant Bunny as a negative number."""
    return [-seeds for seeds in seeds_eaten(state, crop)] if crop.giant_bunny else crop.carrots


def outcome(crop: Crop, name: str, gain: int) -> str:
    if crop.giant_bunny:
        return tr_count("{name} loses {count} seed.", "{name} loses {count} seeds.", -gain, name=name)
    return tr_count("{name} gets {count} carrot.", "{name} gets {count} carrots.", gain, name=name)


def _mark_fields(preview: Preview, state: BunnyState, choice: Keep | Partner | MoveBunny) -> Crop:
    crop = crop_of(state, choice)
    for place in crop.fields:
        preview.outlines[place] = LOSS if crop.giant_bunny else GAIN
        if isinstance(choice, Partner):
            preview.partners.setdefault(place, []).append(portrait(state.farms[choice.seat].family))
    return crop


def _meant_by(controls: Controls, target: Hashable) -> Action | None:
    """The action that a press there would play, or begin."""
    match target:
        case Action() if controls.allows(target):
            return target
        case ("field", int(seat), int(number)) if not controls.field and (
            here := controls.offers_at(seat, number)
        ):
            return _likeliest(controls.state, here)
        case ("family", int(seat)) if choice := controls.choice_of(seat):
            return choice
        case ("shop", Card() | NewCard() as card) if card != controls.card:
            return _likeliest(controls.state, controls.purchases_of(card))
    return Buy(controls.card) if controls.card and controls.allows(Buy(controls.card)) else None


def tears_down(state: BunnyState, purchases: Sequence[Action]) -> bool:
    """Whether each of these ways to buy a card would replace buildings."""
    return bool(purchases) and all(
        isinstance(each, Build) and state.demolition(each.card, each.field) for each in purchases
    )


def _likeliest(state: BunnyState, purchases: list[Action]) -> Action | None:
    """On a field where nothing is torn down, and at the price that the shop shows, if that can be."""

    def drawbacks(action: Action) -> tuple[int, bool]:
        if not isinstance(action, Build):
            return 0, False
        loss = state.demolition(action.card, action.field)
        return loss.points if loss else 0, action.payer is None

    return min(purchases, key=drawbacks, default=None)
