"""Where a courier may ride, and where they may rest."""

from game.rules.hexes import Hex
from game.rules.hoppers.actions import Rest
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.table import Table
from game.rules.interface import Action

_FINAL_REST = Rest()


def legal_rests(table: Table, courier: Courier) -> list[Action]:
    if table.is_last_day:
        return [_FINAL_REST]
    taken = [other.place for other in table.couriers if other is not courier]
    return [rest for rest in table.town.rests if rest.to not in taken]


def coast_refusal(table: Table, courier: Courier, to: Hex) -> HoppersRefusal | None:
    if to in table.town.sites[courier.at].adjacent:
        return None
    return _nowhere_to_go(table, courier, to) or HoppersRefusal.TOO_FAR_TO_COAST


def rush_refusal(table: Table, courier: Courier, to: Hex) -> HoppersRefusal | None:
    if to in table.town.rush_paths(courier.at, courier.ability.rush_reach(courier)):
        return None
    if to in table.town.sites[courier.at].adjacent:
        return HoppersRefusal.TOO_NEAR_TO_RUSH
    return _nowhere_to_go(table, courier, to) or HoppersRefusal.TOO_FAR_TO_RUSH


def _nowhere_to_go(table: Table, courier: Courier, to: Hex) -> HoppersRefusal | None:
    if to not in table.town.sites:
        return HoppersRefusal.NOT_A_SPACE
    return HoppersRefusal.ALREADY_THERE if to == courier.place else None


def rest_refusal(table: Table, courier: Courier, farm: Hex | None) -> HoppersRefusal | None:
    if table.is_last_day:
        return None if farm is None else HoppersRefusal.NO_FARM_ON_LAST_DAY
    return HoppersRefusal.REST_NEEDS_A_FARM if farm is None else farm_refusal(table, courier, farm)


def farm_refusal(table: Table, courier: Courier, farm: Hex) -> HoppersRefusal | None:
    if farm not in table.town.farms:
        return HoppersRefusal.NOT_A_FARM if farm in table.town.sites else HoppersRefusal.NOT_A_SPACE
    for other in table.couriers:
        if other.place == farm and other is not courier:
            return HoppersRefusal.FARM_TAKEN
    return None
