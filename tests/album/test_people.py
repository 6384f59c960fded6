"""Renaming, merging and deleting move the history and never a save; damage stays in its own file."""

import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from game.album import people as module
from game.album.album import GUESTS
from game.album.index import update
from game.album.people import People, people_folder
from game.errors import BadInputError
from game.match.save_files import saves_folder
from tests.album.games import standing, win


@pytest.fixture
def people(monkeypatch):
    """Ann beat Ben twice, and Annie beat Ben once, a minute before any change is made."""
    paths = [win(*names) for names in (("Ann", "Ben"), ("Ann", "Ben"), ("Annie", "Ben"))]
    before = {path: path.read_bytes() for path in paths}
    update()
    monkeypatch.setattr(module, "_now", lambda: datetime.now(UTC) + timedelta(minutes=1))
    yield People()
    assert {path: path.read_bytes() for path in saves_folder().glob("*/*.json")} == before


def names():
    update()
    return [each.name for each in People().everybody]


def test_a_guest_gets_no_profile():
    for name in "", "Pip", "macaron", "Zoë {0}", "ZOË {0}":
        People().welcome(name, "pip")
    assert names() == ["Zoë {0}"]


def test_a_rename_keeps_the_history_even_when_somebody_else_takes_the_old_name(people):
    before = standing("Ann")
    people.rename(people.named("Ann"), " Granny ")
    assert names() == ["Annie", "Ben", "Granny"]
    people.welcome("Ann", "pip")
    assert (standing("Granny"), standing("Ann").games) == (before, 0)
    assert people.owner("Ann", datetime.now(UTC) + timedelta(days=1)) == people.named("Ann")


@pytest.mark.parametrize("name", ["", " \u200b", "ben", "Poppy"])
def test_a_name_that_cannot_be_had_is_refused(people, name):
    with pytest.raises(BadInputError):
        people.rename(people.named("Ann"), name)
    assert names() == ["Ann", "Annie", "Ben"]


def test_a_merge_adds_the_histories_up(people):
    people.merge(people.named("Annie"), people.named("Ann"))
    people.rename(people.named("Ann"), "Annie")
    assert names() == ["Annie", "Ben"]
    assert standing("Annie").wins == standing("Ben").duels[people.named("Annie").id].lost == 3


def test_a_deleted_person_stays_gone_and_their_games_stay(people):
    people.delete(people.named("Ann"))
    assert names() == ["Annie", "Ben"]
    assert (standing("Ben").games, standing("Ben").duels[GUESTS].lost) == (3, 2)
    people.welcome("Ann", "pip")
    assert standing("Ann").games == 0


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"id": "a", "na',
        b"[" * 9999,
        b'{"id": "../x", "name": "A"}',
        b'{"id":"a","name":"A","text_scale":9}',
    ],
    ids=["empty", "cut", "deep", "a path", "out of range"],
)
def test_a_damaged_profile_is_named_and_set_aside_and_takes_nothing_with_it(people, damage):
    people.store(ben := replace(people.named("Ben"), text_scale=1.5))
    (path := people_folder() / f"{people.named('Ann').id}.json").write_bytes(damage)
    [notice] = People().set_aside_damaged()
    kept = path.with_suffix(".damaged-1")
    assert path.name in notice
    assert str(kept) in notice
    assert kept.read_bytes() == damage
    assert People().set_aside_damaged() == []
    assert (standing("Ann").wins, People().named("Ben")) == (2, ben)


def test_files_from_an_editor_or_a_synced_folder_read_like_clean_ones(people):
    ann, annie = people.named("Ann"), people.named("Annie")
    path = people_folder() / f"{ann.id}.json"
    shutil.copy(path, path.with_stem(f"{ann.id} copy"))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"text_scale": 1.3}), "utf-16")
    assert People().named("Ann").text_scale == 1.3
    people.merge(ann, annie)
    people.merge(annie, ann)  # As on two computers, before they had synced.
    assert names() == ["Ann", "Annie", "Ben"]
