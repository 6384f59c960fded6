"""Catalogues as packs bring them, the choice of language, and what must be the same in all."""

import json
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.assets import po_files
from game.assets.languages import load_language, offered, own_name, read_translations
from game.assets.pack import Pack
from game.cli import main
from game.language import Language, current_language, tr, tr_as, tr_count, tr_text, use_language
from game.match.match import Match
from game.match.record import encode_record
from game.studio.new_game import deal_seats, new_record
from game.ui.settings import load_settings
from game.ui.system_language import VARIABLES, system_language
from game.worker import Worker
from tools import languages as tool

RECORD = Path(__file__).parent / "scenes" / "resume.json"
HEADER = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset={}\n"
"Plural-Forms: nplurals=2; plural={};\n"
"""
FRENCH = """
msgctxt "the name of this language"
msgid "English"
msgstr "Français"

msgid "Settings"
msgstr "Réglages"

msgid "Pip"
msgstr "Pépin"

#, fuzzy
msgid "Quit"
msgstr "Quoi"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "un point"
msgstr[1] "{count} pts"
"""


@pytest.fixture
def pack_with(tmp_path):
    def pack_with(
        entries=FRENCH, name="fr.po", encoding="utf-8", charset="UTF-8", rule="n > 1", newline="\n"
    ):
        path = tmp_path / "pack" / "languages" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(HEADER.format(charset, rule) + entries, encoding, newline=newline)
        return Pack(tmp_path / "pack")

    return pack_with


def speak(pack, code="fr"):
    language, problems = load_language(code, pack)
    use_language(language)
    return problems


def points(count):
    return tr_count("{count} point", "{count} points", count)


@pytest.mark.parametrize(
    "saved",
    [
        {},
        {"encoding": "utf-8-sig", "newline": "\r\n"},
        {"encoding": "utf-16", "newline": "\r\n"},
        {"encoding": "mac-roman", "charset": "macintosh"},
        {"encoding": "cp1252"},
        {"charset": "ISO-8859-1"},
        {"charset": "CHARSET"},
        {"name": "FR.PO"},
    ],
    ids=str,
)
def test_a_catalogue_reads_as_editors_save_it(pack_with, saved):
    pack = pack_with(**saved)
    assert speak(pack) == []
    assert [tr("Settings"), tr("Quit"), points(0), points(2)] == ["Réglages", "Quit", "un point", "2 pts"]
    assert (offered(pack)[-1], own_name("fr", pack)) == ("fr", "Français")


@pytest.mark.parametrize(
    "wrong",
    ["{nom}", "sans", "{name.__class__}", "{name[0]}", "{name:>999999}", "{name!r}", "{name} {", "{}"],
)
def test_wrong_blanks_are_named_and_only_that_sentence_stays_english(pack_with, wrong):
    (problem,) = speak(pack_with(f'{FRENCH}\nmsgid "{{name}} won"\nmsgstr "{wrong}"\n'))
    assert "fr.po" in problem
    assert "“{name} won”" in problem
    assert (tr("{name} won", name="Al"), tr("Settings")) == ("Al won", "Réglages")


@pytest.mark.parametrize("rule", ["", "EXPRESSION", "1/(n-2)", "n/0", "7", "n-9", "(" * 400, "print(1)"])
def test_an_odd_plural_rule_still_gives_a_sentence(pack_with, rule):
    speak(pack_with(rule=rule))
    assert points(2) in ("un point", "2 pts")


def test_numbers_take_the_languages_marks(pack_with):
    speak(pack_with('msgctxt "how a number is written"\nmsgid "1,234.5"\nmsgstr "1.234,5"\n'))
    assert (
        tr("{games:,} in {seconds:.1f}, {name}", games=12000, seconds=2.5, name="A.B") == "12.000 in 2,5, A.B"
    )


def test_a_file_that_is_no_catalogue_is_named(pack_with):
    (problem,) = speak(pack_with("Settings = Réglages"))
    assert "fr.po: not a usable .po file" in problem


def test_a_pack_rewords_a_sentence_and_keeps_the_rest_of_the_language(pack_with):
    pack_with('msgid "Quit"\nmsgstr "Pfiat di"\n\nmsgid "a { b"\nmsgstr "c }"\n', "de_AT.po")
    speak(pack_with('msgid "Quit"\nmsgstr "Tschüs"\n\nmsgid "Rules"\nmsgstr "So geht’s"\n', "de.po"), "de-at")
    assert [tr("Quit"), tr("Rules"), tr_text("a { b")] == ["Pfiat di", "So geht’s", "c }"]
    assert len(current_language().translations) == 3


def test_a_file_is_parsed_again_only_when_it_has_changed(pack_with, monkeypatch):
    speak(pack_with())
    speak(pack := pack_with(FRENCH.replace("Réglages", "Options")))
    monkeypatch.setattr(po_files, "read_po", None)
    speak(pack)
    assert tr("Settings") == "Options"


@pytest.mark.parametrize(
    ("variables", "preferred", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "de"),
        ({"LANG": "de_DE@euro", "LC_ALL": "C.UTF-8"}, [], "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ca:es_MX:en"}, [], "es"),
        ({"LC_MESSAGES": "zh_HK.Big5"}, [], "zh-Hant"),
        ({}, [("zh", "TW")], "zh-Hant"),
        ({}, [("zh", "Hant_MO")], "zh-Hant"),
        ({}, [("zh", "Hans_HK"), ("es", None)], "es"),
        ({}, [("zh", "CN")], "en"),
        ({}, [], "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, preferred, code):
    for name in VARIABLES:
        monkeypatch.setenv(name, variables.get(name, ""))
    locales = [{"language": language, "country": country} for language, country in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert system_language(Pack()) == code


def test_the_window_follows_the_system_until_a_language_is_chosen(launch, pack_with, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_CH")
    player = launch(pack=pack_with(), device="keys")
    assert player.target("language").label == "Deutsch"
    player.press("language")
    player.press(("language", "fr"))
    assert (player.target("settings").label, load_settings()[0].language) == ("Réglages", "fr")
    assert launch(stored_settings=True).target("settings").label == "Réglages"


def test_the_language_changes_in_mid_game_and_the_save_does_not(launch, pack_with):
    record = new_record(Pack(), "hoppers", deal_seats("hoppers", [None] * 6, 1), "base", 1)
    player = launch(record, pack=pack_with())
    board = player.app.scene
    player.await_turn()
    before = encode_record(board.match.record())
    for id in "menu", "settings", "language", ("language", "fr"):
        player.press(id)
    assert player.app.scene.title == "Réglages"
    assert "Pépin" in board.view.names
    assert encode_record(board.match.record()) == before


def test_a_game_begun_in_another_language_is_stored_as_in_english(pack_with):
    def saved():
        record = new_record(Pack(), "hoppers", deal_seats("hoppers", [None] * 6, 1), "base", 1)
        return encode_record(Match(record).record())

    english = saved()
    speak(pack_with())
    assert saved() == english


def test_the_window_and_check_name_a_wrong_sentence(launch, pack_with, capsys):
    pack = pack_with('msgid "{name} won"\nmsgstr "{nom} gagne"\n')
    assert "“{name} won”" in launch(pack=pack, language="fr").app.message
    assert main(["check", str(pack.source)]) == 1
    assert capsys.readouterr().err.count("fr.po") == 1


def test_a_worker_follows_the_language(pack_with):
    with closing(Worker()) as worker:
        speak(pack_with())
        french = worker.submit(tr_as, "the name of this language", "English")
        use_language(Language())
        assert (french.result(), worker.submit(tr, "Settings").result()) == ("Français", "Settings")


@pytest.mark.parametrize(
    "command",
    [
        ["replay", str(RECORD), "--trace"],
        ["challenges", "--json"],
        ["simulate", "bunny", "--games", "1", "--jobs", "1", "--seats", "easy,easy", "--json"],
    ],
    ids=lambda command: command[0],
)
def test_what_scripts_read_is_the_same_in_every_language(command, capsys):
    def printed(*more):
        assert main([*command, *more]) == 0
        text = capsys.readouterr().out
        return (
            text if command[0] != "simulate" else {**json.loads(text), "seconds": 0, "slowest_turn_by_bot": 0}
        )

    assert printed() == printed("--language", "zh-Hant")


def test_a_command_is_english_unless_it_is_asked(pack_with, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "fr")
    pack = pack_with('msgid "Seat {seat}"\nmsgstr "Place {seat}"\n')
    command = ["replay", str(RECORD), "--pack", str(pack.source)]
    main(command)
    assert "Seat 0" in capsys.readouterr().out
    main([*command, "--language", "fr_CA"])
    assert "Place 0" in capsys.readouterr().out
    assert main([*command, "--language", "tlh"]) == 1
    assert "zh-Hant" in capsys.readouterr().err


@pytest.mark.parametrize("path", sorted(tool.FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_our_fonts_have_every_letter_of_our_catalogues(path, launch, monkeypatch):
    monkeypatch.setattr("game.ui.fonts.SYSTEM_FONTS", ())
    (sentences, plurals, _), faults = read_translations(path)
    letters = set("".join([*sentences.values(), *map("".join, plurals.values())])) - {"\n"}
    typesetter = launch().app.materials.typesetter
    assert (faults, [letter for letter in letters if not typesetter.can_draw(letter, "body")]) == ([], [])


def test_the_tool_keeps_translations_and_finds_what_is_stale_or_unfinished(pack_with):
    path = pack_with().find("languages/fr", [".po"])
    wanted = po_files.parse_po(
        path, b'msgid "Settings"\nmsgstr ""\nmsgid "Quit"\nmsgstr ""\nmsgid "New"\nmsgstr ""'
    )
    fresh = tool.updated(path, wanted)
    assert [entry.msgstr for entry in fresh] == ["Réglages", "Quoi", ""]
    unfinished = [f"{path}: fuzzy: Quit", f"{path}: not translated: New"]
    stale, *others = tool.faults(path, fresh)
    assert ("stale" in stale, others) == (True, unfinished)
    path.write_text(str(fresh), "utf-8")
    assert list(tool.faults(path, tool.updated(path, wanted))) == unfinished
