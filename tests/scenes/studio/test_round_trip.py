import shutil
import sys
import zipfile
from datetime import datetime

import pygame
import pytest

from game.assets.pack import Pack, default_folder
from game.assets.pack_details import Details, read_details
from game.assets.pack_files import open_pack
from game.cli import main
from game.errors import BadInputError
from game.scenes.about import About
from game.scenes.table.viewer import ViewerScene
from game.studio.catalogue import catalogue
from game.studio.notes import Note, export_notes, filed_notes, receive_notes, write_note
from game.studio.pack_export import digest_of
from game.ui.intents import Command
from tests.scenes.studio.artist import CYAN, MAGENTA, drop, hears, paint, write

NOTE = """{"comment": "Pink?", "taken": "2025-10-04T14:05:31", "game_version": "1.0.0", "pack": "Snow",
"pack_version": "2", "digest": "0123abcd", "spot": [0.25, 0.5], "sender": ""}"""
RELEASED_NOTE = (
    "Too {dark}\r\n\r\nTaken: 2025-10-04 14:05:31\r\nVersion: 1.0.0\r\nPack: C:\\Users\\me\\Snow.zip\r\n"
)


def texts(player):
    return " ".join(getattr(widget, "text", "") for widget in player.app.scene.widgets)


def zipped(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_a_pack_goes_out_and_its_notes_come_back(launch, sit_down, folder, home, tmp_path, monkeypatch):
    paint(folder / "art/hoppers/buildings/farm.png", MAGENTA)
    artist = launch(pack=Pack(folder))
    for id in ("studio", "details"):
        artist.press(id)
    for field, text in {"title": 'Snow: "{x}"', "version": "2", "credits": "Cows \\ hens"}.items():
        artist.press(field)
        artist.type(text)
        artist.key("return")
    assert read_details(folder) == Details('Snow: "{x}"', "", "2", "Cows \\ hens")
    for id in ("done", "export"):
        artist.press(id)
    hears(artist, "Saved as")
    (export,) = (home / "exports").iterdir()

    monkeypatch.setenv("HARVEST_TABLE_HOME", str(tmp_path / "tester"))
    tester = sit_down("hoppers", [None, None], pack=open_pack(export), device="gamepad")
    tester.await_turn()
    record, table = tester.app.scene.match.record(), pygame.transform.average_color(tester.look())
    tester.command(Command.PAUSE)
    tester.press("note")
    tester.type("The farm is pink.")
    tester.press("new line")
    tester.type("Why?")
    tester.press("point")
    for command in (Command.RIGHT, Command.CONFIRM, Command.PAUSE):
        tester.command(command)
    tester.app.push(About(tester.app))
    assert "Cows \\ hens" in texts(tester)
    tester.app.unwind()
    for id in ("studio", ("page", "notes"), "export notes"):
        tester.press(id)
    tester.type("Table 3")
    tester.command(Command.PAUSE)
    (sent,) = (tmp_path / "tester/exports").iterdir()

    monkeypatch.setenv("HARVEST_TABLE_HOME", str(home))
    drop(artist, sent)
    drop(artist, sent)
    ((note, filed),) = filed_notes()
    assert (note.comment, note.spot, note.sender) == ("The farm is pink.\nWhy?", (0.52, 0.5), "Table 3")
    screenshot = pygame.transform.average_color(pygame.image.load(filed / "screenshot.png"))
    assert screenshot == pytest.approx(table, abs=2)  # The pause is not in it.
    assert "Made on this revision" in texts(artist)
    artist.press("jump")
    artist.wait(1)
    assert isinstance(artist.app.scene, ViewerScene)
    assert artist.app.scene.match.record() == record
    assert artist.app.scene.queued == len(record.actions)
    assert not (home / "saves").exists()
    artist.command(Command.BACK)
    paint(folder / "art/hoppers/buildings/farm.png", CYAN)
    drop(artist, folder)
    assert "Made on another revision" in texts(artist)


def test_an_export_holds_no_path_of_the_artist_s_and_no_file_from_outside(folder, tmp_path, capsys):
    svg = (default_folder() / "art/ui/disc.svg").read_text()
    write(folder / "art/ui/disc.svg", svg.replace("<svg", '<svg inkscape:export-filename="/private/a.png"'))
    for name in (
        "maps/a.tiled-session",
        "art/ui/disc.psd",
        "art/ui/disc.kra",
        "originals/a.txt",
        ".git/config",
    ):
        write(folder / name, "/private")
    (folder / "art/icon.png").symlink_to(write(tmp_path / "diary.txt", "/private"))
    export = tmp_path / "out.zip"
    assert main(["export-pack", str(folder), str(export)]) == 0
    assert "icon.png is left out" in capsys.readouterr().out
    with zipfile.ZipFile(export) as archive:
        assert archive.namelist() == ["art/ui/disc.svg"]
        assert b"private" not in archive.read("art/ui/disc.svg")
    assert digest_of(open_pack(export)) == digest_of(Pack(folder)) != digest_of(Pack())


def test_details_are_read_as_people_type_them(folder):
    assert read_details(folder) == Details()
    write(folder / "pack.toml", 'title = "Snow"\nauthor = "Class 3B"\nversion = "0.3"\ncredits = "Gouache"')
    assert read_details(folder) == Details("Snow", "Class 3B", "0.3", "Gouache")
    write(folder / "pack.toml", '\ufeffversion = 1.5\ncredits = ["Cows", "Hens"]')
    assert read_details(folder) == Details(version="1.5", credits="Cows\nHens")
    write(folder / "pack.toml", 'titel = "Snow"')
    with pytest.raises(BadInputError, match=r"pack\.toml.*titel.*title"):
        read_details(folder)
    write(folder / "pack.toml", f"version = 0x{'f' * 5000}")
    with pytest.raises(BadInputError, match=r"pack\.toml"):
        read_details(folder)


def test_notes_of_the_first_release_open_and_are_sent_without_their_path(launch, home):
    note = home / "notes/2025-10-04 14.05.31"
    paint(note / "screenshot.png", MAGENTA)
    (note / "note.txt").write_bytes(RELEASED_NOTE.encode())
    shutil.copy(default_folder() / "tests/records/hoppers-2p-0.json", note / "record.json")
    player = launch(text_scale=1.5, window_size=(1024, 600))
    for id in ("studio", ("page", "notes")):
        player.press(id)
    player.look()
    assert "Too {dark}" in texts(player)
    assert "unknown revision: Snow" in texts(player)
    assert player.app.cut_short == set()
    player.press("export notes")
    player.key("return")
    with zipfile.ZipFile(next((home / "exports").iterdir())) as archive:
        assert not any(b"Users" in archive.read(name) for name in archive.namelist())
    player.press("jump")
    assert isinstance(player.app.scene, ViewerScene)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("../b/note.txt", "x", "not a plain path"),
        ("a/note.json", '{"comment": 1}', r"notes\.zip.a.note\.json.*broken"),
        ("a/note.json", "[" * 100_000, "broken"),
        ("a/note.json", " " * 2**21, "limit"),
    ],
    ids=["path", "type", "depth", "size"],
)
def test_a_bad_file_of_notes_is_refused_whole(tmp_path, name, content, cause):
    good = {f"{folder}/{file}": RELEASED_NOTE for folder in "0a" for file in ("note.txt", "screenshot.png")}
    with pytest.raises(BadInputError, match=cause):
        receive_notes(zipped(tmp_path / "notes.zip", {**good, name: content}))
    assert filed_notes() == []


