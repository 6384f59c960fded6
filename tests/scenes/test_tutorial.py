import pytest

from game.assets.pack import Pack
from game.games.bunny.tutorial import words as bunny_words
from game.games.hoppers.tutorial import words as hoppers_words
from game.games.hoppers.words.refusals import refusal_sentence
from game.match.games import GAMES
from game.match.match import Match
from game.rules.bunny.actions import Sow
from game.rules.bunny.cards import WINNING_SCORE
from game.rules.hoppers.actions import DELIVER
from game.rules.hoppers.layout import obeys_farm_rule
from game.rules.hoppers.refusals import HoppersRefusal
from game.scenes.menu import MenuScene
from game.scenes.setup.scene import SetupScene
from game.scenes.tutorial.coach import COACH, NEXT, make_room
from game.scenes.tutorial.lesson import LEARNER, moves_in
from game.scenes.tutorial.scene import TutorialScene
from game.ui.dialog import Question
from game.ui.intents import Command
from game.ui.settings import load_settings

LESSONS = {id: game.menu_card.lesson() for id, game in GAMES.items()}


@pytest.fixture
def learn(launch):
    def learn(game, chapter=0, **options):
        player = launch(tutorial_chapters={game: chapter}, **options)
        player.press(("learn", game))
        return player, player.app.scene

    return learn


def await_coach(player, tutorial):
    player.wait_until(
        lambda: not tutorial.timeline.busy and (tutorial.reading or tutorial.pointed_at() is not None)
    )


def follow_coach(player, tutorial, until=None, check=lambda: None):
    """Do as told, until the coach says a line or the lesson is over."""
    while player.app.scene is tutorial:
        await_coach(player, tutorial)
        if tutorial.cue.line is until:
            return
        check()
        if tutorial.reading:
            player.press(NEXT)
        else:
            player.press(tutorial.pointed_at())
            if isinstance(player.app.scene, Question):
                player.press(("answer", 1))


def position_at(game, line):
    lesson = LESSONS[game]
    for number, chapter in enumerate(lesson.chapters):
        state = Match(lesson.record_before(number)).state
        for cue in chapter.cues:
            if cue.line is line:
                return state
            for move in moves_in(cue.moves):
                state.apply(state.parse(move))
    raise AssertionError(f"the coach never says {line}")


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
@pytest.mark.parametrize("game", LESSONS)
def test_following_the_coach_wins_the_game_and_leads_to_a_real_one(learn, home, game, device):
    player, tutorial = learn(game, device=device)
    heard = set()
    follow_coach(player, tutorial, check=lambda: heard.add(tutorial.cue.line))
    assert heard == {cue.line for chapter in tutorial.lesson.chapters for cue in chapter.cues}
    assert tutorial.match.state.winner == LEARNER
    player.press(("answer", 0))
    assert [type(scene) for scene in player.app.scenes] == [MenuScene, SetupScene]
    assert load_settings()[0].tutorial_chapters == {game: 0}
    assert [path.name for path in home.rglob("*.json")] == ["settings.json"]


@pytest.mark.parametrize(("size", "text_scale"), [((1024, 600), 1.5), ((800, 900), 1.0)])
@pytest.mark.parametrize("game", LESSONS)
def test_the_coach_fits_and_covers_nothing(learn, game, size, text_scale):
    player, tutorial = learn(game, window_size=size, text_scale=text_scale, reduced_motion=True)
    seen = set()

    def check():
        strip, _ = make_room(player.app.window.area, text_scale)
        assert strip.bottom <= player.app.window.area.bottom
        assert {target.id for target in tutorial.targets if target.box.overlaps(strip)} <= {COACH, NEXT}
        assert tutorial.cue.look is None or tutorial.target(tutorial.cue.look)
        if tutorial.cue.line not in seen:
            seen.add(tutorial.cue.line)
            player.look()

    follow_coach(player, tutorial, check=check)
    player.command(Command.BACK)
    player.press("chapters")
    player.look()
    assert not player.app.cut_short


def test_only_the_move_that_is_taught_can_be_played(learn):
    player, tutorial = learn("hoppers")
    player.press((-1, 4))
    assert player.app.message == "In a moment! Read what your coach says, then press Next."
    player.press(NEXT)
    player.press((3, 0))
    assert player.app.message == hoppers_words.START.nudge()
    player.press((2, 1))
    assert player.app.message == refusal_sentence(HoppersRefusal.NOT_A_FARM)
    assert not tutorial.match.steps


