import json
from random import Random

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.cli.parser import build_parser
from game.coach.interface import Moment, Review
from game.coach.review import review
from game.coach.telling import as_text, story_of
from game.coach.trials import CLOSE_LOOK, judge_luck, judge_move
from game.match.autoplay import play_to_end, play_until
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import encode_record, read_record
from game.rules.bunny.phase import Phase
from game.rules.interface import CHANCE
from tests.coach.games import SHORT, short_game
from tests.match.tables import RECORDS, new_match, play_steps

BUNNY = GAMES["bunny"].coach


def farm_in(phase, score=1, carrots=2):
    match = play_until(new_match("bunny"), lambda match: match.state.phase is phase)
    match.state.farms[0].score, match.state.farms[0].carrots = score, carrots
    return match.state


@pytest.mark.parametrize("game", SHORT)
def test_the_command_gives_a_chance_for_every_position_and_judges_only_people(game, tmp_path, capsys):
    match = short_game(game)
    (path := tmp_path / "game.json").write_bytes(encode_record(match.record()))
    args = build_parser().parse_args(["review", str(path), "--json"])
    args.run(args, Pack())
    found = json.loads(capsys.readouterr().out)
    assert [sum(row) for row in found["win_chances"]] == pytest.approx([1] * (len(match.steps) + 1))
    assert found["win_chances"][-1][match.state.winner] == 1
    assert 1 <= len(found["moments"]) <= 3
    for moment in found["moments"]:
        assert match.steps[moment["step"]].player == (CHANCE if moment["kind"] == "luck" else 0)
        assert (moment["swing"] < 0) == (moment["kind"] == "miss") == bool(moment["better"])


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("steps", [0, 1])
def test_a_game_that_has_hardly_begun(game, steps):
    match = play_steps(new_match(game), steps)
    found = review(match)
    assert len(found.win_chances) == steps + 1
    assert as_text(match, found)


def test_a_game_won_at_once():
    match = Match(read_record(RECORDS.parent / "scenes" / "won-at-once.json"))
    assert review(match).win_chances[-1][match.state.winner] == 1


@pytest.mark.parametrize("game", SHORT)
def test_a_head_start_raises_the_chance(game):
    even, ahead = (short_game(game, head_start=(0, coins)).state_at(0) for coins in (0, 10))
    assert GAMES[game].coach.win_chances(ahead)[1] > GAMES[game].coach.win_chances(even)[1] + 0.1


def test_a_missed_win_gets_an_idea_and_taking_it_gets_praise():
    state = farm_in(Phase.PURCHASE, score=15, carrots=3)
    state.farms[1].score, state.farms[1].carrots = 15, 9
    missed = judge_move(BUNNY, state, 0, state.parse("done"), CLOSE_LOOK)
    assert (missed.kind, missed.swing < -0.5) == ("miss", True)
    assert BUNNY.reason(state, missed.other, state.parse("done"), 1, "AB") == "That wins the game!"
    assert judge_move(BUNNY, state, 0, missed.other, CLOSE_LOOK).kind == "best"


def test_what_a_seat_could_not_see_changes_no_verdict_and_no_chance():
    state = farm_in(Phase.PURCHASE, carrots=12)
    twin = state.seen_by(0, lambda counts: max(at for at, count in enumerate(counts) if count))
    assert twin.farms[1].hand != state.farms[1].hand
    verdicts = [judge_move(BUNNY, each, 0, state.parse("done"), 8) for each in (state, twin)]
    assert verdicts[0] == verdicts[1] is not None
    assert BUNNY.win_chances(state) == BUNNY.win_chances(twin)


def test_a_rare_harvest_is_luck_for_its_owner():
    state = farm_in(Phase.HARVEST)
    state.farms[0].piles[:], state.farms[1].piles[:] = [(3,), (), ()], [(8,) * 9, (), ()]
    state.giant_bunny = 4
    state.apply(state.parse("harvest alone"))
    dice = [state.parse("roll 4")] * 2
    moment = judge_luck(BUNNY, state, 0, dice, CLOSE_LOOK)
    assert (moment.kind, moment.seat, moment.swing > 0.05) == ("luck", 1, True)
    assert BUNNY.luck_story(state, dice, 1, ["Ann", "Bo"]).startswith("The dice made 8. That pays Bo ")


@pytest.mark.parametrize(("game", "mode"), [(game, mode) for game in SHORT for mode in GAMES[game].modes])
@pytest.mark.parametrize("players", [2, 4])
def test_any_two_moves_can_be_told_apart_in_words(game, mode, players):
    match, rng = play_to_end(new_match(game, [None] * players, mode)), Random(1)
    match.seats[0] = replace(match.seats[0], name="{Ann}")
    for at, step in list(enumerate(match.steps))[::3]:
        others = [each for each in match.state_at(at).legal_actions() if each != step.action]
        if step.player != CHANCE and others:
            moment = Moment(
                rng.choice(["best", "miss"]), at, at + 1, step.player, 0.1, rng.choice(others), at % 3
            )
            story = story_of(match, Review([], []), moment)
            assert match.seats[step.player].name in story.title
            assert story.text.startswith("Your move: ")
