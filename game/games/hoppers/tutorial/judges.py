"""What the coach makes of a try at each task."""

from typing import TypeAlias

from game.games.hoppers.words.names import kind_name
from game.language import Message, tr, tr_count
from game.rules.hoppers.events import DayEnded, Delivered, Moved, Rested, Started, VegetableLost
from game.rules.hoppers.preview import closed_to
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import Kind
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.hoppers.tips import FIRST_TIP
from game.scenes.tutorial.lesson import LEARNER, Outcome, Verdict, right, wrong

Try: TypeAlias = Outcome[HoppersState]

_SHUT = {
    Why.FARMS_TAKE_NO_DELIVERIES: Message(
        "That is a Farm. It has plenty of carrots already! Look for a shop."
    ),
    Why.ALREADY_SERVED: Message("That place is shut: it has had its vegetable for today."),
    Why.NEEDS_MORE_DELIVERIES: Message(
        "That restaurant is still locked. It waits for more deliveries in its neighborhood."
    ),
    Why.DELIVERED_HERE_BEFORE: Message(
        "Your box is at that door. You have been there before, so it stays shut for you."
    ),
}


def started(attempt: Try) -> Verdict | None:
    if attempt.events(Started) and attempt.now.phase is Phase.MOVE:
        return right(tr("Good! Poppy and Barley picked Farms too. The signs about tips can wait till later."))
    return None


def free_delivery(attempt: Try) -> Verdict | None:
    if attempt.events(VegetableLost):
        return wrong(tr("Oops! That was a long ride, so a carrot fell out. The spaces next to you are free."))
    if attempt.events(Delivered):
        return right(
            tr("Your first point! Points from shops are called Reputation. See the star by your name.")
        )
    return _nothing_delivered(attempt)


def two_points(attempt: Try) -> Verdict | None:
    for delivery in attempt.events(Delivered):
        if delivery.points < 2:
            return wrong(
                tr(
                    "That was your first {shop}, so it paid 1 point. Look for a space that pays 2.",
                    shop=kind_name(delivery.kind),
                )
            )
        return right(
            tr(
                "Yes! That {shop} paid {points} points, and your next one will pay even more. "
                "That was worth a dropped carrot.",
                points=delivery.points,
                shop=kind_name(delivery.kind),
            )
        )
    return _nothing_delivered(attempt)


def nothing_dropped(attempt: Try) -> Verdict | None:
    rides = attempt.events(Moved)
    if attempt.events(VegetableLost):
        if rides[-1].rushed:
            return wrong(tr("A Rush always drops a carrot. Try two short rides, one after the other."))
        return wrong(tr("That was two passes in a row, so the carrot fell out. Deliver on your second turn."))
    if attempt.events(Delivered):
        return right(
            tr("You passed once, so a carrot flipped over. Then you delivered it, and none was lost!")
        )
    return _rested(attempt)


def starred_delivery(attempt: Try) -> Verdict | None:
    deliveries = attempt.events(Delivered)
    if deliveries and deliveries[-1].kind.stars:
        return right(
            tr(
                "Unlocked! It paid {points} points, and a first shop pays only 1. "
                "Be quick: once it is open, the others can go there too.",
                points=deliveries[-1].points,
            )
        )
    if len(deliveries) == 2:
        return wrong(tr("That shop has no stars on its roof. Deliver close to a lock, then ride to it."))
    return _nothing_delivered(attempt)


def ahead_on_a_sign(attempt: Try) -> Verdict | None:
    for delivery in attempt.events(Delivered):
        if _first_tips(attempt.now) > _first_tips(attempt.before):
            return right(tr("Now you are ahead in Fernside. You had a tie, worth 3. Tonight you will get 5!"))
        return wrong(
            tr(
                "That paid {points} points, but no new tip. Fernside is the green part of town.",
                points=delivery.points,
            )
        )
    return _nothing_delivered(attempt)


def rested_by_a_teahouse(attempt: Try) -> Verdict | None:
    town = attempt.now.town
    for rest in attempt.events(Rested):
        if rest.farm and not town.sites[rest.farm].around & town.kinds[Kind.TEAHOUSE]:
            return wrong(tr("No Teahouse is next to that Farm. Look for a shop like a pink teapot."))
    if not attempt.events(DayEnded):
        return None
    return right(
        tr(
            "You got {coins} coins, and every coin is a point. "
            "Tips come every night, for all deliveries so far.",
            coins=attempt.now.couriers[LEARNER].coins,
        )
    )


def compost_lead(attempt: Try) -> Verdict | None:
    if not attempt.events(Delivered):
        return _nothing_delivered(attempt)
    if not attempt.now.tips_now()[-1].coins[LEARNER]:
        return wrong(tr("That ride was free, so nothing fell out for the compost. Try a Rush."))
    return right(
        tr(
            "You lead the Compost Club! With two players, each sign tips only the one who is ahead. "
            "It is 3 coins on day 1, 5 on day 2, and 8 on day 3."
        )
    )


def double_up(attempt: Try) -> Verdict | None:
    for delivery in attempt.events(Delivered):
        if not delivery.double_up:
            return wrong(tr("That place was new to you. Look for one where you delivered yesterday."))
        return right(
            tr(
                "A Double Up! One carrot went to the shop, and one to the compost. "
                "With three or more players, none of this happens."
            )
        )
    return _nothing_delivered(attempt)


def won(attempt: Try) -> Verdict | None:
    state = attempt.now
    if state.winner is None:
        return None if attempt.events(Delivered) else _nothing_delivered(attempt)
    if state.winner == LEARNER:
        return right(tr("Second place in Fernside brought you 3 more coins. You win! Now for the prizes."))
    return wrong(
        tr_count(
            "So close: {count} point behind! Tips count too. You have no delivery in Fernside yet.",
            "So close: {count} points behind! Tips count too. You have no delivery in Fernside yet.",
            max(state.scores()) - state.scores()[LEARNER],
        )
    )


def _first_tips(state: HoppersState) -> int:
    return sum(tally.coins[LEARNER] == FIRST_TIP for tally in state.tips_now())


def _turns_taken(attempt: Try) -> int:
    under_way = attempt.now.phase is Phase.ARRIVED and attempt.now.turn == LEARNER
    return len(attempt.events(Moved)) - under_way


def _rested(attempt: Try) -> Verdict | None:
    if attempt.events(Rested):
        return wrong(tr("Resting ends your day, and you still had carrots. Keep riding!"))
    return None


def _nothing_delivered(attempt: Try) -> Verdict | None:
    """Why a turn went by without a delivery, if one did."""
    if _turns_taken(attempt) <= len(attempt.events(Delivered)):
        return _rested(attempt)
    courier = attempt.now.couriers[LEARNER]
    if not courier.basket:
        return wrong(tr("A Rush drops a carrot, and that was your last one. Stay close!"))
    if (why := closed_to(attempt.now, LEARNER, courier.at)) in _SHUT:
        return wrong(_SHUT[why]())
    return wrong(tr("That place wanted a carrot, but you passed. Press Deliver when you get there."))
