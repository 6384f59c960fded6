"""The list of players on the set-up screen."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.match.seats import MAX_NAME_LENGTH, clean_name
from game.pieces.characters import character_art, portrait
from game.scenes.setup.lineup import ANY, Lineup, Player
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import NAME, SMALL
from game.ui.text_entry import TextEntry
from game.ui.value_widgets import chooser
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Widget
from game.words import setup as words
from game.words.games import character_name
from game.words.seats import kinds_offered

FIRST_MARKS = {"hoppers": "ui/icons/bicycle", "bunny": "bunny/farm/paw"}
POSES = {"hoppers": "stand", "bunny": "cheer"}
CONTROL_HEIGHT = 46
TALLEST_ROW = 104


def seat_widgets(app: App, lineup: Lineup, box: Box, powers: Mapping[str, str]) -> Iterator[Widget]:
    """`powers` has the sentence for each character that has one."""
    most = lineup.rules.player_counts[-1]
    rows = box._replace(h=min(box.h, most * TALLEST_ROW)).rows(most, 4)
    for number, (player, row) in enumerate(zip(lineup.players, rows, strict=False)):
        yield from _row(app, lineup, number, player, row, powers.get(player.character, ""))
    if len(lineup.players) < most:
        row = rows[len(lineup.players)]
        yield Button("add", row.centred(260, 50), lineup.add, words.ADD_PLAYER, icon="plus")
    taken = rows[min(len(lineup.players), most - 1)]
    if (spare := box.cut_top(taken.bottom - box.y)[1]).h >= 70:
        yield Drawing(partial(_draw_starting_line, lineup, spare))


def _draw_starting_line(lineup: Lineup, box: Box, canvas: Canvas) -> None:
    """Fills the seats that are still empty with the characters who will play."""
    characters = [player.character for player in lineup.players]
    if ANY in characters:
        characters = list(lineup.rules.characters)
    size = min(box.h - 4, box.w / len(characters), 210)
    line = Box.standing_on(box.at(CENTRE, 1), size * len(characters), size)
    for character, cell in zip(characters, line.columns(len(characters)), strict=True):
        canvas.picture(character_art(character, POSES[lineup.game]), cell)


def _row(app: App, lineup: Lineup, number: int, player: Player, box: Box, power: str) -> Iterator[Widget]:
    def rename(text: str) -> None:
        player.name = clean_name(text)

    def go_first() -> None:
        lineup.first = player

    yield Panel(box, "ui/inset")
    face, rest = box.inset(8, 4).cut_left(min(box.h - 8, 76), 8)
    note_height = 20 * app.settings.text_scale if power else 0
    note, line = rest.centred(rest.w, min(rest.h, CONTROL_HEIGHT + note_height)).cut_bottom(note_height)
    first, line = line.cut_left(50, 6)
    remove, line = line.cut_right(40, 4)
    up, line = line.cut_right(40, 6)
    name, line = line.cut_left(line.w * 0.36, 6)
    character, kind = line.columns(2, 6)
    shown_name = player.name or (character_name(player.character) if player.character else words.UNNAMED)
    characters = {
        each: words.AT_RANDOM if each == ANY else character_name(each)
        for each in lineup.characters_for(player)
    }
    too_few = words.NO_FEWER_SEATS if len(lineup.players) == lineup.rules.player_counts[0] else None
    ask_name = partial(TextEntry, app, words.NAME_TITLE, player.name, MAX_NAME_LENGTH, rename)
    yield (
        Image(face, portrait(player.character))
        if player.character
        else Image(face.inset(12), "ui/icons/shuffle")
    )
    yield Button(
        ("first", number),
        first,
        go_first,
        icon=FIRST_MARKS[lineup.game],
        primary=player is lineup.first,
        tip=words.GOES_FIRST if player is lineup.first else words.FIRST_QUESTIONS[lineup.game],
    )
    if player is lineup.first:
        yield Image(Box.around(first.at(0.08, 0.08), 24), "ui/icons/crown")
    yield Button(
        ("name", number), name, lambda: app.push(ask_name()), shown_name, style=NAME, tip=words.NAME_TIP
    )
    yield chooser(
        ("character", number), character, characters, player.character, partial(lineup.choose, player)
    )
    yield chooser(
        ("kind", number), kind, kinds_offered(player.bot), player.bot, partial(setattr, player, "bot")
    )
    if number:
        yield Button(("up", number), up, partial(lineup.move_up, player), icon="up", tip=words.MOVE_UP)
    yield Button(
        ("remove", number),
        remove,
        partial(lineup.remove, player),
        icon="trash",
        tip=words.REMOVE,
        refusal=too_few,
    )
    yield Label(note, power, SMALL, colour="ink")
