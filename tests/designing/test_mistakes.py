import re

import pytest

from game.assets.pack import Pack
from game.assets.theme import load_theme
from game.studio.check.run import check
from game.studio.new_game import open_box
from game.studio.starter_pack import write_starter_pack
from tests.designing.packs import CARDS, FILES, pack_with


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("theme", "[colors]", "Did you mean “colours”? The names are: fonts, colours, daylight, players."),
        ("theme", 'colours.ink = "red"', 'colours.ink: red does not fit. Write a colour like "#f08a24".'),
        (
            "theme",
            "[colours]\nink = #102030",
            "line 2 is not valid TOML: ink = #102030\nWords and colours go in",
        ),
        ("theme", "colours.ink = ‘#102030’", "Use straight quotes"),
        ("theme", "[fonts]\n[fonts]", "there already"),
        ("theme", "colours = 3", "colours: this must be a table"),
        ("bunny", "cards.Big_Warehous.price = 1", "Did you mean “big_warehouse”?"),
        ("bunny", "cards.church.price = 2.5", "Write a whole number from 0 to 9999."),
        ("bunny", CARDS.replace('"tool"', '"tools"'), "new_cards.barrow.kind: “tools” is not a name"),
        ("bunny", CARDS.replace("hand", "hands"), "Did you mean “hand”?"),
        (
            "bunny",
            CARDS.replace("hand", "steal"),
            "barrow: a card of this kind cannot have the effect “steal”",
        ),
        ("bunny", CARDS.replace("copies = 3", ""), "new_cards.windmill: it also needs: copies"),
        ("bunny", CARDS.replace("windmill", "church"), "“church” cannot be a new card’s id"),
        (
            "hoppers",
            "abilities.tos.uses = 1",
            "abilities: “tos” is not a name that goes here. Did you mean “toss”?",
        ),
        ("hoppers", 'new_couriers.Juno.chaos = "express"', "The names are: tailwind, switcheroo,"),
        ("hoppers", 'new_couriers.Juno.color = "#000000"', "Did you mean “colour”?"),
        ("hoppers", "[new_couriers.Pip]", "“Pip” cannot be a new courier’s name"),
        ("bunny", CARDS.replace("steal = 1", "hand = 9"), "may add up to no more than 9"),
        ("names", 'cards.market = ["Fair", "Fairs"]\ncards.chruch = "Chapel"', "Did you mean “church”?"),
        ("names", "cards.church = 3", "cards.church: 3 does not fit. Write words in quotes"),
    ],
)
def test_check_names_the_file_and_says_what_would_do(tmp_path, file, text, said):
    [mistake] = check([pack_with(tmp_path, **{file: text}).own.root], Pack()).mistakes
    assert FILES[file].rpartition("/")[2] in mistake
    assert said in mistake


def test_a_word_processors_quotes_and_spaces_read_like_plain_ones(tmp_path):
    assert load_theme(pack_with(tmp_path, theme="colours.ink\u00a0= “#102030”")).colours.ink == "#102030"


def test_a_new_packs_examples_work_once_they_are_switched_on(tmp_path):
    write_starter_pack(tmp_path / "new")
    for file in (tmp_path / "new/maps/house").iterdir():
        settings, mark, examples = file.read_text("utf-8").partition("# [new_")
        file.write_text(settings + re.sub("(?m)^# ", "", mark + examples), "utf-8")
    pack = Pack(tmp_path / "new")
    assert {"windmill", "watering_can"} < set(map(str, open_box(pack, "bunny").cards))
    assert open_box(pack, "hoppers").characters[-1] == "Juno"
