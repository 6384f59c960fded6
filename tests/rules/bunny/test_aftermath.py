import pytest

from game.rules.bunny import events as told
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal as Why
from tests.rules.bunny.table import carrots_of, legal, play, refusal, roll, rolling, shopping

THREE = "macaron chocolate biscuit"


def harvested(families="macaron chocolate", *, built, piles=None, **position):
    """Just after a roll that harvests one seed from each built field."""
    state = rolling(families, built=built, piles={field: [3] for field in built} | (piles or {}), **position)
    roll(state, 3)
    return state


@pytest.mark.parametrize(
    ("cards", "stolen"), [("market", 1), ("supermarket", 2), ("market supermarket canning_factory", 5)]
)
def test_a_market_steals_one_and_a_supermarket_two_all_from_one_seat(cards, stolen):
    state = harvested(THREE, built={(0, 0): cards}, carrots=[0, 9, 9])
    play(state, "steal 2")
    assert (carrots_of(state), state.phase) == ([1 + stolen, 9, 9 - stolen], Phase.PURCHASE)


def test_the_trolley_steals_one_more_for_each_field_with_markets():
    state = harvested(
        THREE, built={(0, 0): "market market", (0, 1): "market"}, tools={0: "trolley"}, carrots=[0, 9, 9]
    )
    play(state, "steal 1", "steal 2")
    assert carrots_of(state) == [7, 6, 7]


def test_a_market_names_another_seat_with_carrots_and_nobody_goes_below_zero():
    state = harvested(THREE, built={(0, 0): "supermarket"}, carrots=[0, 0, 1])
    assert refusal(state, "steal 0") is Why.OWN_FARM
    assert refusal(state, "steal 1") is Why.NO_CARROTS_TO_TAKE
    play(state, "steal 2")
    assert carrots_of(state) == [2, 0, 0]


def test_a_market_is_not_asked_when_no_rival_has_carrots():
    assert harvested(built={(0, 0): "market"}, carrots=[0, 0]).phase is Phase.PURCHASE


def test_markets_on_one_roll_act_clockwise_from_the_roller_and_before_greenhouses():
    built = {(0, 0): "market", (1, 0): "greenhouse", (1, 2): "market", (2, 0): "market", (2, 1): "market"}
    state = harvested(THREE, built=built, roller=1)
    thefts = play(state, "steal 0", "steal 1", "steal 1", "steal 2")
    assert [(theft.seat, theft.field) for theft in thefts] == [(1, 2), (2, 0), (2, 1), (0, 0)]
    assert state.phase is Phase.REFILL


@pytest.mark.parametrize(("cards", "seeds"), [("greenhouse", 1), ("big_greenhouse", 2)])
def test_a_greenhouse_refills_one_seed_and_a_big_one_two_not_harvested_again(cards, seeds):
    state = harvested(built={(1, 0): cards})
    play(state, *["draw 3"] * seeds)
    assert (state.farms[1].piles[0], state.phase, state.player) == ((3,) * seeds, Phase.PURCHASE, 0)


def test_biscuit_takes_a_rivals_top_seeds_in_order_and_the_deck_gives_the_rest():
    state = harvested(
        "macaron biscuit", built={(1, 0): "greenhouse big_greenhouse"}, piles={(0, 1): [2, 5, 6]}
    )
    assert (state.player, legal(state)) == (1, ["take 1 0.1", "take 2 0.1", "take none"])
    assert refusal(state, "take 3 0.1") is Why.TAKE_ONE_OR_TWO
    play(state, "take 2 0.1", "draw 8")
    assert (state.farms[0].piles[1], state.farms[1].piles[0], state.phase) == (
        (2,),
        (5, 6, 8),
        Phase.PURCHASE,
    )


def test_biscuit_takes_no_more_than_the_refill():
    state = harvested("biscuit macaron", built={(0, 0): "greenhouse"}, piles={(1, 1): [5, 6]})
    assert refusal(state, "take 2 1.1") is Why.MORE_THAN_THE_REFILL


def test_biscuit_takes_once_a_roll_and_take_none_does_not_use_that_up():
    state = harvested(
        "biscuit macaron", built={(0, field): "greenhouse" for field in range(3)}, piles={(1, 1): [5, 6]}
    )
    play(state, "take none", "draw 2", "take 1 1.1", "draw 8")
    assert state.farms[0].piles == [(2,), (6,), (8,)]


def test_biscuit_is_not_asked_when_the_other_farms_are_bare():
    assert harvested("biscuit macaron", built={(0, 0): "greenhouse"}).phase is Phase.REFILL


def test_the_discards_become_the_deck_only_when_a_draw_finds_it_empty():
    state = shopping()
    state.deck.stock = [0, 0, 1, 0, 0, 0, 0, 0, 0]
    state.deck.discard([5] * 4)
    assert play(state, "done") == [told.TurnEnded(0, 6)]
    assert play(state, "draw 2") == [told.SeedDrawn(0, 2), told.DeckReshuffled(4)]
    assert legal(state) == ["draw 5"]


def test_in_a_shortage_each_seat_discards_its_tallest_field_unpaid_the_lowest_of_equals():
    state = shopping(THREE, piles={(0, 0): [1], (0, 2): [2, 3], (1, 1): [5], (1, 2): [6]})
    state.deck.stock = [0] * 9
    assert play(state, "done")[1:] == [
        told.SeedShortage(),
        told.FieldCleared(0, 2, (2, 3)),
        told.FieldCleared(1, 1, (5,)),
        told.DeckReshuffled(3),
    ]
    assert (legal(state), carrots_of(state)) == (["draw 2", "draw 3", "draw 5"], [2, 2, 2])


def test_a_shortage_during_a_refill_may_clear_that_very_field_and_the_refill_goes_on():
    state = harvested(built={(0, 0): "big_greenhouse"}, piles={(1, 0): [5, 6]})
    state.deck.stock, state.deck.discards = [0, 0, 1, 0, 0, 0, 0, 0, 0], [0] * 9
    assert told.FieldCleared(0, 0, (2,)) in play(state, "draw 2")
    play(state, "draw 6")
    assert (state.farms[0].piles[0], state.farms[1].piles[0], state.phase) == ((6,), (), Phase.PURCHASE)
