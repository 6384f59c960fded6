"""The house numbers of Harvest Hoppers, from maps/house/hoppers.toml."""

from collections.abc import Sequence

from msgspec import Struct

from game.assets.data_files import load_toml
from game.assets.pack import Pack
from game.rules.hoppers.setup import AbilitySpec, Kind, check_tracks


class HoppersNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    tracks: dict[Kind, tuple[int, ...]]

    def __post_init__(self) -> None:
        check_tracks(self.tracks)

    def abilities_for(self, mode: str, couriers: Sequence[str]) -> tuple[AbilitySpec, ...]:
        """The `abilities` of a set-up that seats these couriers."""
        return ()


def load_hoppers_numbers(pack: Pack) -> HoppersNumbers:
    return load_toml(pack, "maps/house/hoppers", HoppersNumbers)
