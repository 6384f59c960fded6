import os
import signal
import sys
import time
from random import Random

import pytest

from game.assets.pack import Pack
from game.match.save_files import find_saves
from game.tour.challenge import load_tour, replay_solution
from game.tour.results import attempts_folder, best_stars, load_results, save_attempt
from tools.challenges.tries import tried

FIVES = next(each for each in load_tour(Pack()).challenges if each.id == "bunny/lucky-fives")


def test_stars_are_each_persons_best_and_a_damaged_file_costs_only_itself():
    poor = next(attempt for number in range(20) if (attempt := tried(FIVES, "random", number)).stars == 1)
    ann = FIVES.attempt("Ann {0}")
    for step in replay_solution(FIVES).own_steps:
        ann.play(step.action)
    for attempt in poor, ann, poor:
        path = save_attempt(FIVES.id, attempt)
    path.write_bytes(path.read_bytes()[:200])
    (attempts_folder() / "other.json").write_bytes(FIVES.record_path.read_bytes())
    results, problems = load_results()
    assert best_stars(results) == {FIVES.id: {"Ann {0}": 3, "Chocolate": 1}}
    assert sorted(path.name in problem for problem in problems) == [False, True]
    assert find_saves() == []


@pytest.mark.skipif(sys.platform == "win32", reason="forks, to start a hundred players quickly")
def test_a_hundred_kills_lose_no_star():
    random, attempt, saved = Random(0), replay_solution(FIVES), 0
    for _ in range(100):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                while True:
                    save_attempt(FIVES.id, attempt)
                    os.write(writer, b".")
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb") as told:
            told.read(1)
            time.sleep(random.uniform(0, 0.002))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            saved += 1 + len(told.read())
    results, problems = load_results()
    assert problems == []
    assert saved <= len(results) <= saved + 100
    assert {result.stars for result in results} == {3}
