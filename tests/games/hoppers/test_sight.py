"""What the town shows, against the rules' own answers."""

from random import Random

import pygame
import pytest

from game.assets.pack import Pack
from game.games.hoppers.pieces.couriers import portrait, variant
from game.games.hoppers.pieces.lots import draw_building
from game.games.hoppers.pieces.tags import AGAIN, SPARKLE
from game.games.hoppers.table.recap import deeds_since
from game.games.hoppers.table.town_picture import Sight
from game.match.autoplay import next_action
from game.rules.hoppers.actions import DELIVER, Coast, Rush
from game.rules.hoppers.state import Phase
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.intents import Command
from game.ui.materials import Materials
from game.ui.widgets import Drawing


def sight_of(board):
    drawings = (widget.paint for widget in board.widgets if isinstance(widget, Drawing))
    return next(thing for paint in drawings for thing in paint.args if isinstance(thing, Sight))


def late(state):
    return state.day == 2 and state.phase is Phase.MOVE and state.couriers[state.turn].basket == 4


@pytest.mark.parametrize(("players", "mode"), [(2, "base"), (4, "tadpole"), (6, "strategic"), (3, "chaos")])
def test_each_ride_is_tagged_with_what_it_really_gains_and_drops(table, players, mode):
    _, board = table(players=players, mode=mode)
    match, tagged, random = board.match, 0, Random(1)
    while not match.finished:
        state = match.state
        if board.deciding and state.phase is Phase.MOVE and not state.must_rest() and random.random() < 0.4:
            board.jump_to(len(match.steps))
            sight = sight_of(board)
            rides = [action for action in state.legal_actions() if isinstance(action, Coast | Rush)]
            assert sight.ground.reach == {state.couriers[state.turn].at, *(ride.to for ride in rides)}
            for lot in sight.lots:
                ride, after = next((ride for ride in rides if ride.to == lot.place), None), state.copy()
                if ride and after.apply(ride) and after.player == state.turn and not after.refusal(DELIVER):
                    after.apply(DELIVER)
                    before, later = state.couriers[state.turn], after.couriers[state.turn]
                    assert not lot.closed
                    assert lot.tag.points == after.scores()[state.turn] - state.scores()[state.turn]
                    assert lot.tag.drops == before.basket - later.basket - 1
                    assert (AGAIN in lot.badges) == (later.doubled != before.doubled)
                    tagged += 1
        match.play(next_action(match))
    assert tagged > 20


def test_a_rush_with_the_last_vegetable_is_tagged_as_gaining_nothing(table):
    _, board = table(lambda state: state.phase is Phase.MOVE and state.couriers[state.turn].basket == 1, 3)
    costly = [lot.tag for lot in sight_of(board).lots if lot.tag and lot.tag.drops]
    assert {tag.points for tag in costly} == {0}


def test_the_places_that_help_a_tadpole_goal_sparkle(table):
    def pips_turn(state):
        return state.phase is Phase.MOVE and state.setup.abilities[state.turn].id == "sweet_tooth"

    _, board = table(pips_turn, 6, "tadpole")
    sites = board.match.state.town.sites
    assert {sites[lot.place].kind for lot in sight_of(board).lots if SPARKLE in lot.badges} == {"bakery"}


def test_pointing_at_a_rival_shows_the_town_as_they_see_it(table):
    player, board = table(late, 4)
    state = board.match.state
    for seat in range(4):
        player.hover(player.target(("courier", seat)).box.centre)
        shut = {
            place
            for place, site in state.town.sites.items()
            if not site.is_farm and state.delivery_refusal(state.couriers[seat], site, 2)
        }
        assert {lot.place for lot in sight_of(board).lots if lot.closed} == shut
        assert board.heading().seat == seat


def test_earlier_days_vegetables_are_one_press_away(table):
    player, board = table(late, 4)
    state = board.match.state
    delivered = sum(len(state.deliveries_at(place)) for place in state.town.sites)
    assert sum(len(lot.tokens) for lot in sight_of(board).lots) < delivered
    player.press("earlier days")
    assert sum(len(lot.tokens) for lot in sight_of(board).lots) == delivered


def test_the_recap_adds_up_to_what_each_rival_gained_since_the_last_turn(table):
    _, board = table(late, 4, "strategic")
    match, seat = board.match, board.match.state.turn
    last = max(index for index, step in enumerate(match.steps) if step.player == seat)
    before, now = match.state_at(last + 1).scores(), match.state.scores()
    deeds = deeds_since(board.seen.steps_before(len(match.steps)), seat)
    assert [deed.seat for deed in deeds] == [(seat + later) % 4 for later in (1, 2, 3)]
    assert all(deed.points == now[deed.seat] - before[deed.seat] for deed in deeds)


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_every_sign_is_on_screen_and_covers_no_space(table, players, text_scale):
    player, board = table(players=players, text_scale=text_scale, window_size=(1024, 600))
    signs = [player.target(("sign", number)).box for number in range(len(board.match.state.tips_now()))]
    spaces = [player.target(place).box.inset(10) for place in board.view.town.spaces]
    for sign in signs:
        assert sign.kept_inside(player.app.window.area) == sign
        assert not any(sign.overlaps(other) for other in (*spaces, *signs) if other is not sign)


def test_the_wheel_zooms_where_it_points_a_drag_pans_and_one_key_shows_all(table):
    player, board = table(players=6)
    place = board.match.state.couriers[0].at
    whole, middle = player.target(place).box, player.target((1, 0)).box
    player.scroll(-2, middle.centre)
    player.look()
    player.wait(1)
    close = player.target((1, 0)).box
    assert close.w == pytest.approx(1.6 * middle.w)
    assert close.centre == pytest.approx(middle.centre, abs=2)
    player.drag((600, 300), (640, 300), (680, 340))
    player.look()
    assert player.target((1, 0)).box == pytest.approx(close.moved(80, 40))
    assert len(board.match.steps) == 6
    player.command(Command.SHOW_ALL)
    player.wait(1)
    assert player.target(place).box == whole


def test_a_packs_own_building_and_portrait_are_not_swapped_for_the_default_ones_other_look(tmp_path):
    green = pygame.Surface((256, 222))
    green.fill("green")
    for name in ("hoppers/buildings/cafe", portrait("pip")):
        (path := tmp_path / "art" / f"{name}.png").parent.mkdir(parents=True)
        pygame.image.save(green, path)
    pygame.display.init()
    canvas = Canvas(Materials(Pack(tmp_path), blocking=True), 1, Box(0, 0, 256, 222))
    draw_building(canvas, "hoppers/buildings/cafe", canvas.area, closed=True)
    red, level, blue, _ = canvas.flattened().get_at((20, 200))
    assert red == blue == 0 < level < 140
    assert variant(canvas, portrait("pip"), "happy") is None
    assert variant(canvas, portrait("fig"), "happy")
    canvas.sprites.close()


@pytest.mark.parametrize("players", [2, 5])
def test_the_town_lies_the_same_way_round_in_any_room(table, players):
    town = table(players=players)[1].view.town
    assert len({town.fitted(Box(0, 0, *size)).turns for size in ((784, 704), (784, 610), (430, 900))}) == 1
