"""What the coach says of Harvest Hoppers. A reason is the plainest true difference between two moves."""

from collections.abc import Sequence

from game.games.hoppers.words.abilities import ability_name
from game.games.hoppers.words.names import kind_name
from game.language import tr, tr_count
from game.rules.hoppers.actions import Coast, Deliver, Pass, Power, Rest, Roll, Rush, Start
from game.rules.hoppers.preview import points_by_power, preview
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action


def move_name(state: HoppersState, action: Action, names: Sequence[str]) -> str:
    courier = state.couriers[state.turn]
    place = kind_name(state.town.sites[getattr(action, "to", None) or courier.at].kind)
    match action:
        case Coast():
            return tr("Ride next door to the {place}.", place=place)
        case Rush():
            return tr("Rush to the {place}.", place=place)
        case Deliver():
            return tr("Deliver to the {place}.", place=place)
        case Pass():
            return tr("Pass at the {place}.", place=place)
        case Start():
            return tr("Start at a Farm.")
        case Power(None):
            return tr("Use {ability}.", ability=ability_name(courier.ability.id))
        case Power():
            return tr("Use {ability} on the {place}.", ability=ability_name(courier.ability.id), place=place)
        case Rest(None):
            return tr("Rest.")
    return tr("Rest at a Farm.")


def reason(state: HoppersState, better: Action, worse: Action, points: int, names: Sequence[str]) -> str:
    if isinstance(better, Start) or (isinstance(better, Rest) and isinstance(worse, Rest)):
        return tr("I rode a whole day from each Farm, and this one gave you the better day.")
    if isinstance(worse, Rest):
        return tr_count(
            "You still had {count} vegetable, and resting throws it away.",
            "You still had {count} vegetables, and resting throws them away.",
            state.couriers[state.turn].basket,
        )
    if isinstance(better, Rest):
        rivals = state.riding_rivals(state.couriers[state.turn])
        if len(rivals) == 1 and rivals[0].basket > 1:
            return tr("Then {name} gets only one more turn today.", name=names[rivals[0].seat])
        return _outlook(points)
    return _difference(state, better, worse) or _outlook(points)


def _difference(state: HoppersState, better: Action, worse: Action) -> str | None:
    good, bad = preview(state, better), preview(state, worse)
    if isinstance(worse, Power) and not bad.points:  # The rest of that turn might have scored.
        return None
    if isinstance(worse, Coast | Rush) and points_by_power(state, worse) > bad.points:
        return None
    scored, instead, tips = good.points + good.coins, bad.points + bad.coins, good.tips - bad.tips
    compost = tr("The vegetable you drop becomes compost, which counts for the Compost Club’s tip.")
    if tips > max(0, scored - instead):
        if good.compost_tips - bad.compost_tips >= tips:
            return compost
        return tr_count(
            "It can win you {count} more coin in tips tonight.",
            "It can win you {count} more coins in tips tonight.",
            tips,
        )
    if scored > instead:
        return tr_count(
            "That can get you {count} point. The other move gets {fewer}.",
            "That can get you {count} points. The other move gets {fewer}.",
            scored,
            fewer=instead,
        )
    if good.lost < bad.lost:
        return tr("The other move drops a vegetable that you could use later.")
    return compost if state.players == 2 and good.lost > bad.lost else None


def _outlook(points: int) -> str:
    if points < 1:
        return tr("It helps later: you end the day with a better chance to win.")
    return tr_count(
        "It helps later: you end the day about {count} point better off.",
        "It helps later: you end the day about {count} points better off.",
        points,
    )


def luck_story(state: HoppersState, outcomes: Sequence[Action], seat: int, names: Sequence[str]) -> str:
    roll, courier = outcomes[0], state.couriers[state.rolls[0].seat]
    assert isinstance(roll, Roll)
    return tr(
        "{name} rolled a {face} for {ability}.",
        name=names[courier.seat],
        face=roll.face,
        ability=ability_name(courier.ability.id),
    )
