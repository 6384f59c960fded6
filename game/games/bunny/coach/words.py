"""What the coach says of Bunny Farm. A reason is the plainest true difference between two moves."""

from collections.abc import Sequence

from game.games.bunny.coach.features import richest_dice
from game.games.bunny.words.hints import hint_sentence
from game.games.bunny.words.names import card_name, card_text, seed_name
from game.language import tr, tr_count
from game.rules.bunny import actions
from game.rules.bunny.cards import GIANT_BUNNY, ODDS, Family
from game.rules.bunny.events import FieldEaten, TotalSettled
from game.rules.bunny.preview import after, payout
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

OFTEN = 5
"""A number that comes up in so many of 36 rolls is a good one."""


def move_name(state: BunnyState, action: Action, names: Sequence[str]) -> str:
    match action:
        case actions.Sow(seed, seat, field) if seat == state.roller:
            return tr("Sow {seed} on your field {field}.", seed=seed_name(seed), field=field + 1)
        case actions.Sow(seed, seat, field):
            return tr(
                "Sow {seed} on {name}’s field {field}.",
                seed=seed_name(seed),
                name=names[seat],
                field=field + 1,
            )
        case actions.Place(field):
            return tr("Put your free building on field {field}.", field=field + 1)
        case actions.MoveBunny(number):
            return tr("Put the Giant Bunny on {number}.", number=number)
        case actions.Harvest(together):
            return tr("Harvest together.") if together else tr("Harvest alone.")
        case actions.Keep(total):
            return tr("Keep the dice that make {total}.", total=total)
        case actions.Partner(seat):
            return tr("Use {name}’s die.", name=names[seat])
        case actions.Steal(seat):
            return tr("Steal from {name}.", name=names[seat])
        case actions.Take(count, seat, field):
            return tr(
                "Take {count} from {name}’s field {field}.", count=count, name=names[seat], field=field + 1
            )
        case actions.TakeNone():
            return tr("Take new seeds from the sack.")
        case actions.Build(card, field):
            return tr("Build a {card} on field {field}.", card=card_name(card), field=field + 1)
        case actions.Buy(card):
            return tr("Buy the {card}.", card=card_name(card))
        case actions.Expand():
            return tr("Buy a new field.")
    return tr("Keep your carrots.")


def reason(state: BunnyState, better: Action, worse: Action, points: int, names: Sequence[str]) -> str:
    plain = None
    if isinstance(better, actions.Sow) and isinstance(worse, actions.Sow):
        plain = _for_sowing(state, better, worse, names)
    elif isinstance(better, actions.Keep | actions.Partner) and isinstance(
        worse, actions.Keep | actions.Partner
    ):
        plain = _for_dice(state, better, worse, names)
    elif isinstance(better, actions.Purchase):
        plain = _for_buying(state, better, worse)
    return plain or hint_sentence(state, better, names)


def _for_sowing(
    state: BunnyState, better: actions.Sow, worse: actions.Sow, names: Sequence[str]
) -> str | None:
    own = state.roller
    moves_the_bunny = state.farms[own].family is Family.ICECREAM
    if better.seat == own and better.seed == GIANT_BUNNY and moves_the_bunny:
        return tr(
            "A {number} comes up most of all, and you can move the Giant Bunny away.", number=GIANT_BUNNY
        )
    if worse.seat == own and worse.seed == GIANT_BUNNY != better.seed and not moves_the_bunny:
        return tr(
            "A {number} on top of your own field pays nothing: it is the Giant Bunny’s.", number=GIANT_BUNNY
        )
    pays, instead = (payout(after(state, sow).farms[sow.seat], sow.field) for sow in (better, worse))
    if better.seat == worse.seat == own and better.seed == worse.seed != GIANT_BUNNY:
        if pays <= instead:
            return tr("That leaves the other field for another number.")
        return tr(
            "When the number comes up, that field pays {more}, and the other only {fewer}.",
            more=pays,
            fewer=instead,
        )
    if better.seat == own and _is_good(better.seed):
        return tr(
            "A {number} comes up quite often, and then this field pays you {carrots}.",
            number=better.seed,
            carrots=pays,
        )
    if worse.seat != own and _is_good(worse.seed):
        return tr(
            "A {number} comes up quite often, so it helps {name} there.",
            number=worse.seed,
            name=names[worse.seat],
        )
    if worse.seat == own and better.seed != worse.seed:
        if ODDS[worse.seed] < OFTEN:
            return tr(
                "The number {number} rarely comes up, so it is slow on your own field.", number=worse.seed
            )
        if (better.seat, better.field) == (own, worse.field):
            return tr("That saves your {number} for a better place.", number=worse.seed)
    return None


