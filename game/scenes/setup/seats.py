"""The list of players on the set-up screen."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.album.people import is_guest
from game.language import tr
from game.match.seats import MAX_NAME_LENGTH, clean_name, player_kind
from game.scenes.overlays.seat_picker import seat_button
from game.scenes.setup.lineup import ANY, Lineup, Player
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import NAME, SMALL
from game.ui.text_entry import TextEntry
from game.ui.value_widgets import chooser
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Widget

CONTROL_HEIGHT = 46
TALLEST_ROW = 104


def seat_widgets(app: App, lineup: Lineup, box: Box, powers: Mapping[str, str]) -> Iterator[Widget]:
    """`powers` has the sentence for each character that has one."""
    most = lineup.game.player_counts[-1]
    rows = box._replace(h=min(box.h, most * TALLEST_ROW)).rows(most, 4)
    for number, (player, row) in enumerate(zip(lineup.players, rows, strict=False)):
        yield from _row(app, lineup, number, player, row, powers.get(player.character, ""))
    if len(lineup.players) < most:
        row = rows[len(lineup.players)]
        yield Button("add", row.centred(260, 50), lineup.add, tr("Add a player"), icon="plus")
    taken = rows[min(len(lineup.players), most - 1)]
    if (spare := box.cut_top(taken.bottom - box.y)[1]).h >= 70:
        yield Drawing(partial(_draw_starting_line, lineup, spare))


def _draw_starting_line(lineup: Lineup, box: Box, canvas: Canvas) -> None:
    """Fills the seats that are still empty with the characters who will play."""
    characters = [player.character for player in lineup.players]
    if ANY in characters:
        characters = list(lineup.game.characters)
    size = min(box.h - 4, box.w / len(characters), 210)
    line = Box.standing_on(box.at(CENTRE, 1), size * len(characters), size)
    for character, cell in zip(characters, line.columns(len(characters)), strict=True):
        canvas.picture(lineup.game.character_art(character, lineup.seating.pose), cell)


def _draw_head_start(face: Box, money: str, amount: int, canvas: Canvas) -> None:
    tag = Box.standing_on(face.at(CENTRE, 1), 70, 28)
    icon, figure = tag.inset(5, 3).cut_left(22)
    canvas.frame("ui/pill", tag, tint="paper")
    canvas.picture(money, icon)
    canvas.text(f"+{amount}", figure, NAME, align=CENTRE)


def _row(app: App, lineup: Lineup, number: int, player: Player, box: Box, power: str) -> Iterator[Widget]:
    def rename(text: str) -> None:
        player.name = clean_name(text)
        if player.name and player.bot:
            app.say(tr("The computer plays {name}. Is that a person? Press the robot.", name=player.name))
        elif player.name and is_guest(player.name):
            app.say(
                tr("{name} is a character’s name. Add a letter to get a page in the album.", name=player.name)
            )

    def go_first() -> None:
        lineup.first = player

    def move_up() -> None:
        lineup.move_up(player)
        for each in lineup.players if app.voice.full else ():
            app.voice.say(tr("{name}: {kind}", name=lineup.name(each), kind=player_kind(each.bot)))

    game, any_character = lineup.game, lineup.seating.any_character
    yield Panel(box, "ui/inset")
    face, rest = box.inset(8, 4).cut_left(min(box.h - 8, 76), 8)
    note_height = 20 * app.settings.text_scale if power else 0
    note, line = rest.centred(rest.w, min(rest.h, CONTROL_HEIGHT + note_height)).cut_bottom(note_height)
    first, line = line.cut_left(50, 6)
    remove, line = line.cut_right(40, 4)
    up, line = line.cut_right(40, 6)
    name, line = line.cut_left(line.w * 0.36, 6)
    character, kind = line.columns(2, 6)
    shown_name = player.name or (
        game.character_name(player.character) if player.character else tr("Add a name")
    )
    characters = {
        each: any_character() if any_character and each == ANY else game.character_name(each)
        for each in lineup.characters_for(player)
    }
    too_few = tr("It takes two to play.") if len(lineup.players) == lineup.game.player_counts[0] else None
    ask_name = partial(TextEntry, app, tr("What is your name?"), player.name, MAX_NAME_LENGTH, rename)
    yield Image(face if player.character else face.inset(12), lineup.portrait(player))
    if game.family.money and (ahead := lineup.head_start(player.levels_ahead)):
        yield Drawing(partial(_draw_head_start, face, game.family.money, ahead))
    yield Button(
        ("first", number),
        first,
        go_first,
        icon=lineup.seating.first_mark,
        name=tr("{name} goes first", name=lineup.name(player))
        if player is lineup.first
        else tr("Let {name} go first", name=lineup.name(player)),
        spoken="",
        primary=player is lineup.first,
        tip=tr("This player goes first.") if player is lineup.first else lineup.seating.first_question(),
    )
    if player is lineup.first:
        yield Image(Box.around(first.at(0.08, 0.08), 24), "ui/icons/crown")
    yield Button(
        ("name", number),
        name,
        lambda: app.push(ask_name()),
        shown_name,
        style=NAME,
        name=tr("Player {number}: {name}", number=number + 1, name=shown_name),
        tip=tr("Change the name"),
    )
    yield chooser(
        ("character", number),
        character,
        characters,
        player.character,
        partial(lineup.choose, player),
        name=tr("Character of player {number}", number=number + 1),
    )
    yield seat_button(
        app, ("kind", number), kind, lineup.name(player), player.bot, partial(setattr, player, "bot")
    )
    if number:
        yield Button(
            ("up", number),
            up,
            move_up,
            icon="up",
            name=tr("Move {name} up", name=lineup.name(player)),
            tip=tr("Swap seats with the player above. Turns go down the list."),
        )
    yield Button(
        ("remove", number),
        remove,
        partial(lineup.remove, player),
        icon="trash",
        spoken="",
        name=tr("Remove {name}", name=lineup.name(player)),
        tip=tr("Remove this player"),
        refusal=too_few,
    )
    yield Label(note, power, SMALL, colour="ink")
