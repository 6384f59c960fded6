import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import main
from tests.match.tables import RECORDS

RECORD = str(RECORDS / "hoppers-2p-0.json")
COMMAND = [sys.executable, str(Path(__file__).parent.parent / "main.py")]


@pytest.fixture
def launched(monkeypatch):
    """The arguments of each call that would have opened a window."""
    calls = []

    def note(*args):
        calls.append(args)
        return []  # As `screenshot` does, when it has nothing to warn of.

    monkeypatch.setitem(sys.modules, "game.scenes.launch", SimpleNamespace(open_window=note))
    monkeypatch.setitem(sys.modules, "game.scenes.screenshot", SimpleNamespace(screenshot=note))
    return calls


def test_no_command_opens_the_menu(launched):
    assert main([]) == 0
    [(pack, record)] = launched
    assert (pack.own, record) == (None, None)


def test_play_takes_a_short_game_and_numbered_levels(launched):
    assert main(["play", "hoppers", "--days", "1", "--seats", "human,level10"]) == 0
    assert main(["play", "bunny", "--goal", "8"]) == 0
    assert main(["play", "bunny", "--goal", "31"]) == 2
    [(_, town, *_), (_, farms, *_)] = launched
    assert (town.setup.days, town.seats[1].bot, farms.setup.goal) == (1, "level10", 8)


def test_play_seats_a_new_game(launched):
    assert main(["play", "Hoppers", "--seats", "Human, hard,easy", "--mode", "chaos", "--seed", "7"]) == 0
    [(_, record, *_)] = launched
    assert [seat.bot for seat in record.seats] == [None, "hard", "easy"]
    assert (record.game, record.mode, record.seed, record.actions) == ("hoppers", "chaos", 7, [])


def test_the_pack_may_come_before_or_after_the_command(launched, tmp_path):
    assert (
        main(["--pack", str(tmp_path), "play", RECORD])
        == main(["play", RECORD, "--pack", str(tmp_path)])
        == 0
    )
    assert [pack.own.root for pack, *_ in launched] == [tmp_path, tmp_path]


def test_screenshot_passes_on_the_step_and_the_size(launched, tmp_path):
    out = tmp_path / "board.png"
    assert main(["screenshot", RECORD, "--out", str(out), "--step", "5", "--size", "1024X600"]) == 0
    assert launched[0][2:] == (out, 5, (1024, 600))


def test_replay_prints_the_result(capsys):
    assert main(["replay", RECORD]) == 0
    headline, *seats = capsys.readouterr().out.splitlines()
    assert "Pip won" in headline
    assert [seat.split()[2:] for seat in seats] == [["Pip", "58"], ["Poppy", "42"]]


def test_the_version_is_printed(capsys):
    assert main(["--version"]) == 0
    assert __version__ in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess", "neither a game"),
        ("play bunny --seats human", "2 to 4 players, not 1"),
        ("play bunny --seats human,wizard", "not 'wizard'"),
        ("play bunny --mode chaos", "no mode called"),
        ("play RECORD --seed 0", "for a new game"),
        ("replay nowhere.json", "nowhere.json"),
        ("replay RECORD --pack nowhere", "nowhere"),
        ("screenshot RECORD --out a.png --step 9999", "--step must be 0 to"),
        ("screenshot RECORD --out a.png --size 0x0", "not '0x0'"),
        ("screenshot RECORD --out nowhere/a.png", "no folder nowhere"),
        ("simulate bunny --seats human,easy", "only bots"),
        ("simulate bunny --games 0", "from 1 to"),
        ("simulate hoppers --seats easy", "2 to 6 players"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(line, cause, capsys, launched):
    assert main([RECORD if word == "RECORD" else word for word in line.split()]) != 0
    out, err = capsys.readouterr()
    assert (out, launched, err.count("\n")) == ("", [], 1)
    assert cause in err


def test_a_windowed_executable_needs_no_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["replay", RECORD]), main(["replay", "nowhere"])) == (0, 1)


def test_simulate_prints_one_json_object_and_nothing_else(tmp_path):
    line = ["simulate", "hoppers", "--seats", "random,easy", "--games", "4", "--json"]
    done = subprocess.run([*COMMAND, *line], capture_output=True, cwd=tmp_path, check=True)
    summary = json.loads(done.stdout)
    assert summary["games"] == sum(summary["wins_by_bot"]) == sum(summary["wins_by_seat"]) == 4
    assert summary["actions"] > 100
    assert done.stderr == b""


def test_replay_needs_no_pygame():
    script = f"import sys, game.cli; game.cli.main(['replay', {RECORD!r}]); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX pipes")
def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "replay", RECORD, "--trace"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_ctrl_c_stops_a_simulation_and_shows_the_games_so_far():
    screen, terminal = os.openpty()
    line = [*COMMAND, "simulate", "bunny", "--seats", "random,easy", "--games", "9999999", "--jobs", "1"]
    run = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True)
    os.close(terminal)
    while b"] 0 of" in (bar := os.read(screen, 4096)) or b"games" not in bar:
        pass
    os.killpg(run.pid, signal.SIGINT)
    assert b"Wins by bot" in run.communicate(timeout=60)[0]
    complaints = os.read(screen, 4096)
    os.close(screen)
    assert run.returncode == 130
    assert b"Stopped after" in complaints
    assert b"Traceback" not in complaints


def test_a_report_names_a_broken_theme_before_any_game_is_played(tmp_path, capsys):
    (tmp_path / "pack" / "art").mkdir(parents=True)
    (tmp_path / "pack" / "art" / "theme.toml").write_text("[colours")
    line = ["simulate", "bunny", "--games", "1", "--report", str(tmp_path / "report.html")]
    assert main([*line, "--pack", str(tmp_path / "pack")]) == 1
    said = capsys.readouterr()
    assert (said.out, "theme.toml" in said.err) == ("", True)
