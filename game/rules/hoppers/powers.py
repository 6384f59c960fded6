"""When the action `power` may be played, whichever ability stands behind it."""

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.hooks import Active, Timing
from game.rules.hoppers.actions import Power
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.table import Table
from game.rules.interface import Action

_AFTER_MOVING = (Timing.BEFORE_DELIVERY, Timing.AS_DELIVERY)


def legal_powers(table: Table, courier: Courier, *, moved: bool) -> list[Action]:
    ability = courier.ability
    if not isinstance(ability, Active) or _not_now(ability, courier, moved):
        return []
    return [
        Power(place if ability.aimed else None)
        for place in ability.targets(table, courier)
        if not ability.refusal(table, courier, table.town.sites[place])
    ]


def power_refusal(table: Table, courier: Courier, to: Hex | None, *, moved: bool) -> HoppersRefusal | None:
    ability = courier.ability
    if not isinstance(ability, Active):
        return HoppersRefusal.NO_POWER
    if not_now := _not_now(ability, courier, moved):
        return not_now
    if ability.aimed != (to is not None):
        return HoppersRefusal.POWER_NEEDS_A_TARGET if ability.aimed else HoppersRefusal.POWER_TAKES_NO_TARGET
    target = table.town.sites.get(to or courier.at)
    return ability.refusal(table, courier, target) if target else HoppersRefusal.NOT_A_SPACE


def _not_now(ability: Active, courier: Courier, moved: bool) -> HoppersRefusal | None:
    if not ability.uses_left(courier):
        return HoppersRefusal.POWER_SPENT
    if moved != (ability.timing in _AFTER_MOVING):
        return HoppersRefusal.ALREADY_MOVED if moved else HoppersRefusal.MOVE_FIRST
    return HoppersRefusal.POWER_ONCE_A_TURN if courier.used_power else None
