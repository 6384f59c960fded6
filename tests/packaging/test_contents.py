import runpy
import sys
import tarfile
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

from tools.packaging import contents, identity, notices
from tools.packaging.archive import write_archive


def test_the_wheel_carries_the_same_assets_as_the_executable():
    project = tomllib.loads((identity.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    in_wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert in_wheel == {name: f"game/default_pack/{name}" for _, name in contents.assets()}


def test_libraries_that_the_drivers_share_are_left_to_the_system():
    names = ["libstdc++.so.6", "libz.so.1", "libpython3.11.so.1.0", "pygame_ce.libs/libSDL2-2.so"]
    kept = contents.needed((name, name, "BINARY") for name in names)
    assert [name for name, *_ in kept] == names[2:]


def test_the_notices_cover_python_the_packages_their_libraries_and_the_assets():
    text = notices.third_party_notices(["game.cli", "msgspec.json", "pygame", "pytmx", "resvg_py"])
    titles = {section.split()[0] for section in text.split("\n\n" + "=" * 79)[1:]}
    assert titles >= {"Python", "msgspec", "PyTMX", "pygame-ce", "SDL2", "Nunito", "Fredoka", "FluidR3_GM"}
    assert "tiny-skia" in text
    assert "watchfiles" not in titles


@pytest.mark.skipif(sys.platform != "linux", reason="each system's pygame brings other libraries")
def test_each_library_that_pygame_brings_has_a_notice():
    files = metadata.distribution("pygame-ce").files
    libraries = [file.name for file in files if file.parts[0] == "pygame_ce.libs"]
    only_for_midi = {"libasound", "libportmidi"}
    assert {name.partition("-")[0] for name in notices.without_notice(libraries)} == only_for_midi


def test_the_voice_comes_with_its_libraries_and_their_notices():
    assert any("_prism_cffi" in source for source, _ in contents.speech_libraries())
    assert "asyncio" not in contents.UNUSED_MODULES  # Prism imports it.
    libraries = [file.name for file in metadata.files("prismatoid") if file.parts[0] == "prismatoid.libs"]
    assert not notices.without_notice(libraries)
    assert "Mozilla Public License Version 2.0" in notices.third_party_notices(["prism"])


def test_the_icon_is_drawn_large_enough_for_any_desktop(tmp_path):
    with Image.open(identity.draw_icon(tmp_path)) as icon:
        assert icon.size == (512, 512)
        assert icon.getpixel((256, 256))[3] == 255


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a zip, and no permissions to keep")
def test_anyone_can_unpack_and_start_the_archive(tmp_path):
    build = tmp_path / "harvest-table"
    build.mkdir()
    (build / "program").touch(0o700)
    (build / "link").symlink_to(Path("program"))
    with tarfile.open(write_archive(build)) as archive:
        assert archive.getmember("harvest-table/program").mode == 0o755
        assert archive.getmember("harvest-table/link").linkname == "program"


@pytest.mark.parametrize(("arguments", "runs"), [([], False), (["--multiprocessing-fork"], True)])
def test_only_a_start_with_arguments_prepares_to_be_a_worker(tmp_path, monkeypatch, arguments, runs):
    (hook := tmp_path / "hook.py").write_text("def prepare():\n    return True\n\nran = prepare()\n")
    game = "main", "main.py", "PYSOURCE"
    guarded, last = contents.start_up_scripts(
        [("pyi_rth_multiprocessing", str(hook), "PYSOURCE"), game], tmp_path
    )
    monkeypatch.setattr(sys, "argv", ["harvest-table", *arguments])
    assert (runpy.run_path(guarded[1]).get("ran", False), last) == (runs, game)
