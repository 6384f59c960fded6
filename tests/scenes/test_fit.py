"""With the longest names allowed, no text leaves its box, and everything can be pressed."""

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import MAX_NAME_LENGTH
from game.studio.new_game import deal_seats, new_record
from game.ui import focus
from game.ui.intents import HEADINGS
from game.ui.settings import RememberedSeat, RememberedTable

LONGEST = "W" * MAX_NAME_LENGTH
SMALLEST_TARGET = 32
LOOKS = [
    pytest.param({}, id="1280x720"),
    pytest.param({"window_size": (1024, 600)}, id="1024x600"),
    pytest.param({"text_scale": 1.5}, id="large text"),
]
TABLES = [("hoppers", 2, "strategic"), ("hoppers", 6, "chaos"), ("bunny", 2, "base"), ("bunny", 4, "base")]


def played_out(game, players, mode):
    seats = [replace(seat, name=LONGEST) for seat in deal_seats(game, [None] * players, 2)]
    return play_to_end(Match(new_record(Pack(), game, seats, mode, 2))).record()


def within_reach_of_the_arrows(scene):
    reached = [scene.default_focus()]
    for target in reached:
        nearby = (focus.toward(scene.targets, target, heading) for heading in HEADINGS.values())
        reached += {near for near in nearby if near and near not in reached}
    return {target.id for target in reached}


def assert_all_fits(player):
    pressable = {target.id for target in player.app.scene.targets if target.on_press}
    assert not pressable or pressable <= within_reach_of_the_arrows(player.app.scene)
    player.look()
    area = player.app.window.area
    assert not player.app.cut_short
    for target in player.app.scene.targets:
        if target.on_press:
            assert min(target.box.w, target.box.h) >= SMALLEST_TARGET, target.id
            assert target.scroller or target.box.kept_inside(area) == pytest.approx(target.box), target.id


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("game", "players", "mode"), TABLES)
def test_the_table_and_the_ceremony(launch, game, players, mode, look):
    record = played_out(game, players, mode)
    player = launch(replace(record, actions=[]), **look)
    board = player.app.scene
    kinds_seen = set()
    for count, text in enumerate(record.actions):
        kind = text.split()[0], count * 2 // len(record.actions)
        if kind not in kinds_seen:
            kinds_seen.add(kind)
            board.sit_at(Match(replace(record, actions=record.actions[:count])))
            board.jump_to(count)
            assert_all_fits(player)
    board.sit_at(Match(replace(record, actions=record.actions[:-12])))
    board.jump_to(len(board.match.steps))
    for opener in ("log button", "menu"):
        player.press(opener)
        assert_all_fits(player)
    player.press("resume")
    board.sit_at(Match(record))
    board.jump_to(len(record.actions))
    player.wait(0.2)
    assert player.app.scene.announced
    assert_all_fits(player)
    player.press("details")
    for page in [target.id for target in player.app.scene.targets if target.sound == "page"]:
        player.press(page)
        assert_all_fits(player)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("game", GAMES)
def test_the_menu_and_a_full_setup(launch, game, look):
    seats = [RememberedSeat(LONGEST, character, "normal", 3) for character in GAMES[game].characters]
    player = launch(tables={game: RememberedTable(seats)}, **look)
    assert_all_fits(player)
    player.press(game)
    for _ in GAMES[game].modes[1:]:
        assert_all_fits(player)
        player.press("mode")
    assert_all_fits(player)
    for opener in "head start", ("kind", 0):
        player.press(opener)
        assert_all_fits(player)
        player.press("close")
    player.press("start")
    player.wait(0.3)
    player.press("menu")
    player.press("leave")
    assert player.app.scene.target("continue")
    assert_all_fits(player)
