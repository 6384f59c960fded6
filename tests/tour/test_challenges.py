import json
import shutil

import pytest

from game.assets.pack import Pack, default_folder
from game.cli import main
from game.match.games import GAMES
from game.match.record import read_record
from game.studio.check.run import check
from game.tour.challenge import load_tour, replay_solution
from tools.challenges.search import Search, TooLargeError
from tools.challenges.tries import GREEDY, three_star_share, tried

TOUR = load_tour(Pack())
BY_ID = {challenge.id: challenge for challenge in TOUR.challenges}
ROADS = {game: [each for each in TOUR.challenges if each.game == game] for game in ("hoppers", "bunny")}
EXAMPLE = default_folder() / "challenges/bunny/lucky-fives"


def pack_with(folder, name="mine", old="", new="", edit=lambda record: None):
    """A pack with a copy of one challenge, and a change to its TOML or its record."""
    path = folder / "challenges" / f"{name}.toml"
    path.parent.mkdir(parents=True)
    text = EXAMPLE.with_suffix(".toml").read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    record = json.loads(EXAMPLE.with_suffix(".json").read_bytes())
    edit(record)
    path.with_suffix(".json").write_text(json.dumps(record))
    return Pack(folder)


def test_each_game_has_a_dozen_that_use_every_mode():
    assert TOUR.problems == []
    for game, road in ROADS.items():
        assert len(road) >= 12
        assert [each.place for each in road] == list(range(1, len(road) + 1))
        assert {each.record.mode for each in road} == set(GAMES[game].modes)


@pytest.mark.parametrize("id", BY_ID)
def test_the_solution_earns_three_stars_and_ends_the_record(id):
    assert replay_solution(BY_ID[id]).record().actions == BY_ID[id].record.actions


@pytest.mark.parametrize("id", [each.id for road in ROADS.values() for each in road[len(road) // 2 :]])
def test_greed_fails_in_the_later_half(id):
    assert three_star_share(BY_ID[id], GREEDY, 3) == 0


@pytest.mark.parametrize("id", ["hoppers/long-arm", "hoppers/three-star-race"])
def test_search_finds_the_top_mark_and_nothing_better(id):
    line, attempt = Search(BY_ID[id].attempt(), 5000).best(), BY_ID[id].attempt()
    for action in line.actions:
        assert attempt.others_action() in (None, action)
        attempt.play(action)
    assert line.value == attempt.value == attempt.terms.stars[-1]
    with pytest.raises(TooLargeError):
        Search(BY_ID[id].attempt(), 20).best()


def test_the_foretold_dice_fall_however_the_seeds_are_sown():
    for number in range(10):
        steps = tried(BY_ID["bunny/lucky-fives"], "random", number).own_steps
        assert sum(step.action.face for step in steps if str(step.action).startswith("roll")) == 5


def test_undo_stops_at_the_start_and_stars_come_only_at_the_end():
    challenge = BY_ID["hoppers/three-bakeries"]
    attempt = challenge.attempt("Ann")
    assert (attempt.undo_point(), attempt.turns_left, attempt.seats[0].name) == (None, 3, "Ann")
    for text in challenge.record.actions[challenge.terms.start : -1]:
        attempt.play(attempt.state.parse(text))
    assert (attempt.value, attempt.turns_left, attempt.stars) == (3, 1, 0)
    attempt.play(attempt.state.parse("pass"))
    assert (attempt.finished, attempt.stars, attempt.undo_point()) == (True, 1, None)


def test_a_pack_adds_a_challenge_at_the_end_of_its_road(tmp_path):
    pack = pack_with(tmp_path, "Sub/Mine", "place = 1\n")
    assert load_tour(pack).challenges[-1].id == "sub/mine"
    assert check([tmp_path], Pack()).findings() == []
    assert check([tmp_path / "challenges/Sub/Mine.toml"], Pack()).findings() == []


def test_a_packs_prices_leave_the_challenges_as_they_are(tmp_path):
    (tmp_path / "maps/house").mkdir(parents=True)
    (tmp_path / "maps/house/bunny.toml").write_text("[cards]\nsupermarket = { price = 30 }")
    assert load_tour(Pack(tmp_path)) == TOUR


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "', "title = ", "not valid TOML"),
        ("turns = 1", "tunrs = 1", "tunrs"),
        ('"carrots"', '"cabbages"', "measure: “cabbages” is not a name that goes here"),
        ("[2, 4, 7]", "[7, 4, 2]", "higher than the one before"),
        ("[2, 4, 7]", "[2, 4]", "stars"),
        ("start = ", "start = 99", "the record has only"),
        ("start = ", "start = 0 # ", "one person"),
    ],
)
def test_a_damaged_challenge_is_named_and_takes_nothing_with_it(tmp_path, old, new, cause):
    challenges, [problem] = load_tour(pack_with(tmp_path, "bunny/lucky-fives", old, new))
    assert challenges == TOUR.challenges
    assert cause in problem
    assert "lucky-fives.toml" in problem
    assert check([tmp_path], Pack()).mistakes == [problem]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"old": "4, 7]", "new": "4, 8]"}, "ends with 7 new carrots, but three stars need 8"),
        ({"edit": lambda record: record["actions"].pop()}, "stops before the challenge is over"),
        ({"edit": lambda record: record.update(seed=-5)}, "the computer or the dice would play"),
        ({"edit": lambda record: record["actions"].append("fly")}, "“fly”"),
        ({"old": "farm/carrot", "new": "farm/parrot"}, "no picture called bunny/farm/parrot"),
    ],
)
def test_check_replays_the_solution(tmp_path, change, cause):
    pack_with(tmp_path, **change)
    [finding] = check([tmp_path], Pack()).findings()
    assert cause in finding


def test_check_names_half_a_challenge(tmp_path):
    (tmp_path / "challenges").mkdir()
    shutil.copy(EXAMPLE.with_suffix(".toml"), tmp_path / "challenges/a.toml")
    shutil.copy(EXAMPLE.with_suffix(".json"), tmp_path / "challenges/b.json")
    report = check([tmp_path], Pack())
    assert ["a.json, is missing" in text for text in report.mistakes] == [True]
    assert ["without b.toml" in text for text in report.warnings] == [True]


def test_the_command_lists_the_good_ones_and_names_the_others(tmp_path, capsys):
    pack_with(tmp_path, old="[2, 4, 7]", new="1")
    assert main(["challenges", "--json", "--pack", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert [entry["id"] for entry in json.loads(out)] == list(BY_ID)
    assert all(read_record(tmp_path / entry["solution"]).game == entry["game"] for entry in json.loads(out))
    assert "mine.toml" in err
    assert main(["challenges"]) == 0
    assert "Lucky Fives" in capsys.readouterr().out
