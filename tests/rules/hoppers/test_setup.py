from itertools import permutations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.rules.hoppers.layout import INNER, RIM, lay_out, obeys_farm_rule
from game.rules.hoppers.setup import SHOPS, AbilitySpec, HoppersSetup, Kind, Space
from game.rules.interface import UnplayableSetupError
from tests.rules.hoppers.orders import legal_orders
from tests.rules.hoppers.tables import (
    THREE_STAR,
    TRACKS,
    setup_for,
)

TOWN = setup_for(3).town


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 7}, "2 to 6 players"),
        ({"players": 5}, "a Farm each"),
        ({"town": ()}, "a Farm each"),
        ({"town": (*TOWN, TOWN[0])}, "2 spaces at 1,0"),
        ({"town": (*TOWN, Space((9, 9), Kind.CAFE, -1))}, "neighborhood -1"),
        ({"town": (*TOWN, Space((10**9, 0), Kind.CAFE, 0))}, "too far"),
        ({"tracks": {**TRACKS, Kind.CAFE: ()}}, "no track for cafe"),
        ({"tracks": {**TRACKS, Kind.CAFE: (1, 2)}}, "must start with 0"),
        ({"abilities": (AbilitySpec("charmer"),)}, "1 abilities for 3 players"),
        ({"abilities": (AbilitySpec("flight"),) * 3}, "no ability called 'flight'"),
        ({"abilities": (AbilitySpec("tight_lid", {"uses": 0}),) * 3}, "tight_lid.*uses"),
    ],
)
def test_an_unplayable_set_up_is_refused_with_its_cause(changes, cause):
    with pytest.raises(UnplayableSetupError, match=cause):
        replace(setup_for(3), **changes).start()


def test_a_set_up_names_abilities_only_when_it_has_some():
    assert set(msgspec.to_builtins(setup_for(3))) == {"players", "town", "tracks"}
    setup = setup_for(2, [AbilitySpec("tight_lid", {"uses": 1}), AbilitySpec("charmer")])
    assert msgspec.json.decode(msgspec.json.encode(setup), type=HoppersSetup) == setup


def random_board(rng):
    rim, shops = rng.sample(RIM, 4), rng.sample(SHOPS, 5)
    return {THREE_STAR: Kind.THREE_STAR, rim[0]: Kind.FARM, rim[1]: Kind.TWO_STAR} | dict(
        zip([*INNER, *rim[2:]], shops, strict=True)
    )


@pytest.mark.parametrize("count", [3, 6])
def test_the_legal_orders_are_those_whose_whole_town_obeys_the_farm_rule(count):
    rng = Random(2)
    boards = [random_board(rng) for _ in range(6)]
    orders = list(permutations(range(6), count))
    obeying = [order for order in orders if obeys_farm_rule(lay_out([boards[index] for index in order]))]
    assert 0 < len(obeying) < len(orders)
    assert legal_orders(boards, count) == obeying


def pack_with(folder, text):
    (folder / "maps/house").mkdir(parents=True)
    (folder / "maps/house/hoppers.toml").write_text(text)
    return Pack(folder)


def test_a_pack_changes_only_the_numbers_it_lists(tmp_path):
    default = load_hoppers_numbers(Pack())
    numbers = load_hoppers_numbers(pack_with(tmp_path, "tracks.cafe = [0, 9]\nabilities.toss.needs = 6"))
    assert numbers.tracks == {**default.tracks, Kind.CAFE: (0, 9)}
    assert numbers.abilities_for("chaos", ["fig"]) == (
        AbilitySpec("toss", {**default.abilities["toss"], "needs": 6}),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("traks.cafe = [0, 1]", "traks"),
        ("tracks.pub = [0, 1]", "pub"),
        ("tracks.cafe = [0, 'many']", "cafe"),
        ("tracks.farm = [0, 1]", "farm"),
        ("abilities.flight.uses = 1", "flight"),
        ("abilities.toss.range = 1", "toss.*range"),
        ("abilities.toss.needs = 7", "toss.*needs"),
        ("abilities.toss.needs = 'lots'", "toss.*needs"),
    ],
)
def test_a_bad_house_number_is_reported_with_its_file_and_place(tmp_path, text, cause):
    with pytest.raises(BadInputError, match=f"hoppers.toml: .*{cause}"):
        load_hoppers_numbers(pack_with(tmp_path, text))
