"""The tools that fit and measure the bots, on very few games."""

import os
import subprocess
import sys

import numpy as np
import pytest

from game.bots.network import chance_from
from tools.bots import survey
from tools.bots.contests import Contest
from tools.bots.hoppers.learning import Experience, Learner, learners
from tools.bots.hoppers.practice import Trail


def loaded(text, name):
    module = {}
    exec(text, module)
    return module[name]


def test_the_learner_finds_a_chance_that_no_straight_line_gives():
    def trail(x):
        return Trail([[1.0, 0.0, x], [1.0, 1.0, x]], 0.8 if abs(x) > 0.5 else 0.2)

    experience = Experience([trail(x) for x in (-1.0, 0.0, 1.0)] * 200)
    learner = Learner(experience.features, seed=0)
    for _ in range(60):
        learner.learn([experience], rate=0.01)
    # The first position of a trail has learned from the second, as well as from the result.
    assert [chance_from(learner([1, 0, x])) for x in (-1, 0, 1)] == pytest.approx([0.8, 0.2, 0.8], abs=0.03)


def test_the_written_network_judges_as_the_learner_did():
    *_, learner = learners(games=2, rounds=2, seed=0)
    network = loaded(learner.module_text(), "NETWORK")
    for features in np.random.default_rng(0).random((5, len(learner.weights))).tolist():
        assert network(features) == pytest.approx(learner(features), abs=0.01)


def test_a_contest_gives_the_head_start_to_the_bot_in_either_seat():
    assert all(Contest("hoppers", "level1", "normal", head_start=99, options={"days": 1}).wins(4, seed=0))


def test_the_survey_writes_a_module_that_set_up_can_read():
    measured = loaded(survey.module_text("hoppers", games=20, seed=0), "SURVEY")
    assert 8 < measured.expected_turns(2, 1) < measured.expected_turns(2, 3) < measured.expected_turns(6, 3)


def test_the_ladder_counts_on_all_cores_what_one_would_count():
    command = [
        sys.executable,
        "-m",
        "tools.bots.ladder",
        "bunny",
        "level2,level1",
        "--games",
        "10",
        "--seed",
        "0",
    ]
    printed = subprocess.run(
        command, capture_output=True, encoding="utf-8", check=True, env=os.environ | {"PYTHONUTF8": "1"}
    ).stdout
    wins = sum(Contest("bunny", "level2", "level1").wins(10, seed=0))
    assert f"| level2 | level1 | 10 | {10 * wins:.1f} (" in printed
