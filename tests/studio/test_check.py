import os
import shutil
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game.assets.pack import Pack, default_folder
from game.cli import main
from game.games.bunny.studio.tools import BunnyTools
from game.games.hoppers.boards.shelf import board_files, load_boards
from game.studio.check.run import check
from tests.assets.tiled.drafts import FIXTURES, LAYOUT, TREE, Draft, saved

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">{}</svg>'
SQUARE = SVG.format('<rect width="1" height="1"/>')
PNG = (FIXTURES / "images" / "sheet.png").read_bytes()
SOUND = (default_folder() / "sounds/effects/hint.ogg").read_bytes()


def pack_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def checked(folder, files):
    return check([pack_of(folder, files)], Pack())


def test_the_default_pack_has_nothing_wrong_with_it():
    steps = []
    report = check([default_folder()], Pack(), lambda done, total: steps.append((done, total)))
    assert report.findings() == []
    assert steps == [(done + 1, report.files) for done in range(report.files)]


def test_checking_a_map_prints_its_spaces_and_nothing_else(capsys):
    assert main(["check", str(FIXTURES / "form_infinite_zstd.tmj")]) == 0
    assert capsys.readouterr() == (
        "".join(f"{q},{r} {kind}\n" for (q, r), kind in sorted(LAYOUT.items())),
        "",
    )


def test_a_bad_path_does_not_stop_the_others_being_checked(tmp_path, capsys):
    saved(tmp_path / "drafts", "<map", "a.tmx")
    saved(tmp_path / "drafts", Draft().map(), "b.tmx")
    assert main(["check", str(tmp_path / "gone.tmx"), str(tmp_path / "drafts")]) == 1
    printed, errors = capsys.readouterr()
    assert "b.tmx:\n1,0 three_star" in printed
    assert "gone.tmx: there is no such" in errors
    assert "a.tmx: the file is broken" in errors


def test_odd_things_on_the_disk_are_findings(tmp_path):
    with ZipFile(tmp_path / "deep.zip", "w") as archive:
        archive.writestr("art/" + "d/" * 1200 + "x.png", PNG)
    paths, wanted = [tmp_path / "deep.zip"], ["deep.zip: its folders are nested"]
    if os.name == "posix":
        pack = pack_of(tmp_path / "pack", {"art/ui/panel.svg": SQUARE, "maps/b.tmx": "<map"})
        os.mkfifo(pack / "art/theme.toml")
        (pack / "maps/a.tmx").symlink_to("a.tmx")
        paths += [pack, pack / "maps"]
        wanted += ["theme.toml: there is no such", "a.tmx: there is no such", "b.tmx: the file is broken"]
    found = "\n".join(check(paths, Pack()).mistakes)
    assert [text for text in wanted if text not in found] == []


def test_a_decoder_that_fails_in_its_own_way_does_not_stop_the_check(tmp_path, monkeypatch):
    monkeypatch.setattr("game.studio.check.run.flaws_of", lambda path: bytearray(2**62))
    report = checked(tmp_path, {"art/fonts/Mine.ttf": "font", "maps/a.tmx": "<map"})
    assert "Mine.ttf: cannot be read (MemoryError" in report.mistakes[0]
    assert "a.tmx: the file is broken" in report.mistakes[1]


def test_a_map_of_huge_decorations_is_named_and_plays_on_plain_ground(tmp_path):
    trees = "".join(f'<object gid="{TREE}" x="{n}" y="300" width="900" height="900"/>' for n in range(200))
    path = saved(tmp_path / "maps", Draft().map(f"{Draft().spaces()}<objectgroup>{trees}</objectgroup>"))
    (mistake,) = check([path], Pack()).mistakes
    assert "draft.tmx: its ground and decorations" in mistake
    assert "limit of 1,000" in mistake
    board = load_boards(Pack(tmp_path))["draft"]
    assert (board.kinds, board.props, board.ground) == (LAYOUT, (), ())
    assert board.problem in mistake


def test_a_picture_that_is_no_longer_drawn_is_not_called_misnamed(tmp_path, monkeypatch):
    monkeypatch.setattr(BunnyTools, "art", BunnyTools.art._replace(retired=("farm/sack", "farm/carrot_*")))
    report = checked(tmp_path, {"art/bunny/farm/sack.svg": SQUARE, "art/bunny/farm/carrot_1.svg": SQUARE})
    assert report.mistakes == []
    assert ["an earlier version drew this picture" in text for text in report.warnings] == [True, True]


def test_every_broken_file_of_a_pack_is_named_at_once(tmp_path):
    broken = {
        "art/fonts/Mine.ttf": "no font",
        "art/theme.toml": '[colours]\nink = "black"',
        "art/ui/panel.png": PNG[:60],
        "maps/broken.tmx": "<map",
        "maps/house/bunny.toml": "[cards]\nmarket = { copies = 0 }",
        "maps/house/hoppers.toml": "[tracks]\ncafe = [1]",
        "sounds/effects/bell.wav": "no sound",
    }
    report = checked(tmp_path, broken)
    assert [mistake.partition(": ")[0] for mistake in report.mistakes] == [
        str(tmp_path / name) for name in broken
    ]


