"""The album, and its people at set-up, at the table and at the ceremony."""

import pytest
from msgspec.structs import replace

from game.album.index import update
from game.album.people import People, people_folder
from game.assets.audio import Audio
from game.assets.pack import Pack
from game.match.seats import MAX_NAME_LENGTH
from game.scenes.coach.scene import CoachScene
from game.scenes.scoring.details import Details
from game.scenes.table.viewer import ViewerScene
from game.tour.challenge import load_tour, replay_solution
from game.tour.results import save_attempt
from game.ui.settings import RememberedSeat, RememberedTable, load_settings
from game.ui.widgets import Label, Still
from tests.album.games import named, played, saved, win
from tests.scenes.test_fit import LOOKS, assert_all_fits


def profile(name, **changes):
    people = People()
    people.welcome(name, "pip")
    people.store(replace(people.named(name), **changes))
    return people.named(name)


def words(player):
    return [widget.text for widget in player.app.scene.widgets if isinstance(widget, Label)]


def in_album(launch, name, **options):
    player = launch(**options)
    player.press("album")
    player.wait()
    player.press(("person", People().named(name).id))
    return player


def finish(launch, record):
    player = launch(replace(record, actions=record.actions[:-1]))
    player.finish_game()
    player.wait_until(lambda: player.app.scene.target("details"))
    player.wait()
    return player


def test_a_typed_name_becomes_a_profile_that_is_one_press_away(launch):
    player = launch()
    player.press("hoppers")
    player.press(("name", 0))
    player.type("Ann")
    player.press("done")
    player.press("start")
    ann, ben = People().named("Ann"), profile("Ben")
    player.app.unwind()
    player.press("bunny")
    for each in ann, ben:
        player.press(("person", each.id))
    player.press("start")
    assert [seat.name for seat in player.app.scene.match.seats if not seat.bot] == ["Ann", "Ben"]


def test_a_newcomer_whose_face_is_taken_does_not_get_a_neighbours(launch):
    profile("Mia")
    seats = [RememberedSeat(character="pip", name="Ann"), RememberedSeat(character="poppy", name="Ben")]
    player = launch()
    player.app.settings.tables["hoppers"] = RememberedTable(seats=seats)
    player.press("hoppers")
    player.press("start")
    assert People().named("Ben").character == "poppy"
    assert People().named("Ann").character not in ("pip", "poppy")


def test_a_name_typed_on_a_bots_seat_is_told_that_the_computer_plays(launch):
    player = launch()
    player.press("hoppers")
    player.press(("name", 1))
    player.type("Ben")
    player.press("done")
    assert "The computer plays Ben." in player.app.message


def test_set_up_suggests_a_level_after_three_games(launch):
    for _ in range(3):
        win("Ann", "[level8]")
    update()
    player = launch()
    player.press("hoppers")
    assert not any("even game" in text for text in words(player))
    player.press(("person", People().named("Ann").id))
    assert any(text.startswith("For an even game, Ann could play against level") for text in words(player))


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_finished_game_leads_to_its_scores_its_viewer_and_its_coach(launch, device):
    path = win("Ann", "Ben")
    player = in_album(launch, "Ann", device=device)
    player.press("games")
    for way, scene in ("scores", Details), ("watch", ViewerScene), ("coach", CoachScene):
        player.press((way, path))
        assert isinstance(player.app.scene, scene)
        player.app.pop()


def test_a_rename_keeps_stars_and_wins_and_reaches_set_up(launch):
    challenge = next(each for each in load_tour(Pack()).challenges if each.game == "hoppers")
    attempt = challenge.attempt("Ann")
    for step in replay_solution(challenge).own_steps:
        attempt.play(step.action)
    save_attempt(challenge.id, attempt)
    win("Ann", "Ben")
    player = in_album(launch, "Ann", tables={"hoppers": RememberedTable([RememberedSeat("Ann", "pip")])})
    player.press("profile")
    player.press("rename")
    player.type("Gran")
    player.press("done")
    player.press("done")
    player.wait()
    assert {"Won 1 of 1 game", "3 stars on the tour"} <= set(words(player))
    assert load_settings()[0].tables["hoppers"].seats[0].name == "Gran"
    player.press("back")
    player.press("tour")
    assert player.app.scene.name == "Gran"


def test_merging_and_deleting_ask_first(launch):
    win("Ann", "Annie", "Ben")
    player = in_album(launch, "Annie")
    for press in (
        "profile",
        "delete",
        ("answer", 0),
        "merge",
        ("person", People().named("Ann").id),
        ("answer", 1),
    ):
        assert len(People().everybody) == 3
        player.press(press)
    for press in ("person", People().named("Ben").id), "profile", "delete", ("answer", 1):
        player.press(press)
    assert [each.name for each in People().everybody] == ["Ann"]


