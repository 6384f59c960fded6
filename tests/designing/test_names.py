import pytest

from game.assets.languages import load_language
from game.assets.names import load_renaming
from game.games.bunny.printing.box import PRINT_SET
from game.games.bunny.words.names import card_name, card_text, seed_name
from game.games.hoppers.words.names import courier_name
from game.language import Language, Translations, speaking, tr, tr_count, tr_text
from game.match.games import GAMES
from game.rules.bunny.cards import Card
from tests.designing.packs import pack_with

NAMES = """
couriers.clover = "Sage"
buildings.farm = "Depot"
cards = { farmhouse = "Orchard", market = "{0} <i>", church = "Tractor", tractor = "Church" }
terms = { carrot = "berry", giant_bunny = "Goat", seed = ["goose", "geese"] }
words.frog = "toad"
"""


@pytest.fixture
def renamed(tmp_path):
    language, problems = load_language("en", pack_with(tmp_path, names=NAMES))
    assert not problems
    with speaking(language):
        yield


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("Carrots, a carrot and 2 seeds", "Berries, a berry and 2 geese"),
        ("A Farmhouse, a Big Farmhouse, two Farmhouses", "An Orchard, a Big Orchard, two Orchards"),
        ("The Giant Bunny is a Bunny on a Farm in Bunny Farm", "The Goat is a Goat on a Depot in Bunny Farm"),
        ("Church and Tractor", "Tractor and Church"),
        ("a Market, a Supermarket, a frog", "a {0} <i>, a Supermarket, a toad"),
        ("--seed and art/seeds", "--seed and art/seeds"),
    ],
)
def test_a_new_name_shows_inside_sentences(renamed, sentence, shown):
    assert tr(sentence) == tr_text(sentence) == shown


def test_what_fills_a_blank_is_left_as_it_is(renamed):
    assert tr_count("{name}: {count} seed", "{name}: {count} seeds", 2, name="Clover") == "Clover: 2 geese"
    assert tr("Build a {card}.", card=card_name(Card.FARMHOUSE)) == "Build an Orchard."
    assert card_text(Card.FARMHOUSE) == "This field’s harvest pays 2 more berries."


def test_the_two_clovers_are_renamed_apart(renamed, tmp_path):
    assert (courier_name("clover"), seed_name(4)) == ("Sage", "Clover 4")
    with speaking(load_language("en", pack_with(tmp_path, names='seeds.clover = "Kale"'))[0]):
        assert (courier_name("clover"), seed_name(4)) == ("Clover", "Kale 4")


def test_a_credit_keeps_the_real_title(tmp_path):
    with speaking(load_language("en", pack_with(tmp_path, names='games.bunny = "Goat Hill"'))[0]):
        assert GAMES["bunny"].title() == "Goat Hill"
        assert "Bunny Farm appears to be by" in PRINT_SET.credits()


def test_in_another_language_the_translated_name_is_replaced(tmp_path):
    sentences = {
        "carrots": "紅蘿蔔",
        "Farmhouse": "granja",
        "Go to a Farmhouse for carrots": "Ve a granja 拿紅蘿蔔吧",
    }
    language = Language("xx", (Translations(sentences, {}),))
    with speaking(language._replace(renaming=load_renaming(pack_with(tmp_path, names=NAMES), language))):
        assert tr("Go to a Farmhouse for carrots") == "Ve a Orchard 拿berries吧"


def test_a_pack_s_words_cannot_break_a_blank(tmp_path):
    with speaking(load_language("en", pack_with(tmp_path, names='words."for {name" = "x"'))[0]):
        assert tr("Wait for {name}.", name="Ann") == "Wait for Ann."
