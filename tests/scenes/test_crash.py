import tempfile

import pygame
import pytest

from game.errors import BadInputError
from game.match.saves import latest_unfinished
from game.scenes.crash import EXIT_STATUS, guarded


@pytest.fixture(autouse=True)
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: shown.append(message))
    return shown


def raising(error):
    def run(*_, **__):
        raise error

    return run


def crash(run):
    with pytest.raises(SystemExit) as ending:
        guarded(run)
    assert ending.value.code == EXIT_STATUS


def test_a_crash_keeps_the_autosave_and_says_where_its_log_is(sit_down, home, boxes, capsys):
    player = sit_down("hoppers", [None, None])
    board = player.app.scene
    player.play(board.match.state.legal_actions()[0])
    board.update = raising(KeyError("turnip"))
    crash(player.app.run)
    [log] = (home / "logs").iterdir()
    assert "Traceback" in log.read_text()
    assert "turnip" in log.read_text()
    assert str(log) in boxes[0]
    assert capsys.readouterr().err == boxes[0] + "\n"
    assert latest_unfinished().record == board.match.record()


def test_the_log_goes_to_a_temporary_folder_if_it_must(home, tmp_path, monkeypatch, boxes):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    crash(raising(ValueError("\udc80")))
    [log] = tmp_path.glob("*.log")
    assert str(log) in boxes[0]


def test_with_nowhere_to_write_and_no_desktop_the_cause_is_still_told(home, monkeypatch, capsys):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    monkeypatch.setattr(pygame.display, "message_box", raising(pygame.error("no desktop")))
    crash(raising(KeyError("turnip")))
    assert "KeyError('turnip')" in capsys.readouterr().err


@pytest.mark.parametrize("error", [BadInputError, KeyboardInterrupt])
def test_bad_input_and_ctrl_c_are_not_crashes(home, error):
    with pytest.raises(error):
        guarded(raising(error))
    assert not home.exists()