def test_a_damaged_profile_is_told_of_once(launch):
    (people_folder() / f"{profile('Ann').id}.json").write_text("{")
    player = launch()
    player.press("album")
    assert "no game is lost" in player.app.message
    player.press("back")
    player.app.message = None
    player.press("album")
    assert player.app.message is None


def test_a_badge_is_announced_only_the_first_time_and_its_prize_can_be_put_on(launch):
    match = played("hoppers", 3, 7, "normal", "strategic")
    profile("Ann")
    player = finish(launch, named(match, "Ann", None, None))
    assert_all_fits(player)
    player.press("badges")
    player.press(("prize", People().named("Ann").id, "brass_bell"))
    assert People().named("Ann").bell == "brass_bell"
    player.app.unwind()
    assert finish(launch, named(match, "Ann", None, None)).app.scene.target("badges") is None


def test_a_prize_waits_for_its_badge(launch):
    ann = profile("Ann")
    player = in_album(launch, "Ann")
    for press in "badges", ("badge", "chef"), ("prize", ann.id, "chef_hat"):
        player.press(press)
    assert (People().named("Ann").hat, player.app.message) == ("", "Earn this badge, and it is yours.")


@pytest.mark.parametrize("game", ["hoppers", "bunny"])
def test_a_hat_and_a_text_size_hold_at_the_table_and_no_longer(launch, game):
    profile("Ann", hat="party_hat", text_scale=1.3)
    record = named(played(game, 2), "Ann", None)
    player = launch(replace(record, actions=record.actions[:40]))
    player.wait()
    stills = [widget for widget in player.app.scene.widgets if isinstance(widget, Still)]
    assert any("album/party_hat" in still.shows[0] for still in stills)
    assert (player.app.canvas().text_scale, load_settings()[0].text_scale) == (1.3, 1)
    player.app.unwind()
    assert player.app.canvas().text_scale == 1


def test_a_bell_rings_when_its_owner_rides(launch, monkeypatch):
    match, heard = played("hoppers", 2), []
    profile("Ann", bell="duck_horn")
    monkeypatch.setattr(Audio, "play", lambda audio, name: heard.append(name))
    player = launch(replace(named(match, "Ann", None), actions=[]), speed="fast")
    while heard.count("wheels") + heard.count("rush") < 2:  # One ride each.
        player.await_turn()
        player.app.scene.attempt(match.steps[len(player.app.scene.match.steps)].action)
        player.wait_until(lambda: not player.app.scene.animating)
    assert heard.count("duck_horn") == 1


@pytest.mark.parametrize("themselves", [False, True])
def test_a_persons_dice_may_roll_by_themselves(launch, themselves):
    match = played("bunny", 2)
    for name in "Ann", "Ben":
        profile(name, dice_roll_themselves=themselves)
    record = named(match, "Ann", "Ben")
    roll = next(count for count, text in enumerate(record.actions) if text.startswith("roll"))
    player = launch(replace(record, actions=record.actions[:roll]))
    for _ in range(10):
        player.wait(0.2)
    assert (len(player.app.scene.match.steps) > roll) == themselves


def test_a_newcomer_gets_the_notes_that_the_family_has_turned_off(launch):
    record = replace(named(played("hoppers", 2), "Ann", None), actions=[])
    profile("Ann", notes=True)
    player = launch(record)
    player.await_turn()
    player.wait()
    assert People().named("Ann").notes_seen == {"hoppers": [player.app.scene.note.id]}
    assert load_settings()[0].notes_seen == {}
    player.press("notes off")
    assert (player.app.scene.note, People().named("Ann").notes) == (None, False)


@pytest.mark.parametrize("look", LOOKS)
def test_every_page_fits_the_longest_names(launch, look):
    names = [letter + "W" * (MAX_NAME_LENGTH - 1) for letter in "ABCDEF"]
    for _ in range(3):
        saved(named(played("hoppers", 6, days=1, head_start=(9,) * 6), *names))
    player = in_album(launch, names[0], **look)
    for press in (
        "wins",
        "badges",
        ("badge", "chef"),
        "bests",
        "games",
        ("game", "bunny"),
        "badges",
        "profile",
        "merge",
    ):
        player.press(press)
        assert_all_fits(player)
    player.app.unwind()
    for press in "hoppers", "more people", ("person", People().named(names[0]).id):
        player.press(press)
        assert_all_fits(player)
