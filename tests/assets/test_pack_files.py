import zipfile

import pytest

from game.assets import pack_zip
from game.assets.pack_files import open_pack
from game.errors import BadInputError


def zipped(folder, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "Night Town.zip", "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return folder / "Night Town.zip"


def panel(path):
    return open_pack(path).picture("ui/panel").read_text()


@pytest.mark.parametrize(
    "name", ["art/ui/panel.svg", "night/Art/UI/Panel.PNG", "art\\ui\\panel.svg", "./art/ui/panel.svg"]
)
def test_a_zip_opens_however_it_was_made(tmp_path, home, name):
    path = zipped(tmp_path, {name: "mine", "__MACOSX/night/art/._panel.svg": "", ".DS_Store": ""})
    assert panel(path) == "mine"
    assert open_pack(path).own.root.is_relative_to(home)


def test_a_changed_zip_is_unpacked_afresh_and_an_unchanged_one_is_not(tmp_path):
    old = open_pack(zipped(tmp_path, {"art/ui/panel.svg": "one", "art/gone.svg": ""}))
    path = zipped(tmp_path, {"art/ui/panel.svg": "two"})
    assert panel(path) == "two"
    assert not old.own.root.exists()
    open_pack(path).picture("ui/panel").write_text("kept")
    assert panel(path) == "kept"


def test_accented_names_survive_a_zip_that_does_not_declare_them(tmp_path):
    path = zipped(tmp_path, {"art/cafXX.svg": ""})
    path.write_bytes(path.read_bytes().replace(b"cafXX", "café".encode()))
    assert open_pack(path).picture("café")


@pytest.mark.parametrize(
    "name", ["../out.txt", "art/../../out.txt", "..\\out.txt", "C:out.txt", "art/.. /out.txt", "{}/out.txt"]
)
def test_a_zip_cannot_write_outside_its_folder(tmp_path, name):
    path = zipped(tmp_path, {"art/a.svg": "", name.format(tmp_path): "escaped"})
    with pytest.raises(BadInputError, match="not a plain path inside the pack"):
        open_pack(path)
    assert list(tmp_path.iterdir()) == [path]


def test_a_link_in_a_zip_becomes_an_ordinary_file(tmp_path):
    link = zipfile.ZipInfo("art/ui/panel.svg")
    link.external_attr = 0o120777 << 16
    assert panel(zipped(tmp_path, {link: str(tmp_path)})) == str(tmp_path)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"art/a.png": bytes(2 << 20)}, "limit of 1 MB"),
        ({f"art/{n}": "" for n in range(11)}, "limit of 10 files"),
    ],
)
def test_a_zip_past_a_limit_is_refused_before_anything_is_written(tmp_path, home, monkeypatch, files, cause):
    monkeypatch.setattr(pack_zip, "MAX_ZIP_MEGABYTES", 1)
    monkeypatch.setattr(pack_zip, "MAX_ZIP_FILES", 10)
    with pytest.raises(BadInputError, match=cause):
        open_pack(zipped(tmp_path, files))
    assert not home.exists()


@pytest.mark.parametrize("spoil", [lambda data: data[:-30], lambda data: data.replace(b"mine", b"MINE")])
def test_a_broken_zip_is_refused_every_time(tmp_path, spoil):
    path = zipped(tmp_path, {"art/a.svg": "", "art/ui/panel.svg": "mine"}, zipfile.ZIP_STORED)
    path.write_bytes(spoil(path.read_bytes()))
    for _ in range(2):
        with pytest.raises(BadInputError, match=r"Night Town\.zip: the zip file is broken"):
            open_pack(path)


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ("gone", "no such folder"),
        ("pack/art", "only part of a pack"),
        ("pack/art/ui", "not a pack"),
        ("pack/art/ui/panel.svg", "not a pack"),
    ],
)
def test_what_is_no_pack_is_told_apart(tmp_path, chosen, cause):
    (tmp_path / "pack/art/ui").mkdir(parents=True)
    (tmp_path / "pack/art/ui/panel.svg").write_text("mine")
    assert panel(tmp_path / "pack") == panel(tmp_path) == "mine"
    with pytest.raises(BadInputError, match=cause):
        open_pack(tmp_path / chosen)


def test_an_empty_folder_is_a_pack_with_nothing_in_it_yet(tmp_path):
    assert open_pack(tmp_path).own.root == tmp_path


def test_a_cache_that_cannot_be_written_is_named_and_the_zip_is_not_blamed(tmp_path, home):
    home.mkdir()
    (home / "cache").write_text("in the way")
    with pytest.raises(BadInputError, match=r"cannot be unpacked into .*cache.*Unzip it yourself"):
        open_pack(zipped(tmp_path, {"art/ui/panel.svg": "mine"}))
