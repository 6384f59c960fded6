"""What the table tells a person, and how it answers."""

import pytest
from msgspec.structs import replace

from game.games.bunny.pieces.cards import draw_number
from game.games.bunny.table.close_up import CloseUp
from game.games.bunny.table.fields import draw_field
from game.games.bunny.table.hand import HandCard
from game.games.bunny.table.note_panel import draw_note
from game.games.bunny.table.race import draw_track, draw_warning, warning
from game.games.bunny.table.waits import Press
from game.rules.bunny import actions as act
from game.rules.bunny import events as told
from game.rules.bunny.cards import Card
from game.rules.bunny.phase import Phase
from game.ui.canvas import Canvas
from game.ui.dialog import Question
from game.ui.intents import Command
from game.ui.widgets import Still
from tests.games.bunny.positions import offering, record_where
from tests.rules.bunny.table import shopping, sowing


@pytest.fixture
def facing(launch):
    """A player at the first choice that has an action of this kind, with the board and that action."""

    def facing(kind, also=lambda state, action: True, **settings):
        def wanted(state, action):
            return isinstance(action, kind) and also(state, action)

        player = launch(record_where(offering(wanted)), **settings)
        player.await_turn()
        state = player.app.scene.match.state
        return player, player.app.scene, next(each for each in state.legal_actions() if wanted(state, each))

    return facing


def drawn(board, paint):
    """What each still drawing of this kind was given."""
    return [each.shows[0] for each in board.widgets if isinstance(each, Still) and each.paint is paint]


def note(board):
    [(_, shown)] = drawn(board, draw_note)
    return " ".join([shown.title, *(text for _, text in shown.lines)])


def point_at(player, id):
    player.hover(player.target(id).box.centre)
    player.wait()


def test_a_seed_dragged_to_a_field_is_sown_and_one_dropped_elsewhere_is_not(facing):
    player, board, _ = facing(act.Sow)
    steps = len(board.match.steps)
    player.drag(player.target(("hand", 4)).box.centre, player.target("deck").box.centre)
    assert len(board.match.steps) == steps
    seed = board.match.state.farms[0].hand[4]
    player.drag(player.target(("hand", 4)).box.centre, player.target(("field", 2, 1)).box.centre)
    assert board.match.steps[-1].action == act.Sow(seed, 2, 1)


def test_a_field_that_cannot_take_the_seed_says_why(facing):
    player, _, _ = facing(act.Sow)
    player.press(("field", 1, 0))
    assert "Pick a seed" in player.app.message
    player.press(("hand", 0))
    player.press(("field", 1, 4))
    assert "not open yet" in player.app.message


def test_after_a_purchase_the_draw_waits_for_end_turn_and_undo_works(facing):
    player, board, buy = facing(act.Buy)
    farm_before = board.match.state.farms[board.match.state.roller].copy()
    seat = board.match.state.roller
    player.play(buy)
    player.wait(1)
    assert board.match.steps[-1].action == buy
    player.press("undo")
    assert board.match.state.farms[seat] == farm_before
    player.play(buy)
    player.wait(1)
    player.press(board.view.first_target())
    player.wait(0.2)
    assert board.match.state.phase is Phase.SOW


def test_a_rebuild_warns_of_its_cost_and_can_be_called_off(facing):
    player, board, build = facing(
        act.Build, lambda state, each: state.demolition(each.card, each.field) and each.card is Card.WAREHOUSE
    )
    steps, loss = len(board.match.steps), board.match.state.demolition(build.card, build.field)
    player.press(("shop", build.card))
    player.press(board.view.next_target(build))
    assert isinstance(player.app.scene, Question)
    assert f"lose {loss.points} point" in player.app.scene.text
    player.press(("answer", 0))
    assert len(board.match.steps) == steps


