import json
import pickle
from pathlib import Path

import pytest

from game.album.people import People
from game.assets.pack import Pack
from game.assets.theme import NEWCOMER, load_theme
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import RecordError, decode_record, encode_record
from game.scenes.setup.lineup import Lineup
from game.studio.game_code import code_of, record_of
from game.studio.new_game import new_record, open_box, seat_characters
from game.studio.simulation.plan import Plan
from game.studio.simulation.run import simulate
from game.studio.simulation.summary import summarise
from tests.designing.packs import COURIERS, pack_with

ZOE = "Dr. Zoë"


@pytest.fixture
def pack(tmp_path):
    return pack_with(tmp_path, hoppers=COURIERS)


def record_for(pack, mode):
    return new_record(pack, "hoppers", seat_characters([ZOE, "fig", "misty"], ["easy"] * 3), mode, 5)


@pytest.mark.parametrize(("mode", "ability"), [("chaos", "toss"), ("strategic", "charmer")])
def test_a_new_courier_shares_an_ability_and_replays_without_the_pack(pack, mode, ability):
    match = play_to_end(Match(record_for(pack, mode)))
    data = encode_record(match.record())
    again = Match(decode_record(data, Path("game.json")))
    assert (json.loads(data)["format"], again.setup.abilities[0].id) == (3, ability)
    assert (again.seats, again.state.scores()) == (match.seats, match.state.scores())
    with pytest.raises(RecordError, match="cannot play as"):
        decode_record(data.replace(b'"format":3', b'"format":2'), Path("game.json"))


def test_they_have_their_colour_or_without_the_pack_a_spare_one(pack):
    assert [load_theme(each).colour(ZOE) for each in (pack, Pack())] == ["#123456", NEWCOMER]


def test_one_picture_stands_in_for_every_pose_and_the_portrait(pack):
    art = [GAMES["hoppers"].character_art(ZOE, pose) for pose in ("ride_2", "portrait", "vegetable")]
    assert [pack.picture(name).parent.name for name in art] == ["newcomer"] * 3
    (pack.own.root / "art/hoppers/couriers").mkdir(parents=True)
    (pack.own.root / "art/hoppers/couriers/dr_zoë.png").touch()
    pack.rescan()
    assert [pack.picture(name).name for name in art] == ["dr_zoë.png", "dr_zoë.png", "vegetable.svg"]


def test_set_up_offers_them_only_while_the_pack_is_in_use(pack):
    lineup = Lineup("hoppers", None, pack)
    assert ZOE in lineup.characters_for(lineup.players[0])
    lineup.choose(lineup.players[0], ZOE)
    lineup.use_pack(Pack())
    assert lineup.players[0].character == "pip"


def test_a_code_and_a_simulation_seat_them(pack):
    record = record_for(pack, "chaos")
    assert record_of(code_of(record, pack), pack) == record
    results = simulate(pack, Plan("hoppers", ("random",) * 3, 7, options={"days": 1}), jobs=0)
    assert summarise(results).by_character[ZOE].games == 3


def test_playing_under_their_name_makes_no_profile():
    people = People()
    people.welcome(ZOE, ZOE)
    assert not people.everybody


def test_the_box_can_be_sent_to_a_worker(pack):
    assert pickle.loads(pickle.dumps(open_box(pack, "hoppers"))).characters[-1] == ZOE
