import hashlib
import json
from datetime import date

import pytest

from game.cli import main
from game.match.autoplay import play_to_end
from game.match.daily import best_result, daily_saves, daily_value, daily_verdict
from game.match.match import Match
from game.match.record import read_record
from game.match.saves import Autosave, open_save
from game.studio.daily_game import daily_record, unfinished_daily
from tests.match.tables import new_match, play_steps

DAY = date(2027, 3, 1)


@pytest.mark.parametrize(("game", "digest"), [("hoppers", "569ffb3b025ecebf"), ("bunny", "aafed62b1771a8b6")])
def test_a_day_deals_what_it_always_has_whatever_the_pack(game, digest, tmp_path):
    """If this fails, two versions of the program would disagree about every day."""
    (tmp_path / "maps/house").mkdir(parents=True)
    (tmp_path / "maps/house/bunny.toml").write_text("[cards]\nchurch = { price = 1 }")
    (tmp_path / "maps/house/hoppers.toml").write_text("[tracks]\ncafe = [0, 9]")
    out = tmp_path / "day.json"
    assert main(["daily", game, "--date", "2027-03-01", "--out", str(out), "--pack", str(tmp_path)]) == 0
    assert hashlib.sha256(out.read_bytes()).hexdigest()[:16] == digest
    assert json.loads(out.read_bytes())["format"] == 1
    assert read_record(out) == daily_record(game, DAY) != daily_record(game, date(2027, 3, 2))


@pytest.mark.parametrize("text", ["2027-02-30", "tomorrow", "1/3/2027", "0000-01-01"])
def test_what_is_no_date_is_refused(text, capsys):
    assert main(["daily", "bunny", "--date", text]) == 2
    assert "expected a date" in capsys.readouterr().err


def test_a_days_game_stays_one_when_it_is_resumed_and_its_best_result_counts():
    Autosave().write(play_to_end(new_match("hoppers")))
    Autosave().write(play_steps(Match(daily_record("hoppers", DAY, "Ann")), 9))
    assert best_result(daily_saves("hoppers")[DAY]) is None
    match, autosave = open_save(unfinished_daily("hoppers", DAY))
    autosave.write(play_to_end(match))
    Autosave().write(worse := play_to_end(Match(daily_record("hoppers", DAY, "Ben")), "random"))
    assert (list(daily_saves("hoppers")), daily_saves("bunny")) == ([DAY], {})
    assert unfinished_daily("hoppers", DAY) is None
    assert best_result(daily_saves("hoppers")[DAY])[:3] == ("Ann", daily_value(match), match.daily.mark)
    assert daily_verdict(worse) == f"For the day’s star: {match.daily.mark + 1} points"
