"""A pack's own things, played by a person to the ceremony."""

from game.games.bunny.words.names import card_name
from game.rules.bunny.cards import Card
from game.studio.new_game import new_record, seat_characters
from tests.designing.packs import CARDS, COURIERS, pack_with


def test_a_person_builds_and_buys_new_cards(tmp_path, launch):
    pack = pack_with(tmp_path, bunny=CARDS, names='cards.church = "Chapel"')
    seats = seat_characters(["macaron", "biscuit"], [None, "easy"])
    player = launch(new_record(pack, "bunny", seats, "base", 1, head_start=(30, 0)), pack=pack)
    board, wishes = player.app.scenes[-1], ["build windmill 1", "build wall 1", "buy barrow"]
    while wishes:
        player.await_turn()
        state = board.match.state
        wish = state.parse(wishes[0])
        player.play(state.legal_actions()[0] if state.refusal(wish) else state.parse(wishes.pop(0)))
    farm = board.match.state.farms[0]
    assert [*map(str, (*farm.buildings[1].cards, *farm.tools))] == ["windmill", "wall", "barrow"]
    assert card_name(Card.CHURCH) == "Chapel"


def test_a_new_courier_rides_to_the_ceremony_without_the_pack(tmp_path, launch):
    seats = seat_characters(["Dr. Zoë", "pip"], [None, "easy"])
    player = launch(new_record(pack_with(tmp_path, hoppers=COURIERS), "hoppers", seats, "chaos", 1, days=1))
    match = player.app.scenes[-1].match
    player.finish_game()
    player.look()
    assert match.state.winner is not None
    assert not player.app.problems