def test_a_partners_preview_is_what_then_happens(facing):
    player, board, choice = facing(act.Partner, lambda state, each: sum(state.crop_after(each).carrots) > 3)
    point_at(player, choice)
    tip, before = note(board), [farm.carrots for farm in board.match.state.farms]
    steps = len(board.match.steps)
    player.play(choice)
    for seat, farm, carrots in zip(
        board.match.seats, board.match.state_at(steps + 1).farms, before, strict=True
    ):
        assert f"{seat.name} gets {farm.carrots - carrots} carrot" in tip


def test_a_decision_out_of_turn_says_whose_it_is(facing):
    _, board, _ = facing(act.Steal, lambda state, _: state.player != state.roller)
    heading, decider = board.heading(), board.match.state.player
    assert heading.seat == decider
    assert heading.detail.startswith("It is not your turn, but you choose.")


def test_back_puts_a_picked_card_down(facing):
    player, board, buy = facing(act.Buy)
    player.press(("shop", buy.card))
    player.command(Command.BACK)
    assert player.app.scene is board
    assert board.target(buy) is None


def test_only_what_the_host_allows_is_offered(facing, monkeypatch):
    _, board, build = facing(act.Build)
    monkeypatch.setattr(board, "objection", lambda action: None if action == build else "Not now.")
    board.refresh()
    assert [card for card in Card if board.target(("shop", card)).ready] == [build.card]
    assert board.target(act.Done()).refusal == "Not now."


def test_a_left_click_enlarges_cards_and_families(facing):
    player, board, _ = facing(act.Buy)
    built = next(
        id for field in range(3) if board.target(id := ("buildings", board.match.state.roller, field))
    )
    for id in (("shop", Card.CHURCH), ("family", 1), built):
        player.press(id)
        assert isinstance(player.app.scene, CloseUp)
        player.look()
        player.press("close")
    assert not player.app.cut_short


def test_only_the_next_closed_field_is_offered_at_a_price(facing):
    player, board, _ = facing(act.Sow)
    point_at(player, ("field", 0, 3))
    assert "Open it for 3 carrots" in note(board)
    point_at(player, ("field", 0, 4))
    assert "Fields open from left to right." in note(board)


def test_a_seed_is_previewed_on_the_field_for_the_sower_and_the_owner(facing):
    player, board, sow = facing(act.Sow, lambda state, each: each.seat != state.roller and each.seed != 4)
    player.press(board.view.next_target(sow))
    point_at(player, ("field", sow.seat, sow.field))
    [(then, now)] = [(then, now) for _, then, now in drawn(board, draw_field) if then != now]
    assert then.seeds == (*now.seeds, sow.seed)
    for seat in (sow.seat, board.match.state.roller):
        assert f"pays {board.match.seats[seat].name}" in note(board)


@pytest.mark.parametrize(("number", "word"), [(1, "rarely"), (6, "sometimes"), (5, "often")])
def test_a_field_tells_its_odds_in_a_childs_word(facing, number, word):
    def tops(state):
        return [pile[-1:] for pile in state.farms[state.roller].piles]

    player, board, _ = facing(act.Harvest, lambda state, _: (number,) in tops(state))
    state = board.match.state
    point_at(player, ("field", state.roller, tops(state).index((number,))))
    assert f"The dice {word} make {number}." in note(board)


def test_a_card_in_the_shop_is_previewed_on_the_farm(facing):
    player, board, _ = facing(act.Build, lambda _, each: each.card is Card.FARMHOUSE)
    point_at(player, ("shop", Card.FARMHOUSE))
    [(then, now)] = [(then, now) for _, then, now in drawn(board, draw_field) if then != now]
    assert then.buildings.cards == (*now.buildings.cards, Card.FARMHOUSE)


def test_one_undo_takes_back_all_that_was_sown_for_me(facing):
    player, board, _ = facing(act.Sow)
    steps = len(board.match.steps)
    player.press("autosow")
    assert board.match.state.phase is not Phase.SOW
    player.press("undo")
    assert len(board.match.steps) == steps
    assert sum(isinstance(target, HandCard) and target.ready for target in board.targets) >= 5


