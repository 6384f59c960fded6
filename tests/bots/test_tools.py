"""The tools that fit and measure the bots, on very few games."""

import numpy as np
import pytest

from game.bots.network import chance_from
from tools.bots import fit, survey
from tools.bots.contests import Contest
from tools.bots.learning import Experience, Learner, Trail


def loaded(text, name):
    module = {}
    exec(text, module)
    return module[name]


def test_the_learner_finds_a_chance_that_no_straight_line_gives():
    def trail(x):
        return Trail([[1.0, 0.0, x], [1.0, 1.0, x]], 0.8 if abs(x) > 0.5 else 0.2)

    experience = Experience([trail(x) for x in (-1.0, 0.0, 1.0)] * 200)
    learner = Learner(experience.features, caution=0, seed=0)
    for _ in range(60):
        learner.learn([experience], rate=0.01)
    # The first position of a trail has learned from the second, as well as from the result.
    assert [chance_from(learner([1, 0, x])) for x in (-1, 0, 1)] == pytest.approx([0.8, 0.2, 0.8], abs=0.03)


def test_luck_is_taken_out_of_what_there_is_to_learn():
    experience = Experience([Trail([[1.0]], 1.0, [2.0]), Trail([[1.0]], 0.0, [-2.0])])
    assert experience.targets(np.array([0.5, 0.5])) == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize("game", fit.COURSES)
def test_the_written_network_judges_as_the_learner_did(game):
    *_, learner = fit.learners(fit.COURSES[game]._replace(games=2, watched=1, rounds=2), seed=0)
    network = loaded(fit.module_text(game, learner), "NETWORK")
    for features in np.random.default_rng(0).random((5, len(learner.weights))).tolist():
        assert network(features) == pytest.approx(learner(features), abs=0.01)


def test_a_contest_gives_the_head_start_to_the_bot_in_either_seat():
    assert all(Contest("hoppers", "level1", "normal", head_start=99, options={"days": 1}).wins(4, seed=0))


def test_the_survey_writes_a_module_that_set_up_can_read():
    measured = loaded(survey.module_text("hoppers", games=20, seed=0), "SURVEY")
    assert 8 < measured.expected_turns(2, 1) < measured.expected_turns(2, 3) < measured.expected_turns(6, 3)
