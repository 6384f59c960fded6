import pytest

from game.assets.pack import Pack
from game.games.bunny.tutorial.positions import FIRST_HAND, ONE_SOWN
from game.games.hoppers.tutorial.positions import ONE_CAFE
from game.match.autoplay import next_action
from game.match.games import GAMES
from game.match.match import Match
from game.rules.bunny.cards import TOOLS
from game.rules.interface import CHANCE
from game.scenes.overlays.settings import SettingsDialog
from game.scenes.table.notes import GOT_IT, NO_MORE
from game.scenes.table.strip import STRIP, make_room
from game.scenes.tutorial.lesson import after
from game.studio.new_game import deal_seats, new_record
from game.ui.settings import load_settings


def read_all(player, look=lambda: None):
    board, read = player.app.scene, []
    player.await_turn()
    player.wait()
    while board.note:
        read.append(board.note.id)
        look()
        player.press(GOT_IT)
    return read


def notes_of_a_game(game, players, mode):
    match, notes = Match(new_record(Pack(), game, deal_seats(game, [None] * players, 1), mode, 1)), set()
    while not match.finished:
        if match.state.player != CHANCE:
            notes |= {note.id for note in GAMES[game].screens.notes(match.state.shown_to(None))}
        match.play(next_action(match, "normal"))
    return match.state, notes


def test_a_note_is_shown_once_even_after_a_restart(launch):
    read = read_all(launch(ONE_CAFE, notes=True))
    assert read == ["ride", "shut", "locks", "tips"]
    assert load_settings()[0].notes_seen == {"hoppers": read}
    again = launch(ONE_CAFE, stored_settings=True)
    assert (read_all(again), again.app.scene.target(STRIP)) == ([], None)


def test_a_note_waits_for_its_reader_and_a_move_brings_the_next(launch):
    player = launch(ONE_CAFE, notes=True)
    board = player.app.scene
    player.wait(5)
    assert board.note.id == "ride"
    player.play(board.match.state.parse("coast -2,4"))
    player.await_turn()
    player.wait()
    assert board.note.id == "deliver"


@pytest.mark.parametrize("position", [ONE_CAFE, FIRST_HAND], ids=["hoppers", "bunny"])
def test_notes_fit_and_cover_nothing(launch, position):
    player = launch(position, device="gamepad", notes=True, window_size=(1024, 600), text_scale=1.5)
    board = player.app.scene

    def look():
        strip, _ = make_room(player.app.window.area, 1.5)
        assert {each.id for each in board.targets if each.box.overlaps(strip)} == {STRIP, GOT_IT, NO_MORE}
        player.look()

    assert len(read_all(player, look)) > 3
    assert board.area == make_room(player.app.window.area, 1.5)[1], "the table must not jump back"
    assert not player.app.cut_short


def test_a_note_can_turn_notes_off_and_settings_can_bring_them_all_back(launch):
    player = launch(ONE_CAFE, notes=True)
    board = player.app.scene
    player.wait()
    player.press(NO_MORE)
    assert (board.target(STRIP), load_settings()[0].notes) == (None, False)
    player.app.push(SettingsDialog(player.app))
    for id in (("notes", True), "notes again", "done"):
        player.press(id)
    assert (load_settings()[0].notes, load_settings()[0].notes_seen) == (True, {})
    assert board.target(STRIP)


def test_a_game_for_two_explains_its_own_rules_and_every_ability():
    state, notes = notes_of_a_game("hoppers", 2, "strategic")
    assert notes >= {"tips_for_two", "compost", "double_up", "rest", "locks"}
    assert notes >= {f"ability:{spec.id}" for spec in state.setup.abilities}
    assert not notes & {"tips", "never_twice"}


def test_every_family_and_every_tool_in_a_game_is_explained():
    state, notes = notes_of_a_game("bunny", 4, "base")
    tools = {tool for farm in state.farms if farm is not state.farms[state.winner] for tool in farm.tools}
    assert tools
    assert {tool for tool in TOOLS if f"card:{tool}" in notes} >= tools
    assert notes >= {f"family:{farm.family}" for farm in state.farms} | {"giant", "one_kind", "partner"}


@pytest.mark.parametrize("game", ["hoppers", "bunny"])
@pytest.mark.parametrize("notes", [True, False])
def test_the_table_keeps_its_size_when_the_first_note_comes(launch, game, notes):
    seats = deal_seats(game, ["easy", None], 1)
    player = launch(new_record(Pack(), game, seats, "base", 1), notes=notes)
    board = player.app.scene
    area = board.area
    assert bool(read_all(player)) == notes
    assert board.area == area


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("sow 5 0.1; sow 5 0.2; sow 1 1.0; sow 7 1.1", False),
        ("sow 5 0.1; sow 7 0.2; sow 1 1.0; sow 5 1.1", True),
    ],
)
def test_a_rare_seed_sown_at_home_is_explained(moves, told):
    state = Match(after(ONE_SOWN, moves)).state
    assert ("cover_later" in {note.id for note in GAMES["bunny"].screens.notes(state)}) == told
