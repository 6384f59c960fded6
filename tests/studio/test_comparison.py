import json
import shutil
from random import Random

import pytest

from game.assets.pack import Pack, default_folder
from game.cli import main
from game.studio.pack_changes import pack_changes
from game.studio.simulation.comparison import compare
from game.studio.simulation.intervals import mean_of, paired_difference
from game.studio.simulation.plan import Plan

WINDMILL = '[new_cards.mill]\nname = "<b>{Mill}"\nkind = "market"\nprice = 3\npoints = 2\ncopies = 3\n'


def pack_with(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            (folder / name).write_text(content)
        else:
            shutil.copy(default_folder() / content[0], folder / name)
    return Pack(folder)


def test_with_every_game_on_both_sides_it_is_the_mean_of_the_differences():
    before, after = [10, 50, 30, 90], [11, 52, 30, 93]
    assert paired_difference(before, after) == mean_of([1, 2, 0, 3])


def test_the_interval_covers_the_truth_19_times_in_20_when_games_are_missing():
    random, covered = Random(0), 0
    for _ in range(400):
        luck = [random.gauss(0, 1) for _ in range(80)]
        before, after = (
            [each + shift + random.gauss(0, 1) if random.random() < 0.7 else None for each in luck]
            for shift in (0, 0.5)
        )
        change = paired_difference(before, after)
        covered += change.low <= 0.5 <= change.high
    assert 0.92 <= covered / 400 <= 0.98


def test_changes_are_those_of_one_game_and_untouched_copies_are_none(tmp_path):
    pack = pack_with(
        tmp_path,
        {
            "maps/house/bunny.toml": "[cards]\nchurch = { price = 7, points = 4 }\n" + WINDMILL,
            "maps/dock.tmx": ["maps/quayside.tmx"],
            "maps/fernside.tmx": ["maps/fernside.tmx"],
            "maps/old_kiln.tmx": "<half saved",
            "art/names.toml": '[cards]\nchurch = "Chapel"',
            "art/bunny/cards/church.svg": ["art/bunny/cards/market.svg"],
            "art/bunny/cards/church.svg.fit.toml": "mirror = true",
            "art/bunny/cards/market.svg": ["art/bunny/cards/market.svg"],
        },
    )
    bunny, hoppers = (pack_changes(Pack(), pack, game) for game in ("bunny", "hoppers"))
    assert [(each.kind, each.name) for each in bunny] == [
        ("numbers", "cards.church.price"),
        ("numbers", "new_cards.mill"),
        ("names", "cards.church"),
        ("pictures", "bunny/cards/church"),
    ]
    assert (bunny[0].before, bunny[0].after, bunny[1].before) == (12, 7, None)
    assert [(each.name, each.before) for each in hoppers if each.kind != "names"] == [("dock", None)]


@pytest.mark.parametrize(("games", "verdict"), [(30, "clear"), (3, "too_few")])
def test_a_richer_track_changes_its_points_and_nothing_that_random_bots_do(tmp_path, games, verdict):
    pack = pack_with(tmp_path, {"maps/house/hoppers.toml": "[tracks]\nbakery = [0, 50]"})
    comparison = compare(Pack(), pack, Plan("hoppers", ("random",) * 2, games), 0)
    by_id = {each.id: each for each in comparison.differences}
    assert (by_id["shops"].verdict, by_id["turns"].verdict, by_id["tips"].verdict) == (
        verdict,
        "same",
        "same",
    )
    assert by_id["shops"].change.mean == pytest.approx(by_id["shops"].after - by_id["shops"].before, abs=1e-3)


def test_a_stopped_comparison_has_no_figures():
    assert compare(Pack(), Pack(), Plan("hoppers", ("random",) * 2, 5), 0, cancelled=lambda: True) is None


def test_the_command_gives_json_text_and_a_report_in_which_names_stay_text(tmp_path, capsys):
    pack_with(tmp_path / "old", {"maps/house/bunny.toml": WINDMILL})
    command = ["simulate", "bunny", "--seats", "random,easy", "--games", "2", "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    alone = json.loads(capsys.readouterr().out)
    report = tmp_path / "report.html"
    german_report = "--report", str(report), "--language", "de"
    assert main([*command, "--json", "--against", str(tmp_path / "old"), *german_report]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["packs"] == ["old", "Default"]
    assert found["after"]["purchases"] == alone["purchases"]
    (mill,) = (each for each in found["differences"] if each["id"] == "mill")
    assert list(mill) == ["group", "id", "before", "after", "change", "verdict"]
    assert (mill["after"], mill["change"], mill["verdict"]) == (None, None, "one_sided")
    assert "&lt;b&gt;{Mill}" in report.read_text("utf-8")
    assert main([*command, "--against", "--language", "en"]) == 0
    assert "exactly the same with both packs" in capsys.readouterr().out
