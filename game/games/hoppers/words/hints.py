"""What a hinted move brings, and the stop after it. Every figure comes from the rules' own preview."""

from collections.abc import Sequence

from game.bots.hoppers.next_stop import own_next_turn
from game.bots.interface import Hint
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.games.hoppers.words.names import kind_name
from game.games.hoppers.words.refusals import refusal_sentence
from game.language import tr, tr_count
from game.rules.hoppers.actions import DELIVER, Coast, Pass, Power, Rest, Rush, Start
from game.rules.hoppers.preview import closed_to, points_by_power, preview, reach_of
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Action


def hint_sentence(state: HoppersState, hint: Hint, names: Sequence[str]) -> str:
    return " ".join([*_this_move(state, hint.action, names), *_next_move(state, hint)])


def _this_move(state: HoppersState, action: Action, names: Sequence[str]) -> list[str]:
    match action:
        case Start():
            return [tr("Start at this Farm.")]
        case Rest():
            return [_resting(state, action, names)]
        case Pass():
            why = state.refusal(DELIVER)
            return [refusal_sentence(why) if why else tr("Pass here, and save your vegetables.")]
    return _gains(state, action)


def _gains(state: HoppersState, action: Action) -> list[str]:
    outcome, courier, said = preview(state, action), state.couriers[state.turn], []
    place = kind_name(state.town.sites[getattr(action, "to", None) or courier.at].kind)
    if isinstance(action, Power):
        spec = state.setup.abilities[state.turn]
        if not outcome.points:
            return [
                tr(
                    "{ability}: {effect}",
                    ability=ability_name(spec.id),
                    effect=ability_text(spec, with_uses=False),
                )
            ]
        said.append(
            tr_count(
                "{ability} can get you {count} point.",
                "{ability} can get you {count} points.",
                outcome.points,
                ability=ability_name(spec.id),
            )
        )
    elif not outcome.refusal:
        said.append(
            tr_count(
                "This {place} pays {count} point.",
                "This {place} pays {count} points.",
                outcome.points,
                place=place,
            )
        )
    elif isinstance(action, Coast | Rush) and (points := points_by_power(state, action)):
        said.append(
            tr_count(
                "From there, your ability can get {count} point.",
                "From there, your ability can get {count} points.",
                points,
            )
        )
    elif outcome.lost:
        said.append(tr("You can’t deliver there."))
    elif courier.flipped:
        said.append(tr("You pass here, and a vegetable falls out."))
    else:
        said.append(tr("Wait a turn here: one pass drops nothing."))
    if (dropped := outcome.lost + outcome.double_up) and state.players == 2:
        said.append(
            tr_count(
                "{count} vegetable goes to the compost.", "{count} vegetables go to the compost.", dropped
            )
        )
    elif dropped:
        said.append(tr_count("You drop {count} vegetable.", "You drop {count} vegetables.", dropped))
    if outcome.coins:
        said.append(
            tr_count("Your ability adds {count} coin.", "Your ability adds {count} coins.", outcome.coins)
        )
    if outcome.tips > 0:
        said.append(
            tr_count(
                "It can win you {count} more coin tonight.",
                "It can win you {count} more coins tonight.",
                outcome.tips,
            )
        )
    if isinstance(action, Coast) and (tempting := _costly_points(state)) > outcome.points > 0:
        said.append(tr("A Rush could pay {points}, but it drops a vegetable.", points=tempting))
    return said


def _costly_points(state: HoppersState) -> int:
    """The most that a Rush would pay, at a place that no free ride reaches."""
    reach = reach_of(state, state.turn)
    rushes = [ride for ride in state.legal_actions() if isinstance(ride, Rush) and not reach[ride.to]]
    return max((preview(state, ride).points for ride in rushes), default=0)


def _resting(state: HoppersState, rest: Rest, names: Sequence[str]) -> str:
    if state.must_rest():
        return tr("Rest at this Farm.") if rest.to else tr("Your riding is done. Now for the prizes!")
    rivals = state.riding_rivals(state.couriers[state.turn])
    if len(rivals) == 1 and rivals[0].basket > 1:
        return tr(
            "Rest now: {name} has {vegetables} vegetables, and then gets only one more turn.",
            name=names[rivals[0].seat],
            vegetables=rivals[0].basket,
        )
    rides = [ride for ride in state.legal_actions() if isinstance(ride, Coast | Rush)]
    if not (most := max(preview(state, ride).points for ride in rides)):
        return tr("Rest now: no shop in reach would pay you.")
    if rest.to:
        return tr_count(
            "Rest now, while this Farm is free. A ride would pay {count} point at most.",
            "Rest now, while this Farm is free. A ride would pay {count} points at most.",
            most,
        )
    return tr_count(
        "Rest now, to win a tie. A ride would pay {count} point at most.",
        "Rest now, to win a tie. A ride would pay {count} points at most.",
        most,
    )


def _next_move(state: HoppersState, hint: Hint) -> list[str]:
    later = own_next_turn(state, hint.action)
    if later is None or not isinstance(hint.then, Coast | Rush):
        return []
    points, place = preview(later, hint.then).points, kind_name(later.town.sites[hint.then.to].kind)
    if isinstance(hint.action, Rest):
        return [
            tr_count(
                "Tomorrow the {place} at stop 2 can pay {count} point.",
                "Tomorrow the {place} at stop 2 can pay {count} points.",
                points,
                place=place,
            )
        ]
    if closed_to(state, state.turn, hint.then.to) is HoppersRefusal.NEEDS_MORE_DELIVERIES:
        return [
            tr_count(
                "That unlocks the {place} at stop 2, worth {count} point.",
                "That unlocks the {place} at stop 2, worth {count} points.",
                points,
                place=place,
            )
        ]
    if isinstance(hint.then, Rush):
        return [
            tr_count(
                "Next, a Rush to the {place} at stop 2 can pay {count} point.",
                "Next, a Rush to the {place} at stop 2 can pay {count} points.",
                points,
                place=place,
            )
        ]
    return [
        tr_count(
            "Next, the {place} at stop 2 can pay {count} point.",
            "Next, the {place} at stop 2 can pay {count} points.",
            points,
            place=place,
        )
    ]
