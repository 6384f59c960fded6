"""Acting out the events leads to what the rules say, at a pace that can be followed."""

from game.assets.pack import Pack
from game.games.bunny.table.shown import Shown
from game.match.autoplay import play_to_end
from game.match.match import Match
from game.rules.bunny import events as told
from game.rules.bunny.phase import Phase
from game.rules.interface import Event
from game.scenes.table.scene import TableScene
from game.studio.new_game import deal_seats, new_record
from tests.games.bunny.positions import new_match, record_where, spendthrift

EVENTS = {kind for kind in vars(told).values() if isinstance(kind, type) and Event in kind.__bases__}


def watch(player, match, step=0):
    table = TableScene(player.app, match)
    player.app.push(table)
    table.jump_to(step)
    return table


def test_after_each_steps_scripts_the_table_shows_the_rules_position(launch):
    player, drawn = launch(), set()
    for seed in range(60):
        match = new_match(2 + seed % 3, seed)
        while not match.finished and len(match.steps) < 1500:
            match.play(spendthrift(match))
        if {type(event) for step in match.steps for event in step.events} <= drawn:
            continue
        table, state = watch(player, match), match.state_at(0)
        table.watch(seed % 2 or None)
        for index, step in enumerate(match.steps):
            for event in table.seen.step(index).events:
                for beat in table.view.script(event):
                    if type(event) not in drawn and beat.motion:
                        table.refresh()
                        player.look()
                        beat.motion(player.app.canvas(), 0.5)
                drawn.add(type(event))
            state.apply(step.action)
            seen, table.steps_shown = state.shown_to(table.seen.seat), index + 1
            assert table.view.stage.shown == Shown.of(seen, table.seen.steps_before(index + 1)), step
            table.view.show(seen)
        if drawn == EVENTS:
            break
    assert drawn == EVENTS
    assert not player.app.cut_short


def seconds_a_turn(player, seed):
    """The sum of the beats and the pauses of a game of four easy seats, from its first turn on."""
    match = play_to_end(
        Match(new_record(Pack(), "bunny", deal_seats("bunny", ["easy"] * 4, seed), "base", seed))
    )
    table, seconds, turns = watch(player, match), 0, 0
    for index in range(len(match.steps)):
        step = table.seen.step(index)
        beats = [beat for event in step.events for beat in table.view.script(event)]
        seconds += table.view.pause_before(step) + sum(beat.seconds for beat in beats) if turns else 0
        turns += any(isinstance(event, told.TurnStarted) for event in step.events)
        table.steps_shown = index + 1
        table.view.show(table.seen.state_at(index + 1))
    return seconds / turns


def test_a_computers_turn_takes_at_most_seven_seconds_on_average(launch):
    player = launch()
    assert 4 < sum(seconds_a_turn(player, seed) for seed in range(3)) / 3 <= 7


def test_a_watcher_may_jump_anywhere_and_is_offered_nothing(launch):
    player, match = launch(), new_match(3, 1)
    while not match.finished:
        match.play(spendthrift(match))
    table = watch(player, match)
    for step in (len(match.steps), 0, 7, 16, *range(200, 230, 3)):
        table.jump_to(step)
        player.look()
        assert not table.view.holding
        assert {target.id for target in table.targets if target.ready} == {
            "log button",
            "rules",
            "menu",
        }
    assert not player.app.cut_short


def test_the_narration_belongs_to_the_seed_in_flight(launch):
    record = record_where(lambda match: match.state.phase is Phase.SOW and match.state.roller == 1, 3, (1, 2))
    player = launch(record, speed="normal")
    board = player.app.scene
    for index in range(len(record.actions), len(record.actions) + 3):
        player.wait_until(lambda index=index: board.steps_shown == index and board.animating)
        player.wait(0.1)
        assert board.heading().detail == board.view.log_line(board.match.steps[index].events[0])


def test_the_heading_does_not_give_away_a_rolling_die(launch):
    record = record_where(lambda match: match.state.phase is Phase.ROLL, 3, ())
    player = launch(record, speed="normal", dice_roll_themselves=True)
    board = player.app.scene
    player.wait(0.2)
    assert board.animating
    assert not board.view.stage.shown.dice
    assert " rolls " not in board.heading().detail
