import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.errors import BadInputError
from game.match.record import read_record
from game.studio.game_code import ALPHABET, code_of, record_of
from game.studio.new_game import new_record, seat_characters
from tests.match.tables import RECORDS

PACK = Pack()
FROGS = seat_characters(
    ["misty", "pip", "fig", "clover", "poppy", "barley"], [None, "hard", None, "level10", "easy", "random"]
)
BUNNIES = seat_characters(["macaron", "biscuit"], [None, "normal"])
CODE = "CR2BA-SN166-9YYFF-GP5F5-4"


@pytest.mark.parametrize(
    ("game", "seats", "mode", "seed", "options"),
    [
        ("hoppers", FROGS, "chaos", -(2**63), {"days": 1, "head_start": (99, 0, 3, 0, 0, 1)}),
        ("hoppers", FROGS[:2], "base", 0, {}),
        ("bunny", BUNNIES, "base", 2**48, {"goal": 30, "open_hands": True, "head_start": (0, 4)}),
    ],
)
def test_a_code_sets_the_same_table(game, seats, mode, seed, options):
    record = new_record(PACK, game, seats, mode, seed, **options)
    named = replace(record, seats=[replace(seat, name="Ann") for seat in seats])
    assert record_of(code_of(named, PACK), PACK) == record


def test_a_code_keeps_its_meaning_however_it_is_typed():
    """If this fails, codes that people have shared no longer work."""
    record = record_of(CODE, PACK)
    assert (record.seats, record.mode, record.seed) == (FROGS[:3], "tadpole", 123456789)
    assert record.boards == ["quayside", "fernside", "old_kiln", "mill_row"]
    assert code_of(record, PACK) == CODE
    sloppy = f" {CODE.lower().replace('-', ' – ').replace('0', 'o').replace('1', 'l')}.\n"
    assert record_of(sloppy, PACK) == record


def test_every_slip_of_one_sign_is_refused_as_a_slip():
    code = CODE.replace("-", "")
    slips = {code[:at] + sign + code[at + 1 :] for at in range(len(code)) for sign in ALPHABET}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(BadInputError, match="not quite right"):
            record_of(slip, PACK)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "Type the"), ("ABÜ", "“Ü”"), ("7", "newer"), ("Z" * 999, "code")]
)
def test_what_is_no_code_is_refused(text, cause):
    with pytest.raises(BadInputError, match=cause):
        record_of(text, PACK)


def test_another_packs_game_needs_that_pack(tmp_path):
    (tmp_path / "maps/house").mkdir(parents=True)
    (tmp_path / "maps/house/bunny.toml").write_text("[cards]\nchurch = { price = 11 }")
    cheap = Pack(tmp_path)
    theirs, usual = (new_record(pack, "bunny", BUNNIES, "base", 5) for pack in (cheap, PACK))
    assert record_of(code_of(theirs, cheap), cheap) == theirs
    assert record_of(code_of(usual, cheap), cheap) == usual
    with pytest.raises(BadInputError, match="other maps or numbers"):
        record_of(code_of(theirs, cheap), PACK)
    assert code_of(theirs, PACK) is None
    assert code_of(read_record(RECORDS / "hoppers-2p-0.json"), PACK) is None
