import pytest

from game.assets.pack import Pack
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.bunny.tutorial import lesson as bunny
from game.games.bunny.tutorial.positions import SHOP
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.tutorial import lesson as hoppers
from game.games.hoppers.tutorial.positions import SETUP
from game.match.games import GAMES
from game.match.match import Match
from game.rules.bunny.actions import Sow
from game.rules.hoppers.actions import PASS, Coast
from game.rules.hoppers.layout import obeys_farm_rule
from game.scenes.menu import MenuScene
from game.scenes.play import PlayScene
from game.scenes.scoring.scene import ScoringScene
from game.scenes.table.strip import STRIP, make_room
from game.scenes.tutorial.lesson import LEARNER, Outcome
from game.scenes.tutorial.scene import AGAIN, NEXT
from game.scenes.tutorial.tries import endings, next_right_action
from game.ui.dialog import Question
from game.ui.intents import Command
from game.ui.settings import load_settings

LESSONS = {id: game.menu_card.lesson() for id, game in GAMES.items()}
CHAPTERS = [(id, number) for id, lesson in LESSONS.items() for number in range(len(lesson.chapters))]


@pytest.fixture
def learn(launch):
    def learn(game, chapter=0, **options):
        player = launch(
            tutorial_chapters={game: LESSONS[game].chapters[chapter].id}, speed="instant", **options
        )
        player.press(("learn", game))
        return player, player.app.scene

    return learn


def await_choice(player, tutorial):
    player.await_turn(unless=lambda: tutorial.verdict)


def solve(player, tutorial, check=lambda: None):
    """Play the task that is set, up to the coach's praise."""
    await_choice(player, tutorial)
    while not tutorial.verdict:
        check()
        player.play(next_right_action(tutorial.task, tutorial.outcome))
        await_choice(player, tutorial)
    check()
    assert tutorial.verdict.right


def solve_all(player, tutorial, check=lambda: None):
    while player.app.scene is tutorial:
        solve(player, tutorial, check)
        player.press(NEXT)


def all_endings(task, state=None):
    state = Match(task.position).state if task.position else state
    return list(endings(task, Outcome(state, state)))


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_every_way_through_a_chapter_gets_an_answer_and_leaves_the_next_task_solvable(game, chapter):
    starts, answers = [None], set()
    for task in LESSONS[game].chapters[chapter].tasks:
        solved = []
        for start in [None] if task.position else starts:
            found = all_endings(task, start)
            assert len(found) > 1, "there is no choice"
            assert any(verdict.right for _, verdict in found)
            solved += [outcome.now for outcome, verdict in found if verdict.right]
            answers |= {verdict.right for _, verdict in found}
        starts = solved
    assert answers == {True, False}
    if chapter == len(LESSONS[game].chapters) - 1:
        assert {state.winner for state in starts} == {LEARNER}


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_enter_again_and_again_passes_no_chapter(learn, game, chapter):
    player, tutorial = learn(game, chapter, device="keyboard")
    for _ in range(30):
        player.command(Command.CONFIRM)
        assert tutorial in player.app.scenes
        assert tutorial.chapter == chapter


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
@pytest.mark.parametrize("game", LESSONS)
def test_solving_every_task_leads_to_the_ceremony_and_a_first_game(learn, home, game, device):
    player, tutorial = learn(game, device=device)
    solve_all(player, tutorial)
    ceremony = player.app.scene
    assert isinstance(ceremony, ScoringScene)
    assert ceremony.match.state.winner == LEARNER
    assert load_settings()[0].tutorial_chapters == {game: 0}
    assert [path.name for path in home.rglob("*.json")] == ["settings.json"]
    player.wait_until(lambda: ceremony.announced)
    player.press("first game")
    assert [type(scene) for scene in player.app.scenes] == [MenuScene, PlayScene]
    assert player.app.scene.match.setup.family_options()
    assert player.app.scene.match.seats[LEARNER] == ceremony.match.seats[LEARNER]


@pytest.mark.parametrize("game", LESSONS)
def test_the_coach_fits_and_covers_nothing(learn, game):
    player, tutorial = learn(game, window_size=(1024, 600), text_scale=1.5, reduced_motion=True)
    seen = set()

    def check():
        strip, _ = make_room(player.app.window.area, 1.5)
        assert {target.id for target in tutorial.targets if target.box.overlaps(strip)} <= {STRIP, NEXT}
        assert tutorial.verdict or tutorial.task.look is None or tutorial.target(tutorial.task.look)
        if (words := player.target(STRIP).name) not in seen:
            seen.add(words)
            player.look()

    solve_all(player, tutorial, check)
    assert not player.app.cut_short


def test_a_wrong_choice_is_played_answered_and_put_back(learn):
    player, tutorial = learn("hoppers", chapter=1)
    steps = len(tutorial.match.steps)
    player.play(Coast((0, 3)))
    await_choice(player, tutorial)
    assert tutorial.match.steps[-1].action == PASS, "passing happens by itself"
    assert "still locked" in player.target(STRIP).name
    player.press((2, 1))
    assert player.app.message == "Press Try again, below."
    player.press(AGAIN)
    assert (len(tutorial.match.steps), tutorial.verdict, tutorial.deciding) == (steps, None, True)


