"""What the Harvest Hoppers table says."""

from collections.abc import Sequence

from game.bots.interface import Level
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.games.hoppers.words.names import KIND_NAMES, VEGETABLE_NAMES
from game.games.hoppers.words.refusals import refusal_sentence
from game.match.seats import player_kind
from game.rules.hoppers.actions import Coast, Rush
from game.rules.hoppers.events import Loss
from game.rules.hoppers.preview import Preview
from game.rules.hoppers.setup import DAYS, AbilitySpec, Kind
from game.rules.interface import Action

DELIVER = "Deliver"
PASS = "Pass"
RUSH = "Rush"
REST = "Rest"
RESTING = "Resting"
KEEP_RIDING = "Keep riding"
REOPENED = "Open again!"
GOOD_ROLL = "Got it!"
BAD_ROLL = "No luck"
LOSSES = {
    Loss.RUSH: "Dropped one!",
    Loss.PASS: "Passed twice: one lost",
    Loss.DOUBLE_UP: "Double Up",
    Loss.TOSS: "Missed!",
}
NO_TIP = "No tip"
CEREMONY = "Closing ceremony!"
TIPS_NOW = "Tips if the day ended now"
TIPS_TONIGHT = "Tonight’s tips"
TRACKS = "Reputation after each delivery"
PAYING_TIPS = "The neighborhoods pay their tips"
REST_TITLE = "Rest already?"
START_DETAIL = "Any free Farm will do. Look at the shops beside it."
RIDE_DETAIL = "Coast to a white ring for free, or Rush to a dashed one and drop a vegetable."
OPEN_TO_YOU = "The tick means that you could deliver here."
RUSH_DETAIL = "Rush is on: even a ride to the next space drops a vegetable."
RUSH_TIP = "Turn this on to Rush to the space next door. Spaces further off are always a Rush."
REST_TIP = "Resting ends your day. Vegetables still in the basket are lost."


def unnamed_neighborhood(number: int) -> str:
    return f"Quarter {number + 1}"


def day_of(day: int) -> str:
    return f"Day {day} of {DAYS}"


def day_begins(day: int) -> str:
    return f"Day {day} begins"


def day_ends(day: int) -> str:
    return f"Day {day} is done"


def last_call(name: str) -> str:
    return f"Last call, {name}!"


def tipped(name: str, coins: int) -> str:
    return f"{name} +{coins}"


def earned(coins: int) -> str:
    return "+1 coin" if coins == 1 else f"+{coins} coins"


def rolling_for(ability: str, needs: int | None) -> str:
    return (
        f"{ability_name(ability)}: which way?" if needs is None else f"{ability_name(ability)} needs {needs}+"
    )


def riding(name: str) -> str:
    return f"{name}’s turn"


def choose_start(name: str) -> str:
    return f"{name}: choose a Farm to start from"


def choose_ride(name: str) -> str:
    return f"{name}: choose where to ride"


def choose_rest(name: str) -> str:
    return f"{name}: choose a Farm to rest at"


def choose_target(name: str) -> str:
    return f"{name}: choose a dotted space"


def deliver_or_pass(name: str) -> str:
    return f"{name}: deliver or pass?"


def cannot_deliver(name: str) -> str:
    return f"{name}: you can’t deliver here"


def rest_question(left: int) -> str:
    if left == 1:
        return "You still have a vegetable. Resting now gives it up, and ends your day."
    return f"You still have {left} vegetables. Resting now gives them up, and ends your day."


def pass_tip(flipped: bool) -> str:
    if flipped:
        return "Passing again loses your flipped vegetable."
    return "Passing flips a vegetable. It is lost only if you pass again before it leaves your basket."


def gain(preview: Preview) -> str:
    if preview.refusal:
        return refusal_sentence(preview.refusal)
    if preview.double_up:
        return f"A Double Up gains {preview.points}, and uses two vegetables."
    if preview.coins:
        return f"Delivering gains {preview.points}, and your ability adds {preview.coins}."
    return f"Delivering gains {preview.points} Reputation." if preview.points else ""


def outcome(action: Action, preview: Preview) -> str:
    if isinstance(action, Rush):
        cost = "Rush: drops a vegetable." if preview.lost else "Rush: free this time."
    else:
        cost = "Coast: free." if isinstance(action, Coast) else "Use your ability here."
    return f"{cost} {gain(preview)}".strip()


def space_tip(
    kind: Kind,
    neighborhood: str,
    progress: tuple[int, int],
    tokens: Sequence[tuple[str, bool]],
    riders: Sequence[str],
    outcome: str,
) -> str:
    lines = [f"{KIND_NAMES[kind]}, {neighborhood}", outcome]
    if kind is Kind.FARM:
        lines.append("Couriers start and rest here.")
    if progress[0] < progress[1]:
        lines.append(f"Waits for other deliveries in {neighborhood} today: {progress[0]} of {progress[1]}.")
    for today, heading in ((True, "Served today by: {}."), (False, "Served on earlier days by: {}.")):
        if names := [name for name, is_today in tokens if is_today == today]:
            lines.append(heading.format(", ".join(names)))
    if riders:
        lines.append(f"Here now: {', '.join(riders)}.")
    if not tokens and kind is not Kind.FARM:
        lines.append("Nobody has delivered here yet.")
    return "\n".join(filter(None, lines))


def courier_tip(
    name: str, courier: str, bot: Level | None, basket: int, flipped: bool, coins: int, score: int
) -> str:
    carried = f"{VEGETABLE_NAMES[courier]} in the basket: {basket}" + (", one flipped." if flipped else ".")
    return f"{name} ({player_kind(bot)})\n{carried}\nScore: {score}, of which {coins} in coins."


def ability_line(spec: AbilitySpec) -> str:
    return f"{ability_name(spec.id)}: {ability_text(spec)}"


def ability_note(ability: str, uses_left: int | None, progress: tuple[int, int] | None) -> str:
    name = ability_name(ability)
    if progress:
        return f"{name} {progress[0]}/{progress[1]}"
    return name if uses_left is None else f"{name} ×{uses_left}"


def ability_tip(spec: AbilitySpec, uses_left: int | None, progress: tuple[int, int] | None) -> str:
    text = f"{ability_name(spec.id)} (house rule): {ability_text(spec)}"
    if progress:
        return f"{text} Today: {progress[0]} of {progress[1]}."
    return text if uses_left is None else f"{text} Left today: {uses_left}."


def track_tip(kind: Kind, made: int, track: Sequence[int]) -> str:
    steps = ", ".join(map(str, track[1:]))
    return f"{KIND_NAMES[kind]}\nDeliveries so far: {made}.\nReputation after each delivery: {steps}."


def tips_tip(players: int) -> str:
    counted = "Tips\nEach figure counts a courier’s deliveries on all days; a coin shows the tip."
    if players == 2:
        return (
            f"{counted} The leader gets 3, 5 and 8 coins on the three days. Lost vegetables count as compost."
        )
    return f"{counted} The leader gets 5 and the runner-up 3. Two tied leaders get 3 each."
