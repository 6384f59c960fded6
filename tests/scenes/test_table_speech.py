"""Both tables can be played by ear."""

import re

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.games.hoppers.words.directions import way
from game.match.match import Match
from game.rules.bunny.phase import Phase
from game.scenes.play import open_viewer
from game.studio.new_game import deal_seats, new_record
from tests.games.bunny.positions import record_where
from tests.scenes.listener import Listener


def new_game(game, seats, mode="base", **options):
    return new_record(Pack(), game, deal_seats(game, seats, 1), mode, 1, **options)


@pytest.fixture
def listen(launch):
    return lambda record, mode="full", **settings: Listener(launch(record, **settings).app, mode)


@pytest.mark.parametrize(
    ("record", "ending"),
    [
        (lambda: new_game("hoppers", [None, "level1"], "chaos", days=1), "On to the ceremony!"),
        (lambda: new_game("bunny", [None, "level1"], goal=6, head_start=(6, 0)), "wins with"),
    ],
)
def test_a_short_game_is_finished_by_ear_and_its_log_is_heard_in_order(listen, record, ending):
    listener = listen(record())
    table = listener.hands.app.scene
    for _ in range(150):
        if any(ending in words for words in listener.heard):
            break
        if any("Sow on any farm" in words or " to go." in words for words in listener.heard[-3:]):
            listener.choose("Sow the rest for me")
        else:
            assert listener.press("return")
    assert table.match.finished
    heard = iter(listener.heard)
    routine = re.compile(r" starts with |^Chocolate (rolls|draws|harvests alone)")
    lines = [entry.text for entry in table.log if not routine.search(entry.text)]
    assert [line for line in lines if not any(line in words for words in heard)] == []
    assert not any(map(routine.search, listener.heard))


def test_the_computer_waits_for_the_voice(listen):
    listener = listen(new_game("hoppers", [None, "level1"]))
    listener.ears.busy = True
    assert listener.press("return") == "Clover starts at a Farm."
    listener.ears.busy = False
    listener.listen()
    assert listener.heard[-3] == "Pip starts at a Farm."
    assert listener.heard[-2].startswith("Clover: Your turn!")


def test_rides_come_as_a_short_list_that_holds_them_all(listen):
    listener = listen(new_game("hoppers", [None] + ["level1"] * 5))
    listener.press("return")
    choices = listener.choices()
    assert len(choices) <= 12
    assert re.match(r"Ride to the .* gains 1 point.* The ride is free.* 1 [a-z-]+ of you", choices[0])
    grouped = [re.search(r"[rR](?:ushes|ides).*, a list of (\d+)", each) for each in choices]
    rides = sum(int(group[1]) for group in grouped if group) + sum(" to the " in each for each in choices)
    legal = listener.hands.app.scene.match.state.legal_actions()
    assert rides == len({action.to for action in legal if not str(action).startswith("rest")})
    assert listener.choose("More Rushes").startswith("Rush to the ")
    assert listener.press("escape").startswith("More Rushes, a list of")


def test_the_arrows_walk_the_town_as_the_screen_shows_it_and_stop_at_its_edge(listen):
    listener = listen(new_game("hoppers", [None, "level1", "level1"]))
    listener.press("return")
    table = listener.hands.app.scene
    here = table.match.state.couriers[0].place
    for arrow in "up", "right", "right", "down", "left", "up", "left":
        words, before, here = listener.press(arrow), here, table.focus
        (x, y), (old_x, old_y) = table.target(here).box.centre, table.target(before).box.centre
        side = "" if abs(x - old_x) < 1 else "-east" if x > old_x else "-west"
        direction = f"{'north' if y < old_y else 'south'}{side}."
        assert words.startswith(direction) if here != before else re.match("The (town|pond)", words)
    assert re.search("The (town ends here|pond is that way).$", listener.press(*["up"] * 8))


def test_a_lock_is_told_with_its_neighborhood_and_again_when_it_opens(listen):
    listener = listen(None)
    listener.choose("Learn to play Harvest Hoppers")
    listener.hands.app.scene._begin(3)
    listener.listen()
    assert "Two-Star Restaurant: Opens after 1 more delivery in Mill Row today." in listener.press("4")
    heard = listener.press("return", "return")
    assert "Bakery for 1 point. Two-Star Restaurant: Open, and pays 2 points. Poppy" in heard
    assert "Poppy delivers to the Bakery for 1 point. In Quayside." in heard