def _is_good(seed: int) -> bool:
    return seed != GIANT_BUNNY and ODDS[seed] >= OFTEN


def _for_dice(
    state: BunnyState,
    better: actions.Keep | actions.Partner,
    worse: actions.Keep | actions.Partner,
    names: Sequence[str],
) -> str | None:
    good, bad, own = state.crop_after(better), state.crop_after(worse), state.roller
    if good.carrots[own] > bad.carrots[own]:
        return tr_count(
            "That pays you {count} carrot, and the other choice pays {fewer}.",
            "That pays you {count} carrots, and the other choice pays {fewer}.",
            good.carrots[own],
            fewer=bad.carrots[own],
        )
    gift, rival = max((bad.carrots[at] - good.carrots[at], at) for at in range(state.players) if at != own)
    if gift > 0:
        return tr_count(
            "The other choice gives {name} {count} more carrot.",
            "The other choice gives {name} {count} more carrots.",
            gift,
            name=names[rival],
        )
    if bad.giant_bunny and any(seat == own for seat, _ in bad.fields):
        return tr("The other choice lets the Giant Bunny eat your seeds.")
    return None


def _for_buying(state: BunnyState, better: Action, worse: Action) -> str | None:
    good, bad = (after(state, move) for move in (better, worse))
    score, instead = good.farms[state.roller].score, bad.farms[state.roller].score
    if good.winner is not None:
        return tr("That wins the game!")
    if isinstance(worse, actions.Build) and state.demolition(worse.card, worse.field) and score > instead:
        return tr("The other move knocks down a building, and you lose its points.")
    if isinstance(better, actions.Buy):
        return card_text(better.card)
    if isinstance(better, actions.Done):
        return tr("Then you can buy something better sooner.")
    if score > instead:
        return tr(
            "That takes your score to {score}, not {fewer}. Points win the game, not carrots!",
            score=score,
            fewer=instead,
        )
    return card_text(better.card) if isinstance(better, actions.Build) else None


def luck_story(state: BunnyState, outcomes: Sequence[Action], seat: int, names: Sequence[str]) -> str:
    later = state.copy()
    events = [event for outcome in outcomes for event in later.apply(outcome)]
    if choice := richest_dice(later):
        events += later.apply(choice)
    total = next((event.total for event in events if isinstance(event, TotalSettled)), None)
    if total is None:
        return tr("The deck gave just the right seeds.")
    dice = (
        tr("The best the dice could make was {total}.", total=total)
        if choice
        else tr("The dice made {total}.", total=total)
    )
    gains = [now.carrots - then.carrots for now, then in zip(later.farms, state.farms, strict=True)]
    eaten = sum(len(event.seeds) for event in events if isinstance(event, FieldEaten) and event.seat != seat)
    if gains[seat] > 0 and state.crop(total).fields:
        result = tr_count(
            "That pays {name} {count} carrot.",
            "That pays {name} {count} carrots.",
            gains[seat],
            name=names[seat],
        )
    elif eaten:
        result = tr_count("The Giant Bunny eats {count} seed.", "The Giant Bunny eats {count} seeds.", eaten)
    elif seat == state.roller:
        result = tr("A different roll could have helped the others more.")
    else:
        result = tr_count(
            "{name} hoped for more, and gets {count} carrot.",
            "{name} hoped for more, and gets {count} carrots.",
            gains[state.roller],
            name=names[state.roller],
        )
    return f"{dice} {result}"
