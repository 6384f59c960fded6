import json
from pathlib import Path
from random import Random

import pytest

from game.errors import BadInputError
from game.games.hoppers.words.refusals import refusal_sentence
from game.match.match import Match
from game.match.record import (
    MAX_ACTIONS,
    MAX_MEGABYTES,
    MAX_NESTING,
    RecordError,
    decode_record,
    encode_record,
    read_record,
)
from game.match.seats import Seat
from game.rules.hoppers.refusals import HoppersRefusal
from tests.match.tables import RECORDS, play_steps

SAMPLES = {game: Path(__file__).parent / f"saves/{game}-format-1.json" for game in ("hoppers", "bunny")}
PATH = Path("evening.json")


def changed(sample="hoppers", **changes):
    return json.dumps(json.loads(SAMPLES[sample].read_bytes()) | changes).encode()


def refusal_of(data):
    with pytest.raises(BadInputError, match=r"^evening\.json: ") as refused:
        decode_record(data, PATH)
    return refused.value.cause


@pytest.mark.parametrize(("game", "mode", "steps"), [("hoppers", "chaos", 41), ("bunny", "base", 152)])
def test_a_save_of_format_1_opens_and_plays_on(game, mode, steps):
    record = read_record(SAMPLES[game])
    assert (record.game, record.mode, record.seed, record.title) == (game, mode, 2024, "Sunday")
    assert [seat.name for seat in record.seats[::2]] == ["Zoë", "Даша"]
    assert [seat.bot for seat in record.seats] == [None, "hard", None]
    assert decode_record(encode_record(record), PATH) == record
    assert len(play_steps(Match(record), 5).steps) == steps + 5


def test_a_bare_record_opens_as_a_base_game_of_humans_with_default_names():
    hoppers, bunny = (read_record(RECORDS / f"{game}-2p-0.json") for game in ("hoppers", "bunny"))
    assert hoppers.seats == [Seat("Pip", "pip", None), Seat("Poppy", "poppy", None)]
    assert bunny.seats == [Seat("Icecream", "icecream", None), Seat("Chocolate", "chocolate", None)]
    assert (hoppers.mode, hoppers.boards, hoppers.seed) == ("base", [], 0)


def test_what_a_seat_leaves_out_is_filled_in():
    seats = [{"name": "\u200b"}, {"character": "pip", "name": " Al\x1b "}, {"bot": "easy"}]
    assert decode_record(changed(seats=seats), PATH).seats == [
        Seat("Poppy", "poppy", None),
        Seat("Al", "pip", None),
        Seat("Barley", "barley", "easy"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding):
    text = SAMPLES["bunny"].read_text("utf-8").replace("Даша", "Dasha")
    edited = "\r\n" + json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert decode_record(edited.encode(encoding), PATH) == decode_record(text.encode(), PATH)


def test_unknown_keys_are_ignored():
    assert decode_record(changed(comment="a close one"), PATH) == read_record(SAMPLES["hoppers"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a Harvest Table game"),
        (b'{"name": "left-pad"}', "not a Harvest Table game"),
        (changed()[:-40], "ends too soon"),
        (changed().replace(b":", b";", 1), "damaged"),
        (changed(format=4, setup=None), "format 4 by a newer"),
        (changed(format="1"), "“format” should be"),
        (changed(game="chess"), "no game called “chess”"),
        (changed(mode="turbo"), "no mode called “turbo”"),
        (changed(actions=[7]), "actions[0]"),
        (changed(setup={"players": 3}), "town"),
        (changed().replace(b'"players": 3', b'"players": 999999999999'), "2 to 6 players"),
        (changed(seats=[{}]), "3 players"),
        (changed(seats=[{"character": "fig"}] * 3), "Seat 1 cannot play as “fig”"),
        (changed("bunny", seats=[{"character": "fig"}, {}, {}]), "Seat 0 cannot play as “fig”"),
        (changed(actions=["fly \x1b[2Jaway"]), "Action 1, “fly [2Jaway”, is not an action"),
        (changed(actions=["pass"] * (MAX_ACTIONS + 1)), "more than 50,000 actions"),
        (changed(extra=json.loads("[" * MAX_NESTING + "]" * MAX_NESTING)), "nested"),
        (b'{"a":' * 200_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(data, cause):
    assert cause in refusal_of(data)


def test_an_illegal_action_gets_its_number_and_the_sentence_of_the_screen():
    starts = read_record(SAMPLES["hoppers"]).actions[:3]
    sentence = refusal_sentence(HoppersRefusal.MOVE_FIRST)
    assert (
        refusal_of(changed(actions=[*starts, "deliver"]))
        == f"Action 4, “deliver”, is not allowed. {sentence}"
    )


def test_a_huge_file_a_folder_and_a_missing_file_are_refused(tmp_path):
    huge = tmp_path / "huge.json"
    huge.write_bytes(changed().ljust(MAX_MEGABYTES * 2**20 + 1))
    for path, cause in [
        (huge, "larger than"),
        (tmp_path, "not a file"),
        (tmp_path / "gone", "cannot be read"),
    ]:
        with pytest.raises(RecordError, match=cause):
            read_record(path)


ODD_VALUES = [None, True, -1, 0, 1, 7, 10**30, 1.5, "", "x" * 999, "\ud800", "pip", "roll 9", [], [[]], {}]


def with_a_value_changed(data, random):
    document = node = json.loads(data)
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key] and random.random() < 0.85):
            break
        node = node[key]
    if random.random() < 0.2:
        del node[key]
    else:
        node[key] = random.choice(ODD_VALUES)
    return json.dumps(document).encode()


def with_bytes_changed(data, random):
    at = random.randrange(len(data))
    return data[:at] + random.randbytes(random.randrange(3)) + data[at + random.choice([0, 1, 1, 50, 9999]) :]


@pytest.mark.parametrize("damage", [with_a_value_changed, with_bytes_changed])
@pytest.mark.parametrize("game", SAMPLES)
def test_a_damaged_save_either_plays_on_or_is_refused_in_one_line(game, damage):
    random, sound = Random(0), SAMPLES[game].read_bytes()
    causes = []
    for _ in range(300):
        try:
            record = decode_record(damage(sound, random), PATH)
        except RecordError as error:
            causes.append(error.cause)
        else:
            assert decode_record(encode_record(record), PATH) == record
            play_steps(Match(record), 3, "random")
    assert 0 < len(causes) < 300
    assert all(cause.isprintable() and len(cause) < 300 for cause in causes)


@pytest.mark.parametrize(("game", "scores"), [("hoppers", [14, 16]), ("bunny", [4, 2])])
def test_a_save_of_format_3_opens_without_its_pack_and_is_written_the_same(game, scores):
    path = SAMPLES[game].with_name(f"{game}-format-3.json")
    match = Match(read_record(path))
    assert match.state.scores() == scores
    assert json.loads(encode_record(match.record())) == json.loads(path.read_bytes())