def test_seeds_that_are_asked_for_together_may_be_sown_in_any_order(learn):
    player, tutorial = learn("bunny", chapter=1)
    follow_coach(player, tutorial, until=bunny_words.SOW_AWAY)
    player.press(("hand", 1))
    assert tutorial.pointed_at() == ("field", 1, 0)
    player.press(("field", 1, 1))
    assert player.app.message == bunny_words.SOW_AWAY.nudge()
    player.play(Sow(1, 1, 2))
    assert tutorial.wanted == [Sow(8, 1, 0)]


@pytest.mark.parametrize("game", LESSONS)
def test_every_chapter_can_be_skipped(learn, game):
    player, tutorial = learn(game, device="keyboard")
    for number in range(len(tutorial.lesson.chapters)):
        assert tutorial.chapter == number
        await_coach(player, tutorial)
        player.press("skip")
    assert player.app.scene.title == "You are ready!"


def test_a_tutorial_resumes_at_the_chapter_that_was_left(launch, learn):
    player, tutorial = learn("hoppers")
    follow_coach(player, tutorial, until=hoppers_words.DELIVER_AGAIN)
    player.command(Command.PAUSE)
    player.press("leave")
    assert isinstance(player.app.scene, MenuScene)
    player = launch(stored_settings=True)
    player.press(("learn", "hoppers"))
    assert player.app.scene.cue.line is hoppers_words.TRACK
    assert player.app.scene.match.state.scores() == [1, 1, 1]


def test_an_earlier_chapter_can_be_played_again(learn):
    player, tutorial = learn("bunny", chapter=7, device="gamepad")
    player.command(Command.BACK)
    player.press(("chapter", 2))
    follow_coach(player, tutorial, until=bunny_words.BUILD)
    assert tutorial.match.state.farms[LEARNER].carrots == 6
    assert max(entry.step for entry in tutorial.log) < len(tutorial.match.steps)


def test_a_chapter_that_does_not_exist_starts_the_lesson_afresh(learn):
    assert learn("hoppers", chapter=99)[1].chapter == 0


@pytest.mark.parametrize("game", LESSONS)
def test_a_pack_with_broken_maps_and_numbers_cannot_spoil_a_lesson(learn, tmp_path, game):
    (house := tmp_path / "pack/maps/house").mkdir(parents=True)
    for path in (house / "hoppers.toml", house / "bunny.toml", house.parent / "mill_row.tmx"):
        path.write_text("broken")
    player, tutorial = learn(game, pack=Pack(tmp_path / "pack"))
    assert isinstance(tutorial, TutorialScene)
    follow_coach(player, tutorial)
    assert tutorial.match.state.winner == LEARNER


def test_what_the_coach_says_of_the_town_is_true():
    def at(line):
        return position_at("hoppers", line)

    assert obeys_farm_rule(LESSONS["hoppers"].table.setup.town)
    assert at(hoppers_words.PASS).refusal(DELIVER) is HoppersRefusal.ALREADY_SERVED
    assert at(hoppers_words.FLIPPED).couriers[LEARNER].flipped
    assert at(hoppers_words.LOCKED).star_progress(LEARNER, (0, 1)) == (1, 3)
    assert at(hoppers_words.TWO_STARS).couriers[LEARNER].basket == 2
    assert [tally.coins[LEARNER] for tally in at(hoppers_words.TIPS).tips_now()] == [3, 3, 0]
    last_ride = at(hoppers_words.LAST_RIDE)
    assert (last_ride.day, last_ride.couriers[LEARNER].basket, last_ride.scores()) == (3, 1, [40, 40, 42])


def test_what_the_coach_says_of_the_farm_is_true():
    def farm(line, seat=LEARNER):
        return position_at("bunny", line).farms[seat]

    assert farm(bunny_words.HARVESTED).carrots == farm(bunny_words.ALONE).carrots + 4
    assert (len(farm(bunny_words.ROLL_FOUR, 1).piles[0]), farm(bunny_words.EATEN, 1).piles[0]) == (4, ())
    gains = [
        farm(bunny_words.SHARED, seat).carrots - farm(bunny_words.PARTNER, seat).carrots for seat in (0, 1)
    ]
    assert gains == [2 + 2, 2]
    assert (farm(bunny_words.WINNING_BUY).score, farm(bunny_words.WON).score) == (12, WINNING_SCORE)
