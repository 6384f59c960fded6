import pytest

from game.match.games import GAMES
from game.scenes.play import PlayScene
from game.scenes.setup.scene import SetupScene


@pytest.fixture
def seating(launch):
    def seating(game="hoppers", **options):
        player = launch(**options)
        player.press(game)
        assert isinstance(player.app.scene, SetupScene)
        return player

    return seating


def started(player):
    player.press("start")
    return player.app.scene.match


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_chosen_first_player_gets_seat_0_and_the_order_is_kept(seating, device):
    player = seating(device=device)
    player.press("add")
    player.press(("first", 2))
    assert [seat.character for seat in started(player).seats] == ["barley", "fig", "pip", "poppy"]


def test_players_can_change_seats_couriers_and_kind(seating):
    player = seating()
    player.press(("up", 2))
    player.press(("character", 0))
    player.press(("kind", 1))
    player.press(("plays", "normal"))
    seats = started(player).seats
    assert [(seat.character, seat.bot) for seat in seats] == [
        ("fig", None),
        ("barley", "normal"),
        ("poppy", "easy"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_keeps_to_its_games_player_counts(seating, game):
    player = seating(game)
    lineup, counts = player.app.scene.lineup, GAMES[game].player_counts
    while player.app.scene.target("add"):
        player.press("add")
    assert len(lineup.players) == counts[-1]
    for _ in range(counts[-1]):
        player.press(("remove", 0))
    assert len(lineup.players) == counts[0]
    assert player.app.message == "It takes two to play."


def test_at_a_full_table_couriers_are_swapped_and_never_doubled(seating):
    player = seating()
    for _ in range(3):
        player.press("add")
    player.press(("character", 0))
    assert [seat.character for seat in started(player).seats][:2] == ["poppy", "pip"]


def test_families_left_open_are_dealt_around_the_chosen_ones(seating):
    player = seating("bunny")
    player.press("add")
    player.press(("character", 1))
    families = [seat.character for seat in started(player).seats]
    assert families[1] == "icecream"
    assert sorted(families) == sorted(GAMES["bunny"].characters)


def test_a_picked_board_is_in_the_town(seating):
    player = seating()
    player.press("boards")
    for board in ("fernside", "quayside", "old_kiln", "mill_row", "lantern_hill"):
        player.press(("board", board))
    assert player.app.message == "This town has room for 4 boards."
    player.press("done")
    assert sorted(started(player).boards) == ["fernside", "mill_row", "old_kiln", "quayside"]


def test_a_mode_gives_every_courier_an_ability(seating):
    player = seating()
    player.press("mode")
    match = started(player)
    assert (match.mode, len(match.setup.abilities)) == ("tadpole", 3)


def test_a_second_enter_on_start_opens_nothing_on_the_table(seating):
    player = seating("bunny", device="keyboard")
    assert player.app.scene.focused.id == "start"
    player.key("return")
    player.strike("return")
    assert isinstance(player.app.scene, PlayScene)
