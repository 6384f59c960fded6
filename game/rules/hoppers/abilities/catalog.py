"""Which courier has which ability, and how a record's ability comes to life."""

import msgspec

from game.language import tr
from game.rules.hoppers.abilities import chaos, strategic, tadpole
from game.rules.hoppers.abilities.hooks import Ability
from game.rules.hoppers.setup import AbilitySpec
from game.rules.interface import UnplayableSetupError

BY_MODE: dict[str, dict[str, type[Ability]]] = {
    "tadpole": {
        "pip": tadpole.SweetTooth,
        "poppy": tadpole.GoodNeighbor,
        "barley": tadpole.GrandTour,
        "fig": tadpole.FineDining,
        "clover": tadpole.SteadyBasket,
        "misty": tadpole.EarlyBird,
    },
    "strategic": {
        "pip": strategic.TightLid,
        "poppy": strategic.Express,
        "barley": strategic.RootCellar,
        "fig": strategic.ChefsFriend,
        "clover": strategic.LongArm,
        "misty": strategic.Charmer,
    },
    "chaos": {
        "pip": chaos.Tailwind,
        "poppy": chaos.Switcheroo,
        "barley": chaos.LuckyCatch,
        "fig": chaos.Toss,
        "clover": chaos.KnockKnock,
        "misty": chaos.Bell,
    },
}
BY_ID = {ability.id: ability for by_courier in BY_MODE.values() for ability in by_courier.values()}


def ability_from(spec: AbilitySpec) -> Ability:
    if spec.id not in BY_ID:
        raise UnplayableSetupError(tr("there is no ability called {id}", id=repr(spec.id)))
    try:
        return msgspec.convert(spec.numbers, BY_ID[spec.id])
    except msgspec.ValidationError as error:
        fault = str(error).replace("$.", "")
        raise UnplayableSetupError(tr("the ability {id}: {fault}", id=spec.id, fault=fault)) from error
