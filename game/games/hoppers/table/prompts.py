"""What the heading asks of the person who is to decide."""

from game.games.hoppers.table.controls import Aim, Controls
from game.games.hoppers.words import refusal_sentence
from game.games.hoppers.words import screen as words
from game.rules.hoppers.actions import DELIVER
from game.rules.hoppers.state import HoppersState, Phase


def request(controls: Controls, state: HoppersState, name: str) -> tuple[str, str]:
    """An ability is spelled out at the start and whenever it can be used, since a full table has no room."""
    ability = words.ability_line(state.setup.abilities[state.turn]) if state.setup.abilities else ""
    if state.phase is Phase.START:
        return words.choose_start(name), ability or words.START_DETAIL
    if controls.aim is Aim.POWER:
        return words.choose_target(name), ability
    if controls.aim is Aim.REST:
        reason = state.must_rest()
        return words.choose_rest(name), refusal_sentence(reason) if reason else words.REST_TIP
    if state.phase is Phase.ARRIVED:
        if refusal := state.refusal(DELIVER):
            return words.cannot_deliver(name), ability if controls.has_power else refusal_sentence(refusal)
        return words.deliver_or_pass(name), words.gain(controls.preview(DELIVER))
    if controls.aim is Aim.RUSH:
        return words.choose_ride(name), words.RUSH_DETAIL
    return words.choose_ride(name), ability if controls.has_power else words.RIDE_DETAIL
