"""The album follows from the saves, whatever happens to its cache or to the program."""

import os
import shutil
import signal
import sys
import time
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.album import index
from game.album.advice import table_advice
from game.album.album import COMPUTER, GUESTS, Duel, cache_path, last_album
from game.album.entry import entry_of
from game.album.index import update
from game.album.people import People
from game.album.rating import levels_of
from game.album.updating import Updating
from game.assets.pack import Pack
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import read_record
from game.match.save_files import saves_folder
from game.match.save_stamp import SaveStamp
from game.match.saves import Autosave
from game.tour.challenge import load_tour, replay_solution
from game.tour.results import best_stars, load_results, save_attempt
from tests.album.games import named, played, saved, standing, win


def test_wins_are_counted_against_each_rival():
    for names in ("Ann", "Ben"), ("ann", "Ben", "[easy]"), ("[easy]", "Ann", None), ("Ben", "Ann"):
        win(*names)
    ann, ben = standing("Ann"), People().named("Ben")
    assert (ann.wins, ann.games) == (2, 4)
    assert ann.duels == {ben.id: Duel(3, 2, 1), COMPUTER: Duel(2, 1, 1), GUESTS: Duel(1, 0, 0)}
    assert [each.name.title() for each in People().everybody] == ["Ann", "Ben"]


def test_games_of_the_first_release_appear_once_however_often_they_were_copied():
    shutil.copytree(Path(__file__).with_name("released"), finished := saves_folder() / "finished")
    for path in [*finished.iterdir()]:
        shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    assert update().album.counts == {"hoppers": 1, "bunny": 1}
    assert [each.name for each in People().everybody] == ["Dad", "Grandpa", "Zoë"]
    assert standing("Dad").bests[0].values["points"] == 73
    assert standing("Zoë", "bunny").duels == {People().named("Grandpa").id: Duel(1, 0, 1)}


def test_of_two_endings_with_one_id_the_later_counts():
    record = named(played("hoppers", 2, days=1), "Ann", "Ben")
    autosave = Autosave()
    autosave.write(Match(record))
    shutil.copy(autosave.path, autosave.path.with_name("synced.json"))
    autosave.write(Match(named(played("hoppers", 2, days=1), "Ben", "Ann")))
    assert (standing("Ben").wins, standing("Ben").games) == (1, 1)


def test_bests_are_kept_apart_by_their_terms():
    tables = [{"days": 1}, {"days": 1, "seed": 2}, {"days": 2}, {"days": 1, "head_start": (9, 9)}]
    for options in tables:
        win("Ann", "Ben", **options)
    scores = [max(played("hoppers", 2, **options).state.scores()) for options in tables]
    assert {
        (each.terms.length, each.terms.head_start): each.values["points"] for each in standing("Ann").bests
    } == {
        (1, 0): max(scores[:2]),
        (2, 0): scores[2],
        (1, 9): scores[3],
    }


def test_a_second_try_and_a_seat_lent_to_the_computer_are_listed_but_earn_nothing():
    whole = played("hoppers", 2, days=1)
    saved(replace(named(whole, "Ann", "Ben"), retried_from=5))
    lent = Match(replace(named(whole, "Ann", "Ben"), actions=[]))
    for count, step in enumerate(whole.steps):
        lent.set_bot(whole.state.winner, "hard" if 8 < count < 20 else None)
        lent.play(step.action)
    assert read_record(saved(lent.record())).swapped == [whole.state.winner]
    assert len(update().album.entries()) == 2
    assert (standing("Ann").games, standing("Ann").badges, standing("Ann").bests) == (0, {}, [])
    assert standing("Ben").duels == {COMPUTER: Duel(1, 0, 1)}


def test_a_game_is_replayed_once_and_a_lost_or_damaged_cache_is_rebuilt(monkeypatch):
    gone = win("Ann", "Ben")
    win("Ben", "Ann")
    album = update().album
    for damage in b"", b"\x85junk", cache_path("index").read_bytes()[:90]:
        for name in "index", "album":
            cache_path(name).write_bytes(damage)
        assert last_album().counts == {}
        assert update().album == album == last_album()
    monkeypatch.delattr(index, "entry_of")
    gone.unlink()
    assert (standing("Ann").wins, standing("Ann").games) == (0, 1)


