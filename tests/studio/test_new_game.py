from itertools import permutations
from random import Random

import pytest

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.town_planner import TownPlanner
from game.rules.hoppers.layout import CENTRE, INNER, RIM, boards_for, lay_out, obeys_farm_rule
from game.rules.hoppers.setup import SHOPS, Kind
from game.studio.new_game import deal_seats, new_record
from tests.rules.hoppers.orders import legal_orders


def hoppers(players, seed=0, boards=(), mode="base"):
    return new_record(Pack(), "hoppers", deal_seats("hoppers", [None] * players, seed), mode, seed, boards)


def random_boards(count, seed):
    random = Random(seed)
    boards = {}
    for number in range(count):
        shops = random.sample(SHOPS, 5)
        rim = random.sample([Kind.FARM, Kind.TWO_STAR, *shops[3:]], 4)
        boards[str(number)] = dict(
            zip((CENTRE, *INNER, *RIM), (Kind.THREE_STAR, *shops[:3], *rim), strict=True)
        )
    return boards


@pytest.mark.parametrize("players", range(2, 7))
def test_a_town_has_the_boards_for_its_players_and_obeys_the_farm_rule(players):
    record = hoppers(players)
    assert len(set(record.boards)) == boards_for(players)
    assert obeys_farm_rule(record.setup.town)


def test_the_seed_decides_the_town_and_the_couriers():
    assert hoppers(3, seed=1) == hoppers(3, seed=1)
    assert hoppers(3, seed=1).boards != hoppers(3, seed=2).boards
    assert len({deal_seats("bunny", [None, "easy"], seed)[0].name for seed in range(30)}) == 4


def test_a_chosen_board_is_in_the_town():
    board = hoppers(6).boards[0]
    assert all(board in hoppers(2, seed, [board]).boards for seed in range(4))


def test_a_mode_gives_each_courier_an_ability():
    assert len(hoppers(3, mode="strategic").setup.abilities) == 3
    assert not hoppers(3).setup.abilities


@pytest.mark.parametrize("count", [4, 6])
def test_a_town_is_found_exactly_when_a_legal_order_exists(count):
    found = set()
    for seed in range(40):
        boards = random_boards(count, seed)
        legal = legal_orders(list(boards.values()), count)
        found.add(bool(legal))
        if legal:
            assert tuple(map(int, TownPlanner(boards).order(count, ["1"], Random(seed)))) in legal
        else:
            with pytest.raises(BadInputError, match="a Farm touches two"):
                TownPlanner(boards).order(count, [], Random(seed))
    assert found == {True, False}


def test_every_legal_order_comes_up():
    boards = random_boards(4, seed=1)
    planner = TownPlanner(boards)
    legal = {
        order for order in permutations(boards, 3) if obeys_farm_rule(lay_out([boards[b] for b in order]))
    }
    assert {tuple(planner.order(3, [], Random(seed))) for seed in range(500)} == legal


def test_thirty_boards_make_a_ring():
    boards = random_boards(30, seed=0)
    order = TownPlanner(boards).order(6, ["7", "8"], Random(0))
    assert {"7", "8"} < set(order)
    assert obeys_farm_rule(lay_out([boards[board] for board in order]))


@pytest.mark.parametrize(
    ("count", "required", "cause"),
    [(3, ["atlantis"], "atlantis"), (3, list("0123"), "room for 3"), (5, [], "the pack has 4")],
)
def test_impossible_wishes_are_refused(count, required, cause):
    with pytest.raises(BadInputError, match=cause):
        TownPlanner(random_boards(4, seed=0)).order(count, required, Random(0))


def test_house_numbers_that_cannot_end_a_game_are_refused_by_file_name(tmp_path):
    numbers = tmp_path / "maps/house/bunny.toml"
    numbers.parent.mkdir(parents=True)
    numbers.write_text("[cards]\nmarket = { copies = 0 }")
    with pytest.raises(BadInputError, match=r"bunny\.toml: .*no copy of market"):
        new_record(Pack(tmp_path), "bunny", deal_seats("bunny", [None] * 4, 0), "base", 0)
