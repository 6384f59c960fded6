"""The house numbers of Harvest Hoppers, and a pack's own couriers, from maps/house/hoppers.toml."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, defstruct, field

from game.assets.pack import Pack
from game.assets.theme import Colour
from game.assets.toml_files import load_toml, shaped
from game.language import tr
from game.match.games import BASE_MODE, GAMES
from game.match.seats import MAX_NAME_LENGTH, is_new_character
from game.rules.hoppers.abilities.catalog import BY_ID, BY_MODE
from game.rules.hoppers.couriers import COURIERS
from game.rules.hoppers.setup import ESTABLISHMENTS, AbilitySpec, Kind, check_tracks

MOST_NEW_COURIERS = 6

_Tracks = defstruct(
    "_Tracks", [(kind.value, tuple[int, ...]) for kind in ESTABLISHMENTS], forbid_unknown_fields=True
)
_Abilities = defstruct("Abilities", list(BY_ID.items()), forbid_unknown_fields=True)
_Courier = defstruct(
    "_Courier",
    [
        ("like", Literal[COURIERS], COURIERS[0]),
        ("colour", Colour | None, None),
        *[
            (mode, Literal[tuple(each.id for each in cast.values())] | None, None)
            for mode, cast in BY_MODE.items()
        ],
    ],
    forbid_unknown_fields=True,
)


class HoppersNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    columns: _Tracks = field(name="tracks")  # type: ignore[valid-type]
    abilities: dict[str, Any]
    """Each ability's numbers, by its id."""
    new_couriers: dict[str, _Courier] = {}  # type: ignore[valid-type]

    def __post_init__(self) -> None:
        check_tracks(self.tracks)
        shaped(self.abilities, _Abilities, "abilities")
        if len(self.new_couriers) > MOST_NEW_COURIERS:
            raise ValueError(tr("there may be no more than {most} new couriers", most=MOST_NEW_COURIERS))
        folders = [GAMES["hoppers"].character_art(courier) for courier in self.couriers]
        for courier, folder in zip(self.new_couriers, folders[len(COURIERS) :], strict=True):
            if not is_new_character(courier) or folders.count(folder) > 1:
                raise ValueError(
                    tr(
                        "“{name}” cannot be a new courier’s name. Start with a capital, keep to {most} "
                        "letters, and use no other courier’s name",
                        name=courier,
                        most=MAX_NAME_LENGTH,
                    )
                )

    @property
    def tracks(self) -> dict[Kind, tuple[int, ...]]:
        return {kind: getattr(self.columns, kind) for kind in ESTABLISHMENTS}

    @property
    def couriers(self) -> tuple[str, ...]:
        return *COURIERS, *self.new_couriers

    def abilities_for(self, mode: str, couriers: Sequence[str]) -> tuple[AbilitySpec, ...]:
        """The `abilities` of a set-up that seats these couriers."""
        return () if mode == BASE_MODE else tuple(self._spec(mode, courier) for courier in couriers)

    def _spec(self, mode: str, courier: str) -> AbilitySpec:
        new: Any = self.new_couriers.get(courier)
        ability = (new and getattr(new, mode)) or BY_MODE[mode][new.like if new else courier].id
        return AbilitySpec(ability, shaped(self.abilities[ability], dict[str, int]))


def load_hoppers_numbers(pack: Pack) -> HoppersNumbers:
    return load_toml(pack, "maps/house/hoppers", HoppersNumbers)