def test_each_person_throws_their_own_die_by_a_press_or_a_flick(launch):
    record = record_where(
        lambda match: match.state.phase is Phase.ROLL and match.state.together, 3, bots=(1,)
    )
    player = launch(record)
    board = player.app.scene
    player.wait(2)
    assert (board.match.state.dice, board.heading().seat) == ((), 0)
    player.press(Press.THROW)
    player.wait(2)
    assert (len(board.match.state.dice), board.heading().seat) == (2, 2)
    assert "harvests together" in board.heading().detail
    mat = player.target(Press.THROW).box
    player.drag(mat.at(0.2, 0.5), mat.at(0.4, 0.3))
    player.wait()
    assert len(board.match.state.dice) == 3


@pytest.mark.parametrize("sideways", [-100, 100])
def test_the_dice_fly_the_way_that_they_are_flicked(launch, sideways):
    record = record_where(lambda match: match.state.phase is Phase.ROLL and not match.state.together)
    player = launch(record, speed="normal")
    x, y = player.target(Press.THROW).box.centre
    player.drag((x, y), (x + sideways, y))
    player.wait(0.25)
    canvas = player.app.canvas()
    player.app.scene.timeline.draw(canvas)
    assert len(canvas.stamps) == 2
    for left, _, width, _ in (stamp.rect for stamp in canvas.stamps):
        assert ((left + width / 2) / canvas.scale - x) * sideways > 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_farms_glide_at_a_hand_over_even_if_it_is_skipped(facing, reduced_motion):
    player, board, done = facing(act.Done, speed="normal", reduced_motion=reduced_motion)
    home = board.view.stage.home
    player.play(done)
    while board.view.stage.home == home:
        player.tap((640, 360))
    player.look()
    assert bool(drawn(board, draw_field)) == reduced_motion
    player.wait(1)
    assert drawn(board, draw_field)


def test_a_shop_that_scrolls_begins_with_what_can_be_bought(facing):
    _, board, _ = facing(act.Buy, lambda state, _: state.farms[state.roller].carrots < 6, text_scale=1.5)
    cards = [board.target(("shop", card)) for card in Card]
    ready = [card.ready for card in sorted(cards, key=lambda card: (card.box.y, card.box.x))]
    assert ready == sorted(ready, reverse=True)
    assert set(ready) == {True, False}


def test_the_dice_can_be_set_to_roll_by_themselves(launch):
    player = launch(record_where(lambda match: match.state.phase is Phase.ROLL), dice_roll_themselves=True)
    player.wait(0.2)
    assert player.app.scene.match.state.phase is not Phase.ROLL


def test_ending_a_turn_with_nothing_bought_asks_first(facing):
    player, board, _ = facing(act.Done, lambda state, _: state.first_purchase is None)
    steps = len(board.match.steps)
    player.press(act.Done())
    assert isinstance(player.app.scene, Question)
    player.press(("answer", 0))
    assert len(board.match.steps) == steps


def test_the_shop_does_not_light_up_again_after_a_tool(facing):
    player, board, buy = facing(
        act.Buy, lambda state, each: state.farms[state.roller].carrots > 8, speed="normal"
    )
    player.play(buy)
    for _ in range(60):
        player.wait()
        assert not any(board.target(("shop", card)) for card in Card)
    assert board.target(Press.END_TURN)


def test_the_shop_can_be_looked_at_while_the_computer_plays_and_the_game_waits(launch):
    player = launch(
        record_where(lambda match: match.state.phase is Phase.SOW, bots=(0, 1, 2)), speed="normal"
    )
    board = player.app.scene
    player.wait(0.3)
    player.press("stall")
    player.wait(1)
    steps = len(board.match.steps)
    player.wait(2)
    assert len(board.match.steps) == steps
    assert not any(player.target(("shop", card)).ready for card in Card)
    player.press("leave shop")
    player.wait(1)
    assert len(board.match.steps) > steps


