import errno
import json
import os
import shutil
import signal
import sys
import time
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from game.errors import BadInputError
from game.match import save_stamp, saves
from game.match.autoplay import play_to_end
from game.match.record import encode_record, read_record
from game.match.save_files import NEWEST_READ, find_saves, saves_folder
from game.match.saves import (
    Autosave,
    delete_save,
    describe,
    latest_unfinished,
    open_save,
    save_as,
)
from tests.match.tables import new_match, play_steps


def autosaved(match):
    autosave = Autosave()
    assert autosave.write(match) is None
    return autosave


def list_saves(*shelves):
    return [describe(file) for file in find_saves(*shelves)]


def saved_actions():
    return sorted(saved.record.actions for saved in list_saves())


def test_with_no_saves_there_is_nothing_to_continue(home):
    assert (list_saves(), latest_unfinished()) == ([], None)
    assert not home.exists()


def test_a_game_keeps_one_file_and_resumes_in_mid_turn():
    match = new_match("bunny")
    autosave = autosaved(match)
    for _ in range(24):
        autosave.write(play_steps(match, 1))
    resumed, autosave = open_save(latest_unfinished().path)
    assert resumed.record() == match.record()
    assert autosave.write(play_steps(resumed, 1)) is None
    assert saved_actions() == [resumed.record().actions]


def test_a_new_game_never_destroys_an_unfinished_one():
    older = autosaved(play_steps(new_match("hoppers"), 9))
    newer = autosaved(new_match("hoppers"))
    assert [saved.path for saved in list_saves()] == [newer.path, older.path]
    assert latest_unfinished().path == newer.path
    delete_save(newer.path)
    assert latest_unfinished().path == older.path


def test_a_finished_game_is_kept_but_not_continued_unless_its_end_is_undone():
    match = new_match("hoppers")
    autosave = autosaved(match)
    autosave.write(play_to_end(match))
    [saved] = list_saves()
    assert (saved.shelf, saved.finished) == ("finished", True)
    assert saved.progress == f"{match.seats[match.state.winner].name} won"
    assert latest_unfinished() is None
    match.undo()
    autosave.write(match)
    assert [(saved.shelf, saved.progress) for saved in list_saves()] == [("playing", "Day 3 of 3")]


def test_two_copies_that_continue_one_game_lose_nothing():
    path = autosaved(play_steps(new_match("hoppers"), 2)).path
    (first, first_save), (second, second_save) = open_save(path), open_save(path)
    first.play(first.state.legal_actions()[0])
    second.play(second.state.legal_actions()[1])
    assert first_save.write(first) is None
    assert second_save.write(second).startswith("Another window has played on")
    assert first_save.write(play_steps(first, 2)) is None
    assert second_save.write(play_steps(second, 2)) is None
    assert saved_actions() == sorted([first.record().actions, second.record().actions])


def test_a_game_whose_file_was_deleted_is_saved_again():
    match = new_match("hoppers")
    autosave = autosaved(match)
    delete_save(autosave.path)
    autosave.write(play_steps(match, 1))
    assert saved_actions() == [match.record().actions]


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "Oops")]
)
def test_a_failed_save_keeps_the_old_file_and_the_next_catches_up(monkeypatch, code, cause):
    match = new_match("hoppers")
    autosave = autosaved(match)

    def fail(descriptor):
        raise OSError(code, "Oops")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.raises(BadInputError, match=cause):
            autosave.write(play_steps(match, 1))
    assert saved_actions() == [[]]
    assert list(autosave.path.parent.iterdir()) == [autosave.path]
    assert autosave.write(match) is None
    assert saved_actions() == [match.record().actions]


def test_a_folder_that_cannot_be_made_is_reported(home):
    home.write_text("in the way")
    with pytest.raises(BadInputError, match="could not be saved"):
        save_as(new_match("bunny"), "Sunday")
    assert list_saves() == []


@pytest.mark.parametrize(
    "title", ["../../etc/passwd", "CON", 'a:b*?"<>|\\', "Воскресенье 🥕", "", ".", "ﷺ" * 40]
)
def test_any_title_is_safe_and_replaces_nothing(home, title):
    paths = {save_as(new_match("bunny"), title) for _ in range(2)}
    assert set((home / "saves/named").iterdir()) == paths
    assert [(saved.record.title, saved.progress) for saved in list_saves()] == [(title, "Setting up")] * 2


def test_opening_a_named_save_or_an_outside_file_never_overwrites_it(tmp_path):
    outside = tmp_path / "playing" / "gift.json"
    outside.parent.mkdir()
    outside.write_bytes(encode_record(new_match("bunny").record()))
    for path in (outside, save_as(new_match("bunny"), "Sunday")):
        before = path.read_bytes()
        match, autosave = open_save(path)
        autosave.write(play_steps(match, 3))
        assert path.read_bytes() == before
    assert len(list_saves("playing")) == 2


