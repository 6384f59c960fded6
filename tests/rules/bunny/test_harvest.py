import pytest

from game.rules.bunny import events as told
from game.rules.bunny.actions import Partner
from game.rules.bunny.cards import Card
from game.rules.bunny.phase import Phase
from game.rules.bunny.refusals import BunnyRefusal as Why
from tests.rules.bunny.table import carrots_of, legal, play, refusal, roll, rolling

THREE = "macaron chocolate biscuit"


def test_every_field_with_the_total_on_top_pays_its_owner_a_carrot_a_seed():
    state = rolling(piles={(0, 0): [1, 2, 3], (0, 1): [3, 5], (0, 2): [3], (1, 0): [6, 3]})
    roll(state, 3)
    assert carrots_of(state) == [6, 4]
    assert state.trace_details()["fields"] == [[[], [3, 5], []], [[], [], []]]
    assert sum(state.deck.discards) == 6


def test_together_everyone_rolls_from_seat_zero_and_the_roller_adds_another_seats_die():
    state = rolling(THREE, roller=1)
    events = play(state, "harvest together", "roll 0", "roll 1", "roll 4")
    assert [event.seat for event in events[1:]] == [0, 1, 2]
    assert legal(state) == ["partner 0", "partner 2"]
    assert refusal(state, "partner 1") is Why.OWN_PARTNER
    assert play(state, "partner 2") == [told.TotalSettled(1, 5, (1, 2), 2, False)]


def test_a_partner_gets_half_the_seed_carrots_of_all_fields_rounded_down_and_no_bonus():
    state = rolling(piles={(0, 0): [3], (0, 1): [1, 1, 3], (0, 2): [3]}, built={(0, 0): "farmhouse"})
    play(state, "harvest together", "roll 1", "roll 2")
    assert state.crop_after(Partner(1)).carrots == [5, 2]
    assert carrots_of(state) == [2, 2]
    assert play(state, "partner 1")[1:] == [
        told.FieldHarvested(0, 0, (3,)),
        told.BonusPaid(0, 0, Card.FARMHOUSE, 2),
        told.FieldHarvested(0, 1, (1, 1, 3)),
        told.FieldHarvested(0, 2, (3,)),
        told.HarvestShared(0, 1, 2),
    ]
    assert carrots_of(state) == [7, 4]


def test_the_giant_bunny_eats_every_field_with_a_four_and_no_building_acts():
    built = {(0, 0): "farmhouse", (0, 1): "greenhouse", (1, 0): "market"}
    state = rolling(piles={field: [1, 4] for field in built}, built=built)
    roll(state, 4)
    assert state.trace_details() == {"carrots": [2, 2], "fields": [[[], [], []], [[], [], []]]}
    assert state.phase is Phase.PURCHASE


def test_a_church_keeps_its_seeds_from_the_giant_bunny_unharvested():
    state = rolling(piles={(0, 0): [1, 4]}, built={(0, 0): "church"})
    assert roll(state, 4)[-1] == told.FieldSaved(0, 0)
    assert (state.farms[0].piles[0], carrots_of(state)) == ((1, 4), [2, 2])


def test_a_churchs_field_is_harvested_on_any_other_number():
    state = rolling(piles={(0, 0): [1, 5]}, built={(0, 0): "church"})
    roll(state, 5)
    assert carrots_of(state) == [4, 2]


@pytest.mark.parametrize(("total", "carrots"), [(4, [3, 4]), (6, [2, 2])])
def test_icecream_moves_the_giant_bunny_for_every_farm(total, carrots):
    state = rolling("icecream macaron", piles={(0, 0): [total], (1, 0): [1, total]})
    play(state, "bunny 6")
    roll(state, total)
    assert (carrots_of(state), state.farms[1].piles[0]) == (carrots, ())


def test_the_giant_bunny_is_back_on_four_after_icecreams_turn():
    state = rolling("icecream macaron")
    play(state, "bunny 6")
    roll(state, 0)
    play(state, "done", *["draw 2"] * 5, "sow 1 0.0")
    assert (state.giant_bunny, state.phase) == (4, Phase.HARVEST)


@pytest.mark.parametrize(
    ("cards", "bonus"),
    [
        ("farmhouse", 2),
        ("big_farmhouse", 4),
        ("farmhouse big_farmhouse", 6),
    ],
)
def test_a_farmhouse_pays_two_more_and_a_big_one_four_on_anyones_roll(cards, bonus):
    state = rolling(piles={(1, 0): [3]}, built={(1, 0): cards})
    roll(state, 3)
    assert carrots_of(state) == [2, 3 + bonus]


@pytest.mark.parametrize(
    ("cards", "bonus"),
    [
        ("canning_factory", 0),
        ("farmhouse canning_factory", 4),
        ("farmhouse canning_factory big_farmhouse canning_factory", 14),
    ],
)
def test_each_canning_factory_copies_the_strongest_typed_card_on_its_field(cards, bonus):
    state = rolling(piles={(0, 0): [3]}, built={(0, 0): cards, (0, 1): "big_farmhouse"})
    roll(state, 3)
    assert carrots_of(state) == [3 + bonus, 2]


def test_the_fertilizer_pays_one_for_each_harvested_field_with_a_greenhouse():
    built = {(0, 0): "greenhouse big_greenhouse", (0, 1): "greenhouse", (1, 0): "greenhouse"}
    state = rolling(piles={field: [3] for field in [*built, (0, 2)]}, built=built, tools={0: "fertilizer"})
    roll(state, 3)
    assert carrots_of(state) == [2 + 3 + 2, 2 + 1]


def test_the_tractor_rolls_three_dice_alone_and_keeps_two():
    state = rolling(piles={(0, 0): [5]}, tools={0: "tractor"})
    play(state, "harvest alone", "roll 1", "roll 4", "roll 1")
    assert legal(state) == ["keep 2", "keep 5"]
    assert refusal(state, "keep 6") is Why.TOTAL_NOT_ROLLED
    play(state, "keep 5")
    assert carrots_of(state) == [3, 2]


def test_the_tractor_adds_no_die_to_a_harvest_together():
    state = rolling(tools={0: "tractor"})
    play(state, "harvest together", "roll 1", "roll 4")
    assert legal(state) == ["partner 1"]


@pytest.mark.parametrize("total", [3, 4])
def test_only_a_roller_with_no_harvest_and_no_carrots_takes_two_even_after_the_giant_bunny(total):
    state = rolling(piles={(0, 0): [4]}, carrots=[0, 0])
    roll(state, total)
    assert carrots_of(state) == [2, 0]


@pytest.mark.parametrize(("own_top", "left"), [(3, 0), (5, 2)])
def test_a_roller_robbed_of_everything_gets_relief_only_without_a_harvest(own_top, left):
    state = rolling(piles={(0, 0): [own_top], (1, 0): [3]}, built={(1, 0): "supermarket"}, carrots=[1, 0])
    roll(state, 3)
    play(state, "steal 0")
    assert state.farms[0].carrots == left
