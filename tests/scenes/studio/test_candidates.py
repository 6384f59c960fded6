import shutil
import zipfile
from contextlib import closing
from unittest.mock import patch

import pygame
import pytest

from game.assets.pack import Pack, fit_path
from game.assets.pack_files import open_pack
from game.assets.tiled.files import linked_pictures, read_document
from game.errors import BadInputError
from game.scenes import on_demand
from game.scenes.studio.editing import Arriving
from game.scenes.studio.live import LivePack
from game.scenes.studio.side_by_side import SideBySide
from game.scenes.studio.thumbnails import Thumbnails
from game.studio.candidates import Candidates
from game.studio.catalogue import catalogue
from game.studio.check.names import unused_files
from game.studio.origins import Follower, Origin, write_origin
from game.studio.pack_export import digest_of, export_pack
from game.studio.starter_pack import write_starter_pack
from game.studio.tiled_copies import show_in_tiled
from game.ui.intents import Command
from tests.scenes.studio.artist import CYAN, MAGENTA, drop, eventually, paint, patches_of, write

FARM = "art/hoppers/buildings/farm"


def candidates_in(folder, name=FARM):
    pack = Pack(folder)
    return Candidates(pack, next(asset for asset in catalogue(pack) if asset.name == name))


def listed(candidates):
    return [f"[{each.label}]" if each.picked else each.label for each in candidates.all()]


def test_picking_loses_no_file_and_no_fit(folder, tmp_path):
    by_hand = paint(folder / "art/hoppers/buildings/Farm@2x.png", MAGENTA)
    content = by_hand.read_bytes()
    write(fit_path(by_hand), "mirror = true")
    farm = candidates_in(folder)
    assert listed(farm) == ["Default", "[Farm@2x.png]"]
    sketch = paint(tmp_path / "sketch.jpg", CYAN)
    farm.pick((farm.add(sketch),))
    farm.add(sketch)
    assert listed(farm) == ["Default", "1 Farm@2x.png", "[2 sketch.jpg]"]
    assert [path.name for path in by_hand.parent.iterdir()] == ["farm.jpg"]
    write(fit_path(folder / f"{FARM}.jpg"), "scale = 2")
    farm.pick(())
    assert listed(farm)[0] == "[Default]"
    assert digest_of(farm.pack) == digest_of(Pack())
    for number, fit in (2, "scale = 2"), (1, "mirror = true"):
        farm.pick(farm.all()[number].files)
        assert fit_path(farm.pack.picture(farm.picture)).read_text() == fit
    assert farm.pack.picture(farm.picture).read_bytes() == content
    assert unused_files(farm.pack) == []
    away = farm.discard(farm.all()[2].files)
    assert (away / "2 sketch.jpg").read_bytes() == sketch.read_bytes()
    assert listed(farm) == ["Default", "[1 Farm@2x.png]"]


def test_a_new_export_is_fitted_afresh_until_the_artist_changes_the_fit(folder, tmp_path):
    farm, export = candidates_in(folder), paint(tmp_path / "farm.png", MAGENTA)
    write(fit_path(export), "scale = 1.5")
    farm.pick((kept := farm.add(export),))
    in_art = folder / f"{FARM}.png"
    write(fit_path(paint(export, CYAN)), "scale = 2")
    assert farm.renew(kept, export, "scale = 1.5")
    assert fit_path(in_art).read_text() == "scale = 2"
    write(fit_path(in_art), "mirror = true")
    assert not farm.renew(kept, paint(export, MAGENTA), "scale = 2")
    assert (in_art.read_bytes(), fit_path(in_art).read_text()) == (export.read_bytes(), "mirror = true")


def test_flipping_in_a_zip_goes_on_in_a_copy(launch, folder, tmp_path):
    paint(folder / "candidates/title/logo/by hand.png", MAGENTA)
    export_pack(Pack(folder), tmp_path / "sent.zip")
    player = launch(pack=open_pack(tmp_path / "sent.zip"))
    player.command(Command.CANDIDATES)
    player.command(Command.CANDIDATES)
    assert player.app.pack.picture("title/logo").parts[-5:] == ("packs", "sent", "art", "title", "logo.png")


def test_numbered_frames_are_one_candidate(folder):
    frames = [paint(folder / f"{FARM}_{at}.png", (at, 0, 0)).read_bytes() for at in range(1, 12)]
    farm = candidates_in(folder)
    farm.pick(())
    assert listed(farm) == ["[Default]", "1 farm"]
    farm.pick(farm.all()[1].files)
    assert [path.read_bytes() for path in farm.pack.own.runs[farm.picture]] == frames


def test_links_in_somebody_s_pack_lead_nowhere(folder, tmp_path):
    private = paint(tmp_path / "private/photo.png", MAGENTA)
    farm = candidates_in(folder)
    farm.folder.parent.mkdir(parents=True)
    farm.folder.symlink_to(private.parent)
    assert listed(farm) == ["[Default]"]
    with pytest.raises(BadInputError, match="links outside"):
        farm.add(paint(tmp_path / "new.png", CYAN))
    assert list(private.parent.iterdir()) == [private]


