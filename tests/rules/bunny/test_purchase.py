import pytest

from game.rules.bunny import events as told
from game.rules.bunny.cards import Card, CardNumbers
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal as Why
from tests.rules.bunny.table import carrots_of, legal, play, refusal, shopping

RICH = [30, 2]


def test_a_second_building_costs_double_and_ends_the_purchase():
    state = shopping(carrots=RICH)
    play(state, "build farmhouse 0")
    assert (state.price(Card.BIG_FARMHOUSE), state.field_price()) == (16, 3)
    assert refusal(state, "expand") is refusal(state, "buy tractor") is Why.ONLY_ANOTHER_BUILDING
    play(state, "build big_farmhouse 0")
    assert (carrots_of(state), state.scores(), state.phase) == ([10, 2], [3, 0], Phase.DRAW)
    assert state.price(Card.BIG_FARMHOUSE) == 8


def test_a_seat_is_asked_again_after_a_first_building_even_with_nothing_left():
    state = shopping(carrots=[3, 2])
    play(state, "build warehouse 0")
    assert legal(state) == ["done"]


def test_fields_cost_three_then_six_score_a_point_and_turn_up_their_seeds():
    state = shopping(carrots=RICH)
    assert play(state, "expand") == [told.FieldBought(0, 3, 7, 3, 1)]
    assert legal(state) == ["done", "expand"]
    play(state, "expand")
    assert (state.farms[0].piles[3:], carrots_of(state), state.scores()) == ([(7,), (8,)], [21, 2], [2, 0])


def test_a_tool_scores_and_ends_the_purchase():
    state = shopping(carrots=RICH)
    play(state, "buy tractor")
    assert (carrots_of(state), state.scores(), state.phase) == ([26, 2], [1, 0], Phase.DRAW)


@pytest.mark.parametrize(
    ("position", "text", "why"),
    [
        ({"carrots": [11, 2]}, "build church 0", Why.TOO_FEW_CARROTS),
        ({"carrots": [2, 2]}, "expand", Why.TOO_FEW_CARROTS),
        ({}, "build church 3", Why.FIELD_NOT_ACTIVE),
        ({}, "build tractor 0", Why.NOT_A_BUILDING),
        ({}, "buy church", Why.NOT_A_TOOL),
        ({}, "build market 0 from 1", Why.ONLY_CHOCOLATE),
        ({"built": {(1, 0): "church church church"}}, "build church 0", Why.SOLD_OUT),
        ({"tools": {1: "tractor"}}, "buy tractor", Why.SOLD_OUT),
        ({"tools": {0: "tractor"}, "tractor": CardNumbers(4, 1, 2)}, "buy tractor", Why.TOOL_ALREADY_OWNED),
        ({"piles": {(0, 4): []}}, "expand", Why.NO_FIELD_LEFT),
    ],
)
def test_a_refused_purchase_says_why(position, text, why):
    state = shopping(**{"carrots": RICH} | position)
    assert refusal(state, text) is why
    assert text not in legal(state)


def test_another_type_sends_the_old_buildings_back_with_their_points_but_a_canning_factory_stays():
    state = shopping(carrots=RICH, built={(0, 0): "market canning_factory supermarket"})
    lost = told.BuildingsDemolished(0, 0, (Card.MARKET, Card.SUPERMARKET), 3)
    assert state.demolition(Card.FARMHOUSE, 0) == lost
    assert play(state, "build farmhouse 0")[0] == lost
    assert state.farms[0].buildings[0].cards == (Card.CANNING_FACTORY, Card.FARMHOUSE)
    assert (state.scores(), state.supply[Card.MARKET], state.supply[Card.SUPERMARKET]) == ([4, 0], 4, 3)


@pytest.mark.parametrize("card", [Card.SUPERMARKET, Card.CANNING_FACTORY])
def test_the_same_type_or_a_canning_factory_demolishes_nothing(card):
    assert shopping(built={(0, 0): "market"}).demolition(card, 0) is None


def test_chocolate_makes_a_rival_pay_one_carrot_of_a_market_on_either_build():
    state = shopping("chocolate macaron", carrots=[7 + 7, 2])
    play(state, "build supermarket 0 from 1")
    assert refusal(state, "build market 0") is Why.TOO_FEW_CARROTS
    play(state, "build market 0 from 1")
    assert carrots_of(state) == [0, 0]


def test_chocolates_payer_must_have_a_carrot_and_pays_only_for_markets():
    state = shopping("chocolate macaron biscuit", carrots=[9, 0, 1])
    assert refusal(state, "build market 0 from 1") is Why.NO_CARROTS_TO_TAKE
    assert refusal(state, "build farmhouse 0 from 2") is Why.ONLY_FOR_MARKETS


def test_nobody_pays_toward_a_free_market():
    state = shopping("chocolate macaron", market=CardNumbers(0, 1, 4))
    assert refusal(state, "build market 0 from 1") is Why.NOTHING_TO_PAY
    assert "build market 0 from 1" not in legal(state)


@pytest.mark.parametrize(("families", "hand"), [("chocolate macaron", 6), ("macaron chocolate", 7)])
def test_the_seed_bag_adds_a_seed_to_the_very_next_hand(families, hand):
    state = shopping(families, carrots=RICH)
    play(state, "buy seed_bag", *["draw 2"] * hand)
    assert (len(state.farms[0].hand), state.phase, state.player) == (hand, Phase.SOW, 1)


def test_the_scarecrow_pays_a_carrot_a_farmhouse_card_but_none_for_a_canning_factory():
    built = {(0, 0): "farmhouse big_farmhouse canning_factory", (0, 1): "farmhouse", (1, 0): "farmhouse"}
    state = shopping(carrots=[4, 2], built=built)
    play(state, "buy scarecrow")
    assert carrots_of(state) == [3, 2]
    assert state.score_sources()[0] == {"buildings": 7, "tools": 1, "fields": 0}


@pytest.mark.parametrize("text", ["build warehouse 0", "expand", "buy trolley"])
def test_sixteen_points_win_at_once_by_a_building_a_field_or_a_tool(text):
    state = shopping(carrots=RICH, score=15)
    assert play(state, text)[-1] == told.GameWon(0, 16)
    assert (state.winner, state.player, legal(state)) == (0, None, [])
    assert refusal(state, "done") is Why.GAME_OVER


def test_a_rebuild_wins_only_on_what_stands_afterwards():
    state = shopping(carrots=RICH, built={(0, 0): "supermarket"}, score=11)
    play(state, "build church 0")
    assert (state.scores(), state.winner) == ([15, 0], None)
