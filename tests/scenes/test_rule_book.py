import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.games.bunny.words.names import FAMILY_TEXTS, card_text
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.match.games import GAMES
from game.rules.bunny.cards import Card, CardNumbers, Family
from game.rules.hoppers.abilities.catalog import BY_ID
from game.rules.hoppers.setup import AbilitySpec
from game.scenes.menu import MenuScene
from game.scenes.rule_book.dialog import RuleBook
from game.studio.new_game import new_record, seat_characters
from game.ui.intents import Command
from game.ui.scroller import ScrollBar


def passages(book):
    return [entry for topic in book.topics for entry in topic.entries]


def all_text(book):
    return "\n".join(f"{passage.title}\n{passage.text}" for passage in passages(book))


def open_book(player, game):
    player.command(Command.RULES)
    player.press(("game", game))
    return player.app.scene


@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1.0), ((1024, 600), 1.5)])
def test_every_page_fits(launch, size, text_scale):
    player = launch(window_size=size, text_scale=text_scale)
    player.press("rules")
    book = player.app.scene
    for game in GAMES:
        player.press(("game", game))
        for number in range(len(book.topics)):
            player.press(("topic", number))
            player.look()
            assert book.topic == number
            assert all(target.box == target.box.kept_inside(book.panel) for target in book.targets)
    assert not player.app.cut_short


def test_a_gamepad_reads_a_long_page_to_its_end(launch):
    player = launch(device="gamepad")
    player.press("rules")
    book = player.app.scene
    player.press(("topic", len(book.topics) - 1))
    bar = next(target for target in book.targets if isinstance(target, ScrollBar))
    player.command(Command.RIGHT)
    for _ in range(20):
        player.command(Command.DOWN)
    assert bar.moves.offset == bar.moves.furthest > 0


def test_its_key_opens_and_closes_it(launch):
    player = launch()
    player.command(Command.RULES)
    assert isinstance(player.app.scene, RuleBook)
    player.command(Command.RULES)
    assert isinstance(player.app.scene, MenuScene)


def test_it_holds_every_ability_card_and_family(launch):
    player = launch()
    book = open_book(player, "hoppers")
    assert all(ability_name(ability) in all_text(book) for ability in BY_ID)
    player.press(("game", "bunny"))
    assert all(card_text(card) in all_text(book) for card in Card)
    assert all(text() in all_text(book) for text in FAMILY_TEXTS.values())


def test_over_a_paused_game_it_shows_that_games_cards(launch):
    record = new_record(Pack(), "bunny", seat_characters(list(Family)[:2], [None, None]), "base", 1)
    dear = CardNumbers(price=77, points=4, copies=31)
    setup = replace(record.setup, cards={**record.setup.cards, Card.CHURCH: dear})
    player = launch(replace(record, setup=setup))
    player.await_turn()
    player.command(Command.PAUSE)
    player.command(Command.RULES)
    assert "Copies in the shop: 31." in all_text(player.app.scene)


def test_over_a_game_it_shows_that_games_abilities(launch):
    record = new_record(Pack(), "hoppers", seat_characters(["pip", "fig"], [None, None]), "tadpole", 1)
    first, second = record.setup.abilities
    rich = AbilitySpec(first.id, {**first.numbers, "coins": 17})
    player = launch(replace(record, setup=replace(record.setup, abilities=(rich, second))))
    player.press("rules")
    assert ability_text(rich) in all_text(player.app.scene)


@pytest.mark.parametrize("game", GAMES)
def test_broken_house_numbers_are_named_in_place_of_the_numbers(launch, tmp_path, game):
    (house := tmp_path / "pack/maps/house").mkdir(parents=True)
    (house / f"{game}.toml").write_text("broken")
    player = launch(pack=Pack(tmp_path / "pack"))
    book = open_book(player, game)
    naming = [
        number
        for number, topic in enumerate(book.topics)
        if any(f"{game}.toml" in entry.text for entry in topic.entries)
    ]
    assert len(naming) == 2
    player.press(("topic", naming[0]))
    player.look()
    assert not player.app.cut_short
