from random import Random

import pytest

from game.assets.pack import Pack
from game.bots.hoppers.next_stop import next_stop
from game.bots.interface import Hint
from game.games.bunny.tutorial import positions as farm
from game.games.bunny.words.hints import hint_sentence as bunny_reason
from game.games.hoppers.tutorial import positions as town
from game.games.hoppers.words.hints import hint_sentence as hoppers_reason
from game.match.autoplay import next_action
from game.match.match import Match
from game.rules.hoppers.actions import DELIVER
from game.rules.hoppers.events import Delivered
from game.rules.interface import CHANCE
from game.scenes.tutorial.lesson import after
from game.studio.new_game import deal_seats, new_record

NAMES = ["Ann", "Ben", "Cy", "Di"]


def reason(game, state, action):
    if game == "bunny":
        return bunny_reason(state.shown_to(state.player), action, NAMES)
    return hoppers_reason(state, Hint(action, next_stop(state, action)), NAMES)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (
            town.ONE_CAFE,
            "rush 2,1",
            "This Café pays 2 points. You drop 1 vegetable. It can win you 3 more coins",
        ),
        (town.ONE_CAFE, "coast -2,4", "Next, the Teahouse at stop 2 can pay 1 point."),
        (town.ONE_CAFE, "coast -2,4", "A Rush could pay 2, but it drops a vegetable."),
        (town.LAST_CARROT, "coast 1,2", "This Grocer pays 2 points. It can win you 2 more coins tonight."),
        (town.SECOND_DAY_FOR_TWO, "coast -2,1", "This Diner pays 3 points. 1 vegetable goes to the compost."),
        (farm.FIRST_HAND, "sow 5 0.0", "5 is a good number. When it comes, your farm will pay 2 carrots."),
        (
            farm.NO_ROOM_AT_HOME,
            "sow 8 1.0",
            "8 comes less often than 6, so Ben waits longer for these 4 plants.",
        ),
        (farm.A_FOUR_IN_HAND, "sow 4 1.1", "the Giant Bunny can eat 4 of Ben’s plants."),
        (farm.ALL_SOWN, "harvest alone", "If you make 5, you keep all 6 carrots."),
        (farm.ALL_SOWN, "harvest together", "If you make 5, you still keep 3 carrots after sharing."),
        (
            after(farm.THREE_FAMILIES, "harvest together; roll 2; roll 0; roll 3"),
            "partner 2",
            "These dice make 5. You get 2 carrots, and your rivals get 2.",
        ),
        (
            farm.NINE_CARROTS,
            "build big_farmhouse 0",
            "takes your score to 3. This field’s harvest pays 4 more",
        ),
        (farm.NINE_CARROTS, "done", "With 3 more carrots, you can buy a Church."),
        (farm.NEARLY_THERE, "build church 2", "This takes you to 7 points, and wins the game!"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 24 else "",
)
def test_a_reason_quotes_the_true_figures(position, move, words):
    state = Match(position).state
    assert words in reason(position.game, state, state.parse(move))


@pytest.mark.parametrize(
    ("game", "players", "mode"),
    [("hoppers", 2, "chaos"), ("hoppers", 4, "strategic"), ("hoppers", 3, "tadpole"), ("bunny", 4, "base")],
)
def test_any_move_has_a_reason_and_working_it_out_changes_nothing(game, players, mode):
    match = Match(new_record(Pack(), game, deal_seats(game, [None] * players, 3), mode, 3))
    random = Random(3)
    while not match.finished:
        state, played = match.state, next_action(match, "normal")
        if state.player != CHANCE:
            before = state.trace_details(), list(state.legal_actions())
            for action in (played, random.choice(state.legal_actions())):
                assert reason(game, state, action).endswith((".", "!"))
            assert (state.trace_details(), list(state.legal_actions())) == before
        match.play(played)


def test_the_next_stop_pays_what_was_said_if_the_rivals_leave_it_alone():
    state = Match(town.ONE_CAFE).state
    then = next_stop(state, state.parse("coast -2,4"))
    later = Match(after(town.ONE_CAFE, "coast -2,4; deliver; coast -3,1; pass; coast 3,0; pass")).state
    later.apply(then)
    assert [(event.kind, event.points) for event in later.apply(DELIVER) if isinstance(event, Delivered)] == [
        ("teahouse", 1)
    ]


@pytest.mark.parametrize(
    "position", [town.ONE_CAFE, farm.FIRST_HAND, farm.NEARLY_THERE], ids=["ride", "sow", "buy"]
)
def test_a_hint_shows_both_stops_of_its_plan_and_its_reason_fits(launch, position):
    player = launch(position, window_size=(1024, 600), text_scale=1.5)
    board = player.app.scene
    player.await_turn()
    player.press("hint")
    player.wait_until(lambda: board.hint)
    advice = board.view.advice(board.hint)
    assert len({board.target(id) for id in advice.plan} - {None}) == 2
    assert (board.heading().detail, board.focused_id) == (advice.reason, advice.plan[0])
    player.look()
    assert not player.app.cut_short


def test_a_hint_says_when_its_first_stop_unlocks_its_second():
    state = Match(town.ONE_CAFE).state
    words = hoppers_reason(state, Hint(state.parse("coast 0,2"), state.parse("coast 0,3")), NAMES)
    assert words.endswith("That unlocks the Two-Star Restaurant at stop 2, worth 2 points.")