def test_a_damaged_save_is_named_and_costs_only_itself():
    win("Ann", "Ben")
    (path := win("Ann", "Ben")).write_bytes(path.read_bytes()[:300])
    assert update().album.unreadable == [f"finished/{path.name}"]
    assert standing("Ann").games == 1


def test_reading_goes_in_steps_and_needs_no_cache(home):
    for _ in range(3):
        win("Ann", "Ben")
    assert [update(seconds=0)[:2] for _ in range(3)] == [(1, 3), (2, 3), (3, 3)]
    shutil.rmtree(home / "cache")
    (home / "cache").write_text("in the way")
    assert update(seconds=0).album.counts == {"hoppers": 3}


def test_another_process_does_the_reading():
    win("Ann", "Ben")
    updating = Updating(blocking=False)
    while (album := updating.advance()) is None:
        time.sleep(0.02)
    updating.close()
    assert album.counts == {"hoppers": 1}


def duel_entry(won, level, head_start=0):
    entry = entry_of(named(played("hoppers", 2), "Ann", "[easy]"), SaveStamp.new(0))
    ann, bot = entry.places[entry.winner], entry.places[1 - entry.winner]
    ann = replace(ann, person="ann", terms=replace(ann.terms, head_start=head_start))
    return replace(entry, places=[ann, replace(bot, bot=f"level{level}")], winner=0 if won else 1)


@pytest.mark.parametrize("true_level", [1, 5, 9])
def test_following_the_advice_leads_to_ones_own_level(true_level):
    random, entries, advised = Random(true_level), [], [4]
    for _ in range(30):
        entries.append(duel_entry(random.random() < 1 / (1 + 3 ** (advised[-1] - true_level)), advised[-1]))
        advised.append(max(1, min(10, round(levels_of("hoppers", entries)["ann"][-1]))))
    assert abs(advised[-1] - true_level) <= 1


def test_a_win_with_a_head_start_says_less():
    plain, helped = (levels_of("hoppers", [duel_entry(True, 5, start)])["ann"][0] for start in (0, 18))
    assert plain > helped + 0.3


def test_the_advice_is_a_level_for_one_and_a_head_start_for_more():
    def advice(**levels):
        return table_advice("hoppers", levels, {"days": 3}, 3)

    coins = GAMES["hoppers"].family.head_start(2, {"days": 3})
    assert advice(Ann=-2) == "For an even game, Ann could play against level 1."
    assert advice(Ann=6.1, Ben=4) == f"For an even game, give Ben a head start of {coins} coins."
    assert advice(Ann=4.2, Ben=4) == "You are well matched. Nobody needs a head start."


def keep_busy(record, attempt, pipe):
    """Finishes games, earns stars, renames and indexes, and tells the pipe of each thing that is done."""
    try:
        os.write(pipe, b".")
        while True:
            saved(replace(record, seed=int.from_bytes(os.urandom(6))))
            os.write(pipe, b"g")
            save_attempt(f"challenge {os.urandom(6).hex()}", attempt)
            os.write(pipe, b"s")
            people = People()
            people.rename(people.everybody[0], f"A{os.urandom(4).hex()}")
            update()
            os.write(pipe, b"u")
    finally:
        os._exit(1)


@pytest.mark.skipif(sys.platform == "win32", reason="forks, to start a hundred players quickly")
def test_a_hundred_kills_lose_no_finished_game_star_or_badge():
    record = named(played("hoppers", 2, days=1), "Ann", None)
    attempt = replay_solution(next(each for each in load_tour(Pack()).challenges if each.game == "hoppers"))
    saved(record)
    badges, ann = standing("Ann").badges, People().named("Ann").id
    assert badges
    random, told, patience = Random(0), b"", 0.02
    for _ in range(100):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            keep_busy(record, attempt, writer)
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            pipe.read(1)
            time.sleep(random.uniform(0, patience))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            told += (news := pipe.read())
        # On any machine, the kills should fall all over one round of the work.
        patience *= 0.8 if b"u" in news else 1.1
        album, (results, problems) = update().album, load_results()
        assert album.standing("hoppers", ann).games >= 1 + told.count(b"g")
        assert album.standing("hoppers", ann).badges == badges
        assert len(best_stars(results)) >= told.count(b"s")
        assert album.unreadable == problems == People().set_aside_damaged() == []
    assert told.count(b"u") > 5
