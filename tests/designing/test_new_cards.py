import json
from pathlib import Path

import pytest

from game.assets.pack import Pack
from game.games.bunny.words.hints import hint_sentence
from game.games.bunny.words.log import log_line
from game.games.bunny.words.names import card_text
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import RecordError, decode_record, encode_record
from game.rules.bunny import events as told
from game.rules.bunny.cards import Card
from game.rules.bunny.farm import buildings_of
from game.rules.bunny.phase import Phase
from game.studio.catalogue import catalogue
from game.studio.game_code import code_of, record_of
from game.studio.new_game import new_record, seat_characters
from game.studio.simulation.plan import Plan
from game.studio.simulation.report.page import report_html
from game.studio.simulation.run import simulate
from tests.designing.packs import CARDS, pack_with


@pytest.fixture
def pack(tmp_path):
    return pack_with(tmp_path, bunny=CARDS)


def record_for(pack, bots=("normal", "easy"), **options):
    return new_record(pack, "bunny", seat_characters(["icecream", "macaron"], bots), "base", 3, **options)


def shopping(pack, carrots=30):
    state = record_for(pack).setup.start()
    while state.phase is not Phase.PURCHASE:
        state.apply(state.legal_actions()[0])
    state.farms[0].carrots = carrots
    return state


def test_a_building_does_all_that_it_combines_under_its_own_name(pack):
    state = shopping(pack)
    state.apply(state.parse("build windmill 1"))
    farm = state.farms[0]
    farm.piles = [(), (7, 7), ()]
    crop = state.crop(7)
    assert (crop.carrots[0], farm.theft(1), farm.buildings[1].refill) == (2 + 3, 1, 1)
    assert log_line(crop.events[1], ["Ann", "Ben"]) == "The Windmill gives Ann 3 more carrots."


def test_a_new_building_stacks_is_copied_and_is_torn_down_by_its_type(pack):
    windmill, wall, _ = record_for(pack).setup.new_cards
    site = buildings_of((Card.FARMHOUSE, windmill, wall, Card.CANNING_FACTORY))
    assert (site.bonus, site.refill, site.church) == (2 + 3 + 3, 2, True)
    assert site.plus(Card.MARKET).cards == (wall, Card.CANNING_FACTORY, Card.MARKET)
    assert card_text(wall) == "The Giant Bunny leaves this field’s seeds alone. It fits beside any building."


def test_a_tool_does_all_that_it_combines(pack):
    state = shopping(pack)
    buy = state.parse("buy barrow")
    assert told.ScarecrowPaid(0, 3, buy.card) in state.apply(buy)
    farm = state.farms[0]
    farm.buildings[1] = buildings_of((Card.GREENHOUSE,))
    assert (farm.hand_size(), farm.fertilizer_bonus(1), farm.has_third_die()) == (7, 2, True)


@pytest.mark.parametrize("level", ["normal", "hard", "level10"])
@pytest.mark.parametrize(("effects", "bought"), [("bonus = 9", True), ("", False)])
def test_a_bot_buys_a_card_only_if_it_is_worth_its_price(tmp_path, level, effects, bought):
    card = f'[new_cards.mill]\nkind="anywhere"\nprice=4\npoints=0\ncopies=1\neffects={{{effects}}}'
    state = shopping(pack_with(tmp_path, bunny=card), carrots=4)
    assert ("mill" in str(GAMES["bunny"].choose(state, level, 1))) is bought


def test_a_hint_explains_a_new_card(pack):
    state = shopping(pack)
    assert "Windmill" in hint_sentence(state, state.parse("build windmill 0"), ["Ann", "Ben"])
    assert "Draw 2 more seeds" in hint_sentence(state, state.parse("buy barrow"), ["Ann", "Ben"])


def test_a_record_holds_its_cards_and_replays_without_the_pack(pack):
    match = play_to_end(Match(record_for(pack, goal=12)))
    data = encode_record(match.record())
    assert json.loads(data)["format"] == 3
    assert {"windmill", "wall", "barrow"} & set(" ".join(match.record().actions).split())
    assert Match(decode_record(data, Path("game.json"))).state.scores() == match.state.scores()
    with pytest.raises(RecordError, match="cannot be a new card’s id"):
        decode_record(data.replace(b'"id":"wall"', b'"id":"church"'), Path("game.json"))
    assert b"new_cards" not in encode_record(record_for(Pack()))


def test_a_code_sets_the_same_shop_again(pack):
    record = record_for(pack)
    assert record_of(code_of(record, pack), pack).setup == record.setup


def test_the_gallery_lists_a_new_picture_and_a_placeholder_serves_until_it_is_painted(pack):
    assert "art/bunny/cards/windmill" in [asset.name for asset in catalogue(pack)]
    assert pack.picture("bunny/cards/windmill").name == "new_card.svg"


def test_a_report_counts_a_new_card_and_keeps_its_name_as_text(pack):
    page = report_html(pack, simulate(pack, Plan("bunny", ("easy", "easy"), 2, options={"goal": 6}), jobs=0))
    assert "Old {Wall} &lt;b&gt;" in page