def test_notes_of_this_format_open_whatever_their_file_is_called(tmp_path):
    members = {"a/note.json": NOTE, "a/note.txt": "for people", "a/screenshot.png": "x"}
    name = "Jos\udce9.zip" if sys.platform == "linux" else "Jos.zip"  # Not UTF-8.
    assert receive_notes(zipped(tmp_path / name, members)) == 1
    ((note, _),) = filed_notes()
    taken = datetime(2025, 10, 4, 14, 5, 31)
    assert note == Note("Pink?", taken, "1.0.0", "Snow", "2", "0123abcd", (0.25, 0.5), sender="Jos")


def test_an_export_that_fails_leaves_no_file(tmp_path):
    write_note(Note("Pink?", datetime.now(), "1.0.0", "Snow"), {"screenshot.png": b""})
    with pytest.raises(BadInputError, match="empty"):
        export_notes(filed_notes(), tmp_path / "sent/notes.zip")
    assert list((tmp_path / "sent").iterdir()) == []


def test_no_name_in_a_received_pack_leads_out_of_it(tmp_path):
    up = "\u00a0../" * 3  # With their spaces tidied away, these folders would be `..`.
    pack = open_pack(zipped(tmp_path / "pack.zip", {f"sounds/{up}bell.wav": "x"}))
    assert [asset.name for asset in catalogue(pack) if ".." in asset.name.split("/")] == []


def test_a_note_is_mended_in_the_middle_and_pasted_into(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "very\r\n")
    player = launch()
    player.command(Command.NOTE)
    player.type("xToo pinq!")
    for key in ("left", "backspace"):
        player.key(key)
    player.type("k")
    for key in ("home", "delete", "right", "right", "right", "right"):
        player.key(key)
    player.key("v", pygame.KMOD_CTRL)
    assert player.app.scene.text == "Too very\npink!"
    player.type("o" * 3000)
    player.look()
    player.key("return")
    ((note, _),) = filed_notes()
    assert (len(note.comment), note.comment[-7:]) == (2000, "oopink!")