def test_the_hint_points_the_way_from_wherever_the_learner_has_got_to(learn):
    player, tutorial = learn("bunny", chapter=6, device="keyboard")
    player.play(Sow(8, 1, 0))
    await_choice(player, tutorial)
    player.command(Command.HINT)
    while not tutorial.verdict:
        player.command(Command.CONFIRM)
        assert not isinstance(player.app.scene, Question)
    assert tutorial.verdict.right
    assert Sow(4, 1, 1) in [step.action for step in tutorial.outcome.steps]


def test_a_hint_in_a_dead_end_starts_the_task_again(learn):
    player, tutorial = learn("hoppers", chapter=1)
    player.play(Coast((-2, 4)))
    await_choice(player, tutorial)
    player.press("hint")
    assert (tutorial.outcome.steps, tutorial.pointed_at()) == ((), (2, 1))


@pytest.mark.parametrize("game", LESSONS)
def test_every_chapter_can_be_skipped(learn, game):
    player, tutorial = learn(game, device="keyboard")
    for number in range(len(tutorial.lesson.chapters)):
        assert tutorial.chapter == number
        await_choice(player, tutorial)
        player.press("skip")
    assert player.app.scene.match.state.winner == LEARNER


def test_a_tutorial_resumes_at_the_chapter_that_was_left(launch, learn):
    player, tutorial = learn("hoppers", chapter=1)
    solve(player, tutorial)
    assert "a new practice game" in player.target(STRIP).name
    player.press(NEXT)
    player.wait_until(lambda: tutorial.deciding)
    player.command(Command.PAUSE)
    player.press("leave")
    assert isinstance(player.app.scene, MenuScene)
    player = launch(stored_settings=True)
    player.press(("learn", "hoppers"))
    assert player.app.scene.task is hoppers.PASS
    assert player.app.settings.notes_seen == {"hoppers": ["ride"]}


def test_an_earlier_chapter_can_be_played_again(learn):
    player, tutorial = learn("bunny", chapter=-1, device="gamepad")
    player.command(Command.BACK)
    player.press(("chapter", 2))
    assert tutorial.task is bunny.MATCH
    assert max(entry.step for entry in tutorial.log) < len(tutorial.match.steps)


@pytest.mark.parametrize(
    ("game", "stored", "task"),
    [
        ("bunny", 4, bunny.FEED),
        ("bunny", 7, bunny.WIN),
        ("hoppers", 5, hoppers.NEVER_TWICE),
        ("hoppers", 99, hoppers.START),
    ],
)
def test_a_stored_chapter_keeps_its_meaning_and_an_unknown_one_starts_afresh(launch, game, stored, task):
    player = launch(tutorial_chapters={game: stored})
    player.press(("learn", game))
    assert player.app.scene.task is task


@pytest.mark.parametrize("game", LESSONS)
def test_no_two_chapters_share_an_id(game):
    ids = [chapter.id for chapter in LESSONS[game].chapters]
    assert sorted(ids) == list(range(len(ids)))


def test_the_coach_announces_no_new_game_when_the_next_chapter_goes_on_from_here(learn):
    player, tutorial = learn("bunny", chapter=1)
    solve(player, tutorial)
    assert "a new practice game" not in player.target(STRIP).name
    solved = tutorial.match.record().actions
    player.press(NEXT)
    assert (tutorial.task, tutorial.match.record().actions) == (bunny.MATCH, solved)


@pytest.mark.parametrize("game", LESSONS)
def test_a_pack_with_broken_maps_and_numbers_cannot_spoil_a_lesson(learn, tmp_path, game):
    (house := tmp_path / "pack/maps/house").mkdir(parents=True)
    for path in (house / "hoppers.toml", house / "bunny.toml", house.parent / "mill_row.tmx"):
        path.write_text("broken")
    player, tutorial = learn(game, chapter=-1, pack=Pack(tmp_path / "pack"))
    solve_all(player, tutorial)
    assert player.app.scene.match.state.winner == LEARNER


def test_the_lessons_use_the_house_numbers():
    assert load_bunny_numbers(Pack()).cards == SHOP
    assert load_hoppers_numbers(Pack()).tracks == SETUP.tracks
    assert obeys_farm_rule(SETUP.town)


def solved(task):
    return [outcome for outcome, verdict in all_endings(task) if verdict.right]


def test_only_the_likeliest_number_passes_the_first_task():
    assert [str(each.steps[0].action) for each in solved(bunny.PLACE)] == ["place 1"]


def test_the_figures_that_the_coach_quotes_of_the_town_are_true():
    for each in solved(hoppers.TIPS):
        before, now = each.before.tips_now()[0], each.now.tips_now()[0]
        assert (before.counts, before.coins[LEARNER], now.coins[LEARNER]) == ((1, 0, 1), 3, 5)
    [win] = solved(hoppers.WIN)
    assert (win.before.tips_now()[0].counts[LEARNER], win.now.tips_now()[0].coins[LEARNER]) == (0, 3)


def test_the_figures_that_the_coach_quotes_of_the_farm_are_true():
    def gains(task):
        [outcome] = solved(task)
        return [
            now.carrots - was.carrots
            for was, now in zip(outcome.before.farms, outcome.now.farms, strict=True)
        ]

    assert gains(bunny.HARVEST)[LEARNER] == 6 + 1
    assert gains(bunny.PARTNER) == [2, 0, 2]
    assert gains(bunny.EXPAND)[LEARNER] == -(3 + 6)
    last = Match(bunny.WIN.position).state
    assert (last.setup.goal, last.farms[LEARNER].score, last.farms[LEARNER].carrots) == (7, 3, 14)