def test_dropped_files_are_compared_and_flipped_in_mid_game(sit_down, folder, tmp_path):
    player = sit_down("hoppers", [None, None], pack=Pack(folder), text_scale=1.5, window_size=(1024, 600))
    player.command(Command.CANDIDATES)
    assert "nothing to flip" in player.app.message
    on_demand.studio(player.app)
    for id in (("page", "gallery"), ("section", "buildings"), FARM, "candidates"):
        player.press(id)
    for name, colour in ("a.png", MAGENTA), ("b.png", CYAN):
        drop(player, paint(tmp_path / name, colour))
    player.app.message = None
    for number, colour in enumerate([MAGENTA, CYAN], 1):
        card = pygame.Rect(player.pixel(player.target(("candidate", number)).box))
        assert card.collidelist(patches_of(player, colour)) >= 0
    player.press(("candidate", 0))
    player.app.unwind(2)

    def on_the_table():
        strip_top = player.pixel(player.target("close").box)[1]
        return [
            each for each in (MAGENTA, CYAN) if any(patch.y < strip_top for patch in patches_of(player, each))
        ]

    player.command(Command.PAUSE)
    player.press("candidates")
    for seen in [MAGENTA], [CYAN], []:
        player.command(Command.CANDIDATES)
        assert on_the_table() == seen
    assert player.app.cut_short == set()


def test_a_followed_file_updates_the_game_but_not_from_an_export(launch, folder, tmp_path):
    source = paint(tmp_path / "desk/logo.png", MAGENTA)
    logo = candidates_in(folder, "art/title/logo")
    kept = logo.add(source)
    logo.pick((kept,))
    write_origin(kept, Origin(str(source), followed=True))
    paint(source, CYAN)  # While the game is closed.
    player = launch(pack=Pack(folder))
    with closing(LivePack(player.app)):
        eventually(player, lambda: patches_of(player, CYAN))
        write(source, "half")
        eventually(player, lambda: "last good version" in (player.app.message or ""))
        assert patches_of(player, CYAN)
        paint(tmp_path / "draft.png", MAGENTA).replace(source)
        eventually(player, lambda: patches_of(player, MAGENTA))

    export_pack(Pack(folder), tmp_path / "sent.zip")
    with zipfile.ZipFile(tmp_path / "sent.zip") as archive:
        assert not any(b"desk" in archive.read(name) for name in archive.namelist())
    paint(source, CYAN)
    follower = Follower(shutil.copytree(folder, tmp_path / "copy"))
    assert follower.look() is follower.look() is None


def test_tiled_is_shown_a_replaced_building_at_the_tile_s_size(folder):
    write_starter_pack(folder)
    tileset = folder / "maps/tilesets/spaces.tsx"
    before = tileset.read_bytes()
    show_in_tiled(folder).result()
    assert tileset.read_bytes() == before
    paint(folder / f"{FARM}.png", MAGENTA, (2000, 500))
    show_in_tiled(folder).result()
    (link,) = (
        path for path in linked_pictures(read_document(tileset, "tileset"), tileset) if path.stem == "farm"
    )
    shown = pygame.image.load(link)
    assert (shown.size, shown.get_at((128, 200)), shown.get_at((128, 20)).a) == ((256, 222), MAGENTA, 0)
    assert unused_files(Pack(folder)) == []
    candidates_in(folder).pick(())
    show_in_tiled(folder).result()
    assert tileset.read_bytes() == before
    assert not link.exists()


def test_thumbnails_are_made_in_the_background_and_a_broken_file_gets_none(launch, tmp_path):
    player, broken, photo = (
        launch(),
        write(tmp_path / "a.png", "x"),
        paint(tmp_path / "b.jpg", CYAN, (900, 300)),
    )
    with closing(Thumbnails(Pack())) as thumbnails:
        assert thumbnails.get(broken, (90, 90)) is thumbnails.get(photo, (90, 90)) is None
        eventually(player, lambda: thumbnails.get(photo, (90, 90)))
        assert thumbnails.get(photo, (90, 90)).size == (90, 30)
        assert thumbnails.get(broken, (90, 90)) is None


def test_a_file_dropped_while_another_is_fitted_goes_to_the_piece_under_it(launch, folder, tmp_path):
    player = launch(pack=Pack(folder))
    for id in ("studio", ("page", "gallery"), ("section", "buildings")):
        player.press(id)
    spots = {name: player.spot_of(f"art/hoppers/buildings/{name}") for name in ("bakery", "cafe")}
    with patch.object(Arriving, "update"):
        for name, colour in ("bakery", MAGENTA), ("cafe", CYAN):
            drop(player, paint(tmp_path / f"my {name}.png", colour), spots[name])
    player.wait_until(lambda: not isinstance(player.app.scene, Arriving))
    for name in spots:
        assert listed(candidates_in(folder, f"art/hoppers/buildings/{name}"))[1:] == [f"[1 my {name}.png]"]


def test_candidates_open_with_the_one_in_use_in_view(launch, folder, tmp_path):
    farm = candidates_in(folder)
    for shade in range(7):
        farm.pick((farm.add(paint(tmp_path / "farm.png", (shade, 0, 0))),))
    player = launch(pack=Pack(folder))
    player.app.push(SideBySide(player.app, farm.asset, lambda: None))
    last = player.target(("candidate", 7))
    assert last.scroller.box.contains(last.box.centre)
