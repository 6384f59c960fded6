"""Every scene in every language, and in a longer one, with small and large text."""

import re
from functools import cache

import pytest

from game.assets import languages
from game.assets.languages import OWN_NAMES
from game.assets.pack import Pack
from game.games.hoppers.pieces import siting
from game.games.hoppers.table import town_picture, view
from game.language import use_language
from game.match.games import GAMES
from game.scenes.menu import MenuScene
from game.scenes.overlays.settings import SettingsDialog
from game.scenes.table.board import BoardScene
from game.scenes.tour import road
from game.studio.printing.captions import captioned
from game.studio.printing.pdf import PIXELS_PER_MM
from game.studio.printing.selection import Selection, selected
from game.ui import app as app_module
from game.ui import fonts
from game.ui.box import Box
from game.ui.materials import Materials
from tests.scenes.proofs import IN_ENGLISH, IN_PSEUDO, PSEUDO, Proof, lengthened, proofread, pseudo_language
from tests.scenes.walk import Walk

NAMES = *OWN_NAMES.values(), *GAMES, "Harvest Table", "First Snow", "artist"
ON_KEYS = "Tab", "Alt", "Back", "Start"
NOT_WORDS = re.compile("|".join([r"\S*[/\\]\S+( Snow)?", r"[Aa]b\w*|\b[0-9a-f]{8}\b", *NAMES, *ON_KEYS]))
"""Paths, what the walk types, a pack's revision, names, and what is printed on a key or a gamepad."""


def is_english(text):
    return IN_ENGLISH.search(NOT_WORDS.sub("", text))


def without_file_names(scene, text):
    """The Studio lists files and folders, one to a line."""
    in_studio = type(scene).__module__.startswith("game.scenes.studio")
    return re.sub(r"(?m)^([a-z]\S*|\S+\.\w{3})$", "", text) if in_studio else text


def offer_pseudo(monkeypatch):
    loaded = {PSEUDO: (pseudo_language(), [])}

    def load(code, pack, last_good_names):
        return loaded.get(code) or loaded.setdefault(code, languages.load_language(code, pack))

    monkeypatch.setattr(app_module, "nearest", lambda code, pack: code)
    monkeypatch.setattr(app_module, "load_language", load)


def spare_what_has_no_words(app, monkeypatch):
    monkeypatch.setattr(app.materials, "forget", lambda: None)
    monkeypatch.setattr(road, "load_tour", cache(road.load_tour))
    monkeypatch.setattr(siting, "GRID", 5 * siting.GRID)
    monkeypatch.setattr(siting, "_spots", siting._spots.__wrapped__)  # Other tests must not get these.
    monkeypatch.setattr(view, "site", cache(siting.site.__wrapped__))
    for name in "draw_land", "_draw_outline":
        monkeypatch.setattr(town_picture, name, lambda *_: None)


def with_text_scale(app, scale):
    if app.settings.text_scale != scale:
        app.settings.text_scale = app.materials.text_scale = scale
        app.refresh()


@pytest.mark.walk
def test_no_text_is_clipped_untranslated_stale_or_without_a_glyph(launch, monkeypatch, tmp_path):
    player = launch(notes=True)
    app, faults, seen, measured = player.app, {}, set(), set()
    offer_pseudo(monkeypatch)
    spare_what_has_no_words(app, monkeypatch)
    monkeypatch.setattr(fonts, "SYSTEM_FONTS", ())
    app.use_language(PSEUDO)

    def note(kind, texts):
        for text in texts:
            faults.setdefault((kind, text), f"{type(app.scene).__name__}: {stop}")

    for stop in Walk(player, monkeypatch, tmp_path):  # noqa: B007 - `note` reads it
        app.use_language(PSEUDO)
        drawn = proofread(app, [app.scene]).texts()
        texts = {*drawn, app.message or ""}
        texts |= {text for each in app.scene.targets for text in (each.spoken_name, each.tip_text())}
        note("untranslated", (text for text in texts if is_english(without_file_names(app.scene, text))))
        shapes = {
            (type(app.scene), re.sub(r"\d+|[!-~]*\|$", "", without_file_names(app.scene, text)))
            for text in drawn
        }
        if shapes <= seen:
            continue
        seen |= shapes
        can_change = isinstance(app.scene, MenuScene | SettingsDialog | BoardScene)
        usual = app.settings.text_scale
        for code in PSEUDO, *OWN_NAMES:
            app.use_language(code)
            for scale in 1, 1.5:
                with_text_scale(app, scale)
                proof = proofread(app, app.scenes if isinstance(app.scene, SettingsDialog) else [app.scene])
                note(f"clipped in {code} at {scale:.0%}", proof.clipped_texts(measured))
                note("no glyph", proof.missing_letters())
            if can_change and code != PSEUDO:
                note("stale", filter(IN_PSEUDO.search, proof.texts()))
        with_text_scale(app, usual)
        app.use_language(PSEUDO)

    assert {kind.__name__ for kind, _ in seen} >= {"ScoringScene", "Browser", "LanguagePicker", "About"}
    assert not faults, "\n".join(f"{kind}: {text!r} in {where}" for (kind, text), where in faults.items())


def test_a_proof_finds_each_kind_of_fault(launch):
    app = launch().app
    proof, box = Proof(app.materials, 1, app.window.area), Box(0, 0, 90, 40)
    proof.text(lengthened("Saved games and more"), box)
    proof.paragraph("word " * 30, box)
    proof.text("🐸", box)
    assert len(proof.clipped_texts(set())) == 2
    assert proof.missing_letters() == {"🐸"}
    assert [bool(is_english(text)) for text in ("Rest", lengthened("Rest"))] == [True, False]


@pytest.mark.parametrize("code", [PSEUDO, *OWN_NAMES])
def test_no_printed_text_is_clipped_or_untranslated(code):
    use_language(pseudo_language() if code == PSEUDO else languages.load_language(code, Pack())[0])
    materials = Materials(Pack(), blocking=True)
    proof = Proof(materials, PIXELS_PER_MM, Box(0, 0, 0, 0))
    for game, contents in selected(Pack(), Selection(), materials).items():
        sheets = [sheet for part, pieces in contents.items() for sheet in part.sheets(pieces)]
        pages = captioned(game, Selection().print_sets[game], sheets, True)
        for piece in {placed.piece for page in pages for placed in page.placed}:
            proof.area = Box(0, 0, *piece.size)
            piece.draw(proof)
    assert len(proof.texts()) > 100
    assert not proof.clipped_texts(set()) | materials.cut_short | proof.missing_letters()
    assert code != PSEUDO or not [text for text in proof.texts() if is_english(text)]
