"""The house numbers of Harvest Hoppers, from maps/house/hoppers.toml."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

from game.assets.pack import Pack
from game.assets.toml_files import load_toml
from game.match.games import BASE_MODE
from game.rules.hoppers.abilities.catalog import BY_ID, BY_MODE, ability_from
from game.rules.hoppers.setup import ESTABLISHMENTS, AbilitySpec, Kind, check_tracks


class _Tracks(Struct, frozen=True, forbid_unknown_fields=True):
    """Named fields, unlike a dict's keys, appear in an error's location."""

    bakery: tuple[int, ...]
    cafe: tuple[int, ...]
    diner: tuple[int, ...]
    grocer: tuple[int, ...]
    teahouse: tuple[int, ...]
    two_star: tuple[int, ...]
    three_star: tuple[int, ...]


class HoppersNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    columns: _Tracks = field(name="tracks")
    abilities: dict[str, dict[str, Any]]
    """Each ability's numbers, by its id. The ability itself checks them."""

    def __post_init__(self) -> None:
        check_tracks(self.tracks)
        for ability in sorted({*BY_ID, *self.abilities}):
            ability_from(self._spec(ability))

    @property
    def tracks(self) -> dict[Kind, tuple[int, ...]]:
        return {kind: getattr(self.columns, kind) for kind in ESTABLISHMENTS}

    def _spec(self, ability: str) -> AbilitySpec:
        return AbilitySpec(ability, self.abilities.get(ability, {}))

    def abilities_for(self, mode: str, couriers: Sequence[str]) -> tuple[AbilitySpec, ...]:
        """The `abilities` of a set-up that seats these couriers."""
        if mode == BASE_MODE:
            return ()
        return tuple(self._spec(BY_MODE[mode][courier].id) for courier in couriers)


def load_hoppers_numbers(pack: Pack) -> HoppersNumbers:
    return load_toml(pack, "maps/house/hoppers", HoppersNumbers)
