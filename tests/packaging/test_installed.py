import subprocess
import sys

import pytest

from tools.packaging.installed import shows_a_crash

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the playtest runs on Linux")


def complaint(script):
    command = [sys.executable, "-c", script, "--multiprocessing-fork"]
    return subprocess.run(command, input="", capture_output=True, text=True).stderr


@pytest.fixture(scope="module")
def stranded():
    """From a worker whose pipe closes before it is told what to run."""
    return complaint("from multiprocessing.spawn import spawn_main; spawn_main(pipe_handle=0)")


def test_a_worker_that_the_playtest_itself_stranded_is_no_crash(stranded):
    assert not shows_a_crash(stranded * 2, killed=True)


def test_a_game_that_strands_a_worker_by_itself_has_crashed(stranded):
    assert shows_a_crash(stranded, killed=False)


@pytest.mark.parametrize("script", ["input()", "import game.nothing", "import json; json.loads('')"])
def test_any_other_traceback_is_a_crash(stranded, script):
    assert shows_a_crash(complaint(script) + stranded, killed=True)
    assert shows_a_crash(stranded + complaint(script), killed=True)
