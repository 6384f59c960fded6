import msgspec
import pytest

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.bunny.house_numbers import load_bunny_numbers
from game.rules.bunny.cards import ODDS, Card, CardNumbers, Family
from game.rules.bunny.events import FieldDealt
from game.rules.bunny.phase import Phase
from game.rules.bunny.setup import BunnySetup
from game.rules.interface import NotationError, UnplayableSetupError
from tests.rules.bunny.table import CARDS, legal, play, setup_of

DEAL = [f"draw {seed}" for seed in (1, 2, 3, 4, 5, 6, 7, 8, 1, 2)]


def test_two_dice_give_the_rulebooks_odds():
    assert list(ODDS.items()) == list(enumerate([1, 2, 5, 6, 8, 6, 5, 2, 1]))


def test_each_seat_is_dealt_three_fields_face_up_and_two_face_down():
    state = setup_of().start()
    events = play(state, *DEAL)
    assert state.trace_details() == {"carrots": [2, 2], "fields": [[[1], [2], [3]], [[6], [7], [8]]]}
    assert events[2:5] == [FieldDealt(0, 2, 3), FieldDealt(0, 3, None), FieldDealt(0, 4, None)]
    assert legal(state) == ["place 0", "place 1", "place 2"]


@pytest.mark.parametrize(
    ("families", "card"),
    [
        ("icecream macaron", Card.FARMHOUSE),
        ("chocolate macaron", Card.MARKET),
        ("biscuit macaron", Card.GREENHOUSE),
        ("macaron biscuit", Card.WAREHOUSE),
    ],
)
def test_a_familys_free_building_comes_from_the_supply_and_scores(families, card):
    state = setup_of(families).start()
    play(state, *DEAL, "place 1")
    assert state.farms[0].buildings[1].cards == (card,)
    assert (state.supply[card], state.scores(), state.farms[0].carrots) == (3, [1, 0], 2)


def test_macaron_draws_six_seeds_from_the_first_hand_on():
    state = setup_of("macaron biscuit").start()
    play(state, *DEAL, "place 0", "place 0", *["draw 3"] * 6, *["draw 5"] * 5)
    assert [farm.hand for farm in state.farms] == [(3,) * 6, (5,) * 5]
    assert (state.phase, state.player, state.round) == (Phase.SOW, 0, 1)


def test_a_draw_is_weighted_by_what_the_deck_holds():
    state = setup_of().start()
    play(state, *["draw 1"] * 10, "place 0", "place 0", "draw 2")
    assert legal(state)[0] == "draw 2"
    assert list(state.chance_weights()) == [9, 10, 10, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (setup_of("macaron"), "2 to 4 players"),
        (BunnySetup(3, (Family.MACARON, Family.BISCUIT), CARDS), "as many families"),
        (setup_of("macaron macaron"), "more than one seat"),
        (BunnySetup(2, (Family.MACARON, Family.BISCUIT), {}), "warehouse has no price"),
        (setup_of(church=CardNumbers(-1, 4, 3)), "church: price"),
        (setup_of(market=CardNumbers(4, 1, 0)), "no copy of market"),
    ],
)
def test_an_unplayable_setup_is_refused_with_its_cause(setup, cause):
    with pytest.raises(UnplayableSetupError, match=cause):
        setup.start()


def test_card_points_plus_two_a_seat_must_exceed_fifteen_a_seat():
    worthless = {card.value: CardNumbers(1, 0, 1) for card in Card}
    assert setup_of(**worthless | {"church": CardNumbers(1, 1, 27)}).start().players == 2
    with pytest.raises(UnplayableSetupError, match="worth 30 points"):
        setup_of(**worthless | {"church": CardNumbers(1, 1, 26)}).start()


def test_a_setup_is_written_as_in_a_record():
    written = msgspec.json.decode(msgspec.json.encode(setup_of()))
    assert written["families"] == ["macaron", "chocolate"]
    assert written["cards"]["seed_bag"] == {"price": 4, "points": 1, "copies": 1}
    assert msgspec.convert(written, BunnySetup) == setup_of()


@pytest.mark.parametrize(
    "text", ["", "sow 3", "sow 3 0,1", "draw 07", "draw -1", "draw ٣", "buy cow", "done\n"]
)
def test_other_text_is_no_action(text):
    with pytest.raises(NotationError):
        setup_of().start().parse(text)


def pack_with(folder, text):
    (folder / "maps/house").mkdir(parents=True)
    (folder / "maps/house/bunny.toml").write_text(text)
    return Pack(folder)


def test_the_house_numbers_keep_the_printed_points_and_seat_four():
    cards = load_bunny_numbers(Pack()).cards
    assert [cards[card].points for card in Card if not card.is_tool] == [1, 2, 1, 2, 1, 2, 1, 2, 3, 4]
    assert BunnySetup(4, tuple(Family), cards).start().players == 4


def test_a_pack_lists_only_the_numbers_it_changes(tmp_path):
    house = load_bunny_numbers(Pack()).cards
    cheap_church = msgspec.structs.replace(house[Card.CHURCH], price=1)
    changed = load_bunny_numbers(pack_with(tmp_path, "[cards]\nchurch = { price = 1 }")).cards
    assert changed == house | {Card.CHURCH: cheap_church}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("church = { price = -1 }", "cards.church.price"),
        ('church = { price = "dear" }', "cards.church.price"),
        ("church = { prise = 1 }", "cards.church: “prise”.*mean “price”"),
        ("chapel = { price = 1 }", "chapel"),
    ],
)
def test_a_bad_house_number_names_its_file_and_place(tmp_path, line, cause):
    with pytest.raises(BadInputError, match=f"bunny.toml.*{cause}"):
        load_bunny_numbers(pack_with(tmp_path, f"[cards]\n{line}"))