def test_a_zips_files_are_named_by_their_place_in_it(tmp_path):
    archive = shutil.make_archive(
        tmp_path / "night", "zip", pack_of(tmp_path / "p", {"art/ui/panel.svg": "<"})
    )
    (mistake,) = check([tmp_path / "night.zip"], Pack()).mistakes
    assert mistake.startswith(f"{Path(archive, 'art/ui/panel.svg')}: ")


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("art/ui/pannel.svg", SQUARE, "Did you mean art/ui/panel.svg?"),
        ("art/cards/Big Warehouse.png", PNG, "Did you mean art/bunny/cards/big_warehouse.png?"),
        ("art/bunny/cards/church copy.png", PNG, "Did you mean art/bunny/cards/church.png?"),
        ("teahouse.png", PNG, "Did you mean art/hoppers/buildings/teahouse.png?"),
        ("sounds/bel.ogg", SOUND, "Did you mean sounds/effects/bell.ogg?"),
        ("maps/bunny.toml", "", "Did you mean maps/house/bunny.toml?"),
        ("maps/new/dock.tmx", "", "Did you mean maps/dock.tmx?"),
        ("art/zzz.svg", SQUARE, "never uses this file"),
        ("art/ui/panel.psd", "", "cannot read this format"),
        ("art/theme.toml.txt", "", "cannot read this format"),
        ("art/ui/panel.svg", SVG.format("<text>Hi</text>"), "its text is not drawn"),
        ("art/theme.toml", '[players]\npipp = "#000000"', "Did you mean “pip”?"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_file_that_will_not_do_what_was_meant_gets_advice(tmp_path, name, content, advice):
    report = checked(tmp_path, {"art/ui/bar.svg": SQUARE, name: content})
    (warning,) = report.warnings
    assert warning.startswith(f"{tmp_path / name}: ")
    assert advice in warning
    assert report.mistakes == []


def test_of_two_pictures_with_one_name_the_unused_one_is_named(tmp_path):
    (warning,) = checked(tmp_path, {"art/ui/panel.svg": SQUARE, "art/ui/panel.png": PNG}).warnings
    assert warning.endswith("panel.svg: not used, because panel.png has the same name")


def test_takes_source_files_and_pictures_that_maps_use_raise_no_warning(tmp_path):
    saved(tmp_path / "maps", Draft().map())
    shutil.rmtree(tmp_path / "maps/images")
    shutil.copytree(FIXTURES / "images", tmp_path / "maps/images", ignore=shutil.ignore_patterns("[ps]*"))
    files = {
        "art/ui/PANEL.svg": SVG.format('<image href="grain.png" width="4" height="4"/>'),
        "art/ui/grain.png": PNG,
        "art/ui/panel.kra": "",
        "sounds/effects/hint_7.ogg": SOUND,
        "notes.txt": "",
    }
    assert checked(tmp_path, files).findings() == []


def test_a_picture_outside_the_pack_would_be_missed_when_it_is_shared(tmp_path):
    saved(tmp_path, "")
    report = checked(tmp_path / "pack", {"maps/mine.tmx": Draft().map(tileset="../../tiles.tsx")})
    assert report.mistakes == []
    assert len([warning for warning in report.warnings if "outside the pack" in warning]) == len(LAYOUT)


def clashing_pack(folder, others):
    """The Farm of a plain `Draft` touches its own bakery, and that of any of these set before it."""
    for board in others:
        layout = LAYOUT | {(1, 2): "bakery", (2, 0): "teahouse", (2, 2): "two_star"}
        saved(folder / "maps", Draft().map(Draft().spaces(layout)), f"{board}.tmx")
    return folder


def test_boards_that_can_make_no_legal_town_are_a_mistake(tmp_path):
    odd, *others = board_files(Pack())
    saved(clashing_pack(tmp_path, others) / "maps", Draft().map(), f"{odd}.tmx")
    (mistake,) = check([tmp_path], Pack()).mistakes
    assert "no legal town for 6 players" in mistake


def test_a_board_that_the_shuffle_can_never_choose_gets_a_warning(tmp_path):
    odd = saved(clashing_pack(tmp_path, board_files(Pack())) / "maps", Draft().map(), "odd.tmx")
    report = check([odd], Pack())
    assert report.mistakes == []
    assert report.warnings[0].startswith(f"{odd}: this board fits in no legal town for 6 players")


def test_sounds_are_checked_on_a_computer_with_no_speakers(tmp_path, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "nosuchdriver")
    assert checked(tmp_path, {"sounds/effects/bell.ogg": SOUND}).findings() == []
    assert (pygame.mixer.get_init(), os.environ["SDL_AUDIODRIVER"]) == (None, "nosuchdriver")