def test_the_large_farm_stays_put_while_computers_play_and_follows_the_people(launch):
    for bots, homes in (((0, 2, 3), [1, 1, 1, 1]), ((0, 2), [3, 1, 1, 3])):
        for seat, home in enumerate(homes):
            record = record_where(
                lambda match, seat=seat: (match.state.round, match.state.roller) == (2, seat), bots=bots
            )
            app = launch(record, speed="slow").app
            yards = app.scene.view.stage.layout.yards
            assert max(yards, key=lambda yard: yard.box.w) is yards[home]
            app.quit()


def test_the_recap_tells_what_was_stolen_since_the_last_turn(launch):
    def robbed(match):
        if match.state.phase is not Phase.SOW or match.state.roller or match.state.round != 3:
            return False
        events = [event for step in match.steps for event in step.events]
        last_turn = max(
            i for i, each in enumerate(events) if isinstance(each, told.TurnEnded) and not each.seat
        )
        thefts[:] = [
            each
            for each in events[last_turn:]
            if isinstance(each, told.CarrotsStolen | told.CarrotTaken) and not each.victim
        ]
        return len(thefts) == 1 and isinstance(thefts[0], told.CarrotsStolen)

    thefts = []
    board = launch(record_where(robbed, bots=(1, 2, 3))).app.scene
    assert f"{board.match.seats[thefts[0].seat].name} took {thefts[0].carrots} carrot" in note(board)


def test_the_track_runs_to_the_set_ups_goal_and_warns_of_a_win(launch):
    record = record_where(lambda match: match.state.phase is Phase.SOW and max(match.state.scores()) == 5)
    far = launch(record).app.scene
    assert not drawn(far, draw_warning)
    near = launch(replace(record, setup=replace(record.setup, goal=6))).app.scene
    [(track, _)], [(_, families, _)] = drawn(near, draw_track), drawn(near, draw_warning)
    state = near.match.state
    assert track.goal == 6
    assert state.farms[state.scores().index(5)].family in families


def test_the_warning_speaks_of_luck_unless_the_shopper_has_the_carrots():
    names = ["Biscuit", "Macaron"]
    assert warning(names, [0], sowing()) == ["With luck, Biscuit could win!"]
    assert warning(names, [0, 1], shopping()) == [
        "Biscuit could win this turn!",
        "With luck, Macaron could win!",
    ]


def test_prices_counts_and_the_instruction_grow_with_the_text(facing, monkeypatch):
    def heights(text_scale):
        player, board, _ = facing(
            act.Buy, lambda state, _: 5 <= state.farms[state.roller].carrots <= 9, text_scale=text_scale
        )
        found, write = {}, Canvas.text

        def measure(canvas, text, *args, **options):
            write(canvas, text, *args, **options)
            if text:
                found[text] = max(found.get(text, 0), canvas.stamps[-1].rect[3])

        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", measure)
            board.refresh()
            player.look()
        state = board.match.state
        texts = board.heading().title, str(state.farms[state.roller].carrots), str(state.price(Card.CHURCH))
        player.app.quit()
        return [found[text] for text in texts]

    for usual, large in zip(heights(1.0), heights(1.5), strict=True):
        assert large >= usual * 1.42


def test_the_seed_numbers_on_fields_grow_with_the_text(facing):
    def heights(text_scale):
        player, board, _ = facing(act.Sow, text_scale=text_scale)
        found = []
        for plot, field, _ in drawn(board, draw_field):
            canvas = player.app.canvas()
            draw_number(canvas, plot.number, field.seeds[-1])
            found.append(canvas.stamps[1].rect[3])
        player.app.quit()
        return found

    assert min(large / usual for usual, large in zip(heights(1.0), heights(1.5), strict=True)) >= 1.42


def test_the_shop_says_why_a_market_is_cheaper_for_chocolate(facing):
    player, board, build = facing(act.Build, lambda _, each: each.payer is not None)
    point_at(player, ("shop", build.card))
    state = board.match.state
    left = state.farms[state.roller].carrots - (state.price(build.card) - 1)
    assert f"make a rival pay 1 carrot of the price. You will have {left} carrot" in note(board)
    point_at(player, ("shop", Card.WAREHOUSE))
    assert "make a rival pay" not in note(board)
