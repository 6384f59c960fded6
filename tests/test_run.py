"""run.py, copied into a tiny project that needs no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run

GAME = "import os, sys; print(os.getcwd(), *sys.argv[1:], sep='|'); sys.exit(3)"


@pytest.fixture(scope="module")
def installed_once(tmp_path_factory):
    project = tmp_path_factory.mktemp("first") / "jeux d’été"
    project.mkdir()
    shutil.copy(run.__file__, project)
    (project / "main.py").write_text(GAME)
    (project / "requirements.txt").write_text("-r more.txt\n")
    (project / "more.txt").write_text("# nothing\n")
    assert "Making .venv" in start(project).stderr
    return project


@pytest.fixture
def moved(installed_once, tmp_path):
    return shutil.copytree(installed_once, tmp_path / "moved", symlinks=True)


def start(project, *arguments, folder=None):
    command = [sys.executable, project / "run.py", *arguments]
    environment = {**os.environ, "PYTHONUTF8": "1", "PIP_NO_INDEX": "1"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")


def test_the_game_gets_the_callers_folder_and_arguments_and_gives_the_status(installed_once, tmp_path):
    done = start(installed_once, "replay", "my game.json", folder=tmp_path)
    folder, *arguments = done.stdout.strip().split("|")
    assert Path(folder).samefile(tmp_path)
    assert arguments == ["replay", "my game.json"]
    assert done.returncode == 3


def test_nothing_is_installed_twice(installed_once):
    assert start(installed_once).stderr == ""


def test_a_moved_project_keeps_its_venv(moved):
    done = start(moved)
    assert done.returncode == 3
    assert "Making" not in done.stderr


def test_a_change_in_an_included_list_is_installed_and_a_failure_is_tried_again(moved):
    (moved / "more.txt").write_text("./no-such-folder\n")
    for done in start(moved), start(moved):
        assert done.returncode == 1
        assert "Could not install requirements.txt" in done.stderr
        assert "Traceback" not in done.stderr


def test_a_half_made_venv_is_made_again(moved):
    shutil.rmtree(next(moved.glob(".venv/[Ll]ib")))
    done = start(moved)
    assert "Making .venv" in done.stderr
    assert done.returncode == 3


def test_a_venv_that_cannot_be_made_is_explained(moved):
    shutil.rmtree(moved / ".venv")
    (moved / ".venv").write_text("in the way")
    done = start(moved)
    assert done.returncode == 1
    assert "Could not make" in done.stderr
    assert "python3-venv" in done.stderr


def test_an_old_python_is_told_which_it_needs():
    pretend = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_path({run.__file__!r})"
    done = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True)
    assert done.stderr.startswith("Harvest Table needs Python 3.11 or later")