def test_an_unreadable_save_is_listed_with_its_cause_and_left_alone():
    sound = autosaved(new_match("hoppers")).path
    os.utime(sound, (1e9, 1e9))
    damaged = sound.with_name("damaged.json")
    damaged.write_bytes(content := sound.read_bytes()[:100])
    assert [saved.problem for saved in list_saves()] == ["The file is damaged: it ends too soon.", ""]
    assert latest_unfinished().path == sound
    assert damaged.read_bytes() == content


def test_an_unreadable_save_is_parsed_once(monkeypatch):
    path = autosaved(new_match("hoppers")).path
    path.write_bytes(path.read_bytes()[:100])
    parsed, decode = [], saves.decode_record
    monkeypatch.setattr(saves, "decode_record", lambda *file: parsed.append(file) or decode(*file))
    assert [latest_unfinished() for _ in range(3)] == [None] * 3
    assert len(parsed) == 1


def test_a_game_too_long_to_open_never_replaces_its_save(monkeypatch):
    monkeypatch.setattr(saves, "MAX_ACTIONS", 12)
    match = play_steps(new_match("bunny"), 12)
    autosave, kept = autosaved(match), match.record().actions
    for save in autosave.write, lambda match: save_as(match, "Sunday"):
        with pytest.raises(BadInputError, match="too long to save"):
            save(play_steps(match, 1))
    assert saved_actions() == [kept]


def test_a_copy_of_the_folder_has_the_same_ids_dates_and_order(home, tmp_path, monkeypatch):
    for seed in range(3):
        autosaved(new_match("hoppers", seed=seed))
    before = [(file.path.name, file.stamp) for file in find_saves()]
    shutil.copytree(home, tmp_path / "copy")
    monkeypatch.setenv("HARVEST_TABLE_HOME", str(tmp_path / "copy"))
    for age, file in enumerate(find_saves()):
        os.utime(file.path, (1e9 + age, 1e9 + age))
    assert [(file.path.name, file.stamp) for file in find_saves()] == before
    assert [saved.record.seed for saved in list_saves()] == [2, 1, 0]


def test_the_game_played_last_is_continued_though_the_clock_was_put_back(monkeypatch):
    first = autosaved(new_match("hoppers")).path
    autosaved(new_match("bunny"))
    stamp = find_saves()[1].stamp
    monkeypatch.setattr(time, "time", lambda: 1e9)
    match, autosave = open_save(first)
    autosave.write(play_steps(match, 1))
    latest = find_saves()[0]
    assert (latest.path, latest.stamp.id, latest.stamp.started) == (first, stamp.id, stamp.started)


def test_playing_on_reads_only_the_newest_of_the_other_saves(monkeypatch):
    path = autosaved(new_match("hoppers")).path
    for number in range(100):
        os.utime(shutil.copy(path, path.with_name(f"{number}.json")), (1e9 + number, 1e9 + number))
    read = []
    monkeypatch.setattr(save_stamp, "record_bytes", lambda path: read.append(path) or path.read_bytes())
    match, autosave = open_save(path)
    assert read == [path]
    autosave.write(play_steps(match, 1))
    assert len(read) == NEWEST_READ
    assert find_saves()[0].path == path


@pytest.mark.parametrize("keys", [{}, {"id": 7, "order": "first", "saved": "today"}])
def test_an_older_save_gets_its_id_and_dates_from_the_file_and_keeps_them(keys):
    released = json.loads((Path(__file__).parent / "saves/hoppers-format-1.json").read_bytes())
    path = saves_folder() / "playing/hoppers-0123456789ab.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(released | keys))
    os.utime(path, (1.5e9, 1.5e9))
    assert latest_unfinished().date.timestamp() == 1.5e9
    match, autosave = open_save(path)
    autosave.write(play_steps(match, 1))
    stored = json.loads(path.read_bytes())
    assert (stored["id"], datetime.fromisoformat(stored["started"]).timestamp()) == (path.stem, 1.5e9)


def play_on_forever(path, pipe):
    """Tells the pipe of each action before saving it."""
    try:
        match, autosave = open_save(path)
        while True:
            play_steps(match, 1, "random")
            os.write(pipe, b".")
            autosave.write(match)
    finally:
        os._exit(1)


@pytest.mark.skipif(sys.platform == "win32", reason="forks, to start a hundred players quickly")
def test_a_killed_game_resumes_with_at_most_its_last_action_missing():
    random = Random(0)
    for seed in range(100):
        path = autosaved(new_match("bunny", [None] * 4, seed=seed)).path
        reader, writer = os.pipe()
        if not (child := os.fork()):
            play_on_forever(path, writer)
        os.close(writer)
        with os.fdopen(reader, "rb") as told:
            told.read(1)
            time.sleep(random.uniform(0, 0.005))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            played = 1 + len(told.read())
        [saved] = list_saves()
        assert played - len(read_record(saved.path).actions) in (0, 1)
        delete_save(saved.path)