def test_a_chapter_says_its_title_and_then_its_task_also_when_it_is_played_again(listen):
    listener = listen(None)
    opening = listener.choose("Learn to play Bunny Farm")
    assert opening.startswith("Lucky numbers Hello")
    listener.press("escape")
    assert "Lucky numbers Hello" in listener.choose("Lucky numbers")


def test_a_way_takes_at_most_two_directions():
    assert [way(offset) for offset in ((2, -2), (1, -3), (-1, -1), (0, 0))] == [
        "2 north-east",
        "2 north and 1 north-east",
        "1 north and 1 north-west",
        "",
    ]


def test_hints_undo_refusals_and_the_questions_are_spoken(listen):
    listener = listen(new_game("hoppers", [None, "level1"]))
    listener.press("return")
    assert re.match(r"Hint: .* 1 point.* to the ", listener.press("h"))
    assert "Clover r" in listener.press("return")
    assert re.match(r"Taken back: Clover r\w+ .* Clover: Your turn!", listener.press("z"))
    assert listener.press("1") == "Day 1 of 3. Clover has 0 points. Pip has 0 points."
    assert listener.press("2").startswith("Clover has 0 points. 6 vegetables left today. Farm, ")
    assert re.match(r"Pip has 0 points.* of you\.$", listener.press("3"))
    assert "Compost Club" in listener.press("4", "4", "4", "4")
    assert "Three-Star Restaurant: 3." in listener.press("5")
    assert listener.press("6") == "Pip starts at a Farm."


def with_hand(hand):
    """Two people, the first of whom is to sow these seeds."""
    record = record_where(lambda match: match.state.phase is Phase.SOW, players=2)
    size = len(Match(record).state.farms[0].hand)
    start = len(record.actions) - sum(len(farm.hand) for farm in Match(record).state.farms)
    draws = [f"draw {seed}" for seed in (hand * size)[:size]]
    return replace(record, actions=[*record.actions[:start], *draws, *record.actions[start + size :]])


@pytest.mark.parametrize("mode", ["full", "aloud"])
def test_at_a_shared_table_two_hands_sound_alike_until_their_owner_asks(listen, mode):
    keys = [
        "return",
        "f",
        "tab",
        "tab",
        "return",
        "tab",
        "tab",
        *"f134567",
        "up",
    ]
    heard, asked = [], []
    for hand in [5], [1, 2, 3, 7, 8]:
        listener = listen(with_hand(hand), mode)
        listener.press(*keys)
        for id in ("hand", 1), ("field", 0, 0):
            listener.hands.hover(listener.hands.spot_of(id))
            listener.listen()
        heard.append([*listener.heard])
        asked.append(listener.press("2"))
        listener.hands.app.close()
    assert heard[0] == heard[1]
    assert any("Card 2" in words for words in heard[0])
    assert asked[0].startswith("Your seeds: 5, 5, 5")
    assert asked[1].startswith("Your seeds: 1, 2, 3")


def test_a_hint_at_a_shared_table_keeps_its_reason_back(listen):
    listener = listen(with_hand([1, 2, 3, 7, 8]))
    listener.press("return")
    assert re.match(
        r"Hint: The reason would give your seeds away.* Card \d\. \d of \d\.$", listener.press("h")
    )
    listener.press("2")
    assert "give your seeds away" not in listener.press("h")


def test_reading_aloud_says_the_instruction_a_note_and_what_is_pointed_at_but_no_events(listen):
    listener = listen(new_game("bunny", [None, "level1"]), "aloud", notes=True)
    note, instruction = listener.heard
    assert note.startswith("You are the Icecream family.")
    assert instruction.startswith("Icecream: place your free Farmhouse.")
    listener.hands.hover(listener.hands.spot_of(("field", 1, 0)))
    listener.listen()
    assert listener.heard[2].startswith("Chocolate’s field 1: 1 plant showing")


def test_a_replay_is_told_and_waits_for_the_voice(listen):
    listener = listen(None)
    listener.ears.busy = True
    open_viewer(listener.hands.app, Match(record_where(lambda match: match.state.round == 1, players=2)))
    listener.listen()
    assert not any("starts with" in words for words in listener.heard)
    listener.ears.busy = False
    listener.listen()
    assert "field 1 starts with" in " ".join(listener.heard)
    assert re.match(r"Step \d+ of \d+\. ", listener.press("z"))
