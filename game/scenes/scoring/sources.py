"""Where the points came from, as rows of a table."""

from typing import NamedTuple

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.words import KIND_NAMES
from game.rules.bunny.state import BunnyState
from game.rules.hoppers.setup import ESTABLISHMENTS
from game.rules.hoppers.state import HoppersState
from game.rules.interface import State
from game.words import scoring as words

FARM_PICTURES = {
    "buildings": "bunny/cards/farmhouse",
    "tools": "bunny/cards/tractor",
    "fields": "bunny/farm/field",
}


class Row(NamedTuple):
    label: str
    by_seat: list[int]
    picture: str | None = None


def score_rows(state: State) -> list[Row]:
    if isinstance(state, BunnyState):
        farms = state.score_sources()
        return [
            Row(words.FARM_SOURCES[name], [farm[name] for farm in farms], picture)
            for name, picture in FARM_PICTURES.items()
        ]
    assert isinstance(state, HoppersState)
    couriers = state.score_sources()
    rows = [
        Row(KIND_NAMES[kind], [each.reputation[kind] for each in couriers], building_art(kind))
        for kind in ESTABLISHMENTS
    ]
    rows.append(Row(words.TIPS, [each.tips for each in couriers], "ui/icons/coin"))
    if any(each.ability_coins for each in couriers):
        rows.append(Row(words.ABILITY, [each.ability_coins for each in couriers], "ui/icons/sparkle"))
    return rows
