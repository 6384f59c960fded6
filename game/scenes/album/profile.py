"""Changing a profile. Each change is stored at once."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.album.people import People, Profile, portraits
from game.language import tr
from game.match.seats import MAX_NAME_LENGTH
from game.scenes.overlays.person_picker import PersonPicker
from game.scenes.overlays.settings import TEXT_SCALES
from game.scenes.people import change
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Answer, Dialog, Question
from game.ui.text import BODY, LABEL
from game.ui.text_entry import TextEntry
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Role, Target, Widget


class ProfileDialog(Dialog):
    def __init__(self, app: App, people: People, profile: Profile, changed: Callable[[], None]) -> None:
        """`changed` is called when games may have changed hands."""
        super().__init__(app, profile.name)
        self._people, self._profile, self._changed = people, profile, changed

    def size(self, canvas: Canvas) -> Point:
        return 960 * (3 + canvas.text_scale) / 4, 460

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        pictures, box = box.cut_top(92, 10)
        footer, box = box.cut_bottom(BUTTON_HEIGHT, 12)
        note, box = box.cut_bottom(60, 4)
        yield from self._pictures(pictures)
        scales = {scale: tr("{percent}%", percent=round(scale * 100)) for scale in TEXT_SCALES}
        dice = {False: tr("As in Settings"), True: tr("They roll by themselves")}
        notes = {False: tr("As in Settings"), True: tr("Show me them all")}
        helps: list[tuple[str, str, str, Mapping[Any, str]]] = [
            ("magnifier", tr("Text size"), "text_scale", scales),
            ("shuffle", tr("Dice"), "dice_roll_themselves", dice),
            ("help", tr("Notes on rules"), "notes", notes),
        ]
        for (icon, name, field, labels), row in zip(helps, box.rows(len(helps), 6), strict=True):
            picture, rest = row.inset(12, 11).cut_left(44, 12)
            label, rest = rest.cut_left(220, 8)
            yield Panel(row, "ui/inset")
            yield Image(picture, f"ui/icons/{icon}")
            yield Label(label, name, LABEL.sized(21))
            yield from self._options(name, field, labels, rest)
        text = tr(
            "These hold whenever {name} is at the table. The largest text size there wins.", name=self.title
        )
        yield Paragraph(note, text, BODY, CENTRE, "soft_ink", CENTRE)
        rename, merge, delete, done = footer.columns(4, 10)
        alone = tr("There is nobody else in the album.") if len(self._people.everybody) < 2 else None
        tip = tr("For one person who has played under two names.")
        yield Button("rename", rename, self._ask_name, tr("Rename"), icon="keyboard")
        yield Button("merge", merge, self._ask_whom, tr("Merge"), icon="plus", tip=tip, refusal=alone)
        yield Button("delete", delete, self._ask_to_delete, tr("Delete"), icon="trash")
        yield Button("done", done, self.back, tr("Done"), primary=True)

    def _pictures(self, box: Box) -> Iterator[Widget]:
        choices = portraits()
        for number, (character, cell) in enumerate(
            zip(choices, box.columns(len(choices), 4), strict=True), 1
        ):
            cell = cell.centred(min(cell.w, cell.h))
            if character == self._profile.character:
                yield Panel(cell, "ui/button_on")
            yield Image(cell.inset(8).moved(0, -2), choices[character])
            choose = partial(self._set, "character", character)
            name = tr("Picture {number}", number=number)
            yield Target(
                ("picture", character),
                cell,
                choose,
                name=name,
                role=Role.PICTURE,
                sound="click",
                on=character == self._profile.character,
            )

    def _options(self, name: str, field: str, labels: Mapping[Any, str], box: Box) -> Iterator[Widget]:
        for (value, label), cell in zip(labels.items(), box.columns(len(labels), 8), strict=True):
            on, spoken = (
                value == getattr(self._profile, field),
                tr("{setting}: {choice}", setting=name, choice=label),
            )
            choose = partial(self._set, field, value)
            yield Button(
                (field, value), cell, choose, label, name=spoken, on=on, icon="check" if on else None
            )

    def _set(self, field: str, value: object) -> None:
        profile = replace(self._profile, notes_seen={}) if field == "notes" else self._profile
        self._change(partial(self._people.store, replace(profile, **{field: value})))

    def _change(self, work: Callable[[], None]) -> None:
        old = self._profile
        if not change(self.app, work):
            return
        now = self._people.get(old.id)
        if now is None or now.name != old.name:
            _reseat(self.app, old.name, now.name if now else "")
            self._changed()
        if now and now.id == old.id:
            self._profile, self.title = now, now.name
        else:
            self.app.pop()
        self.app.refresh()

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self._change(partial(self._people.rename, self._profile, name))

        self.app.push(TextEntry(self.app, tr("Type the new name"), self.title, MAX_NAME_LENGTH, rename))

    def _ask_whom(self) -> None:
        others = [each for each in self._people.everybody if each.id != self._profile.id]
        title = tr("Who is the same person as {name}?", name=self.title)
        self.app.push(PersonPicker(self.app, title, others, self._ask_to_merge))

    def _ask_to_merge(self, other: Profile) -> None:
        text = tr(
            "{other} gets all the games, badges and stars of {name}. This cannot be undone.",
            name=self.title,
            other=other.name,
        )
        merge = partial(self._change, partial(self._people.merge, self._profile, other))
        answers = Answer(tr("Cancel")), Answer(tr("Merge"), merge)
        self.app.push(Question(self.app, tr("Make them one person?"), text, answers))

    def _ask_to_delete(self) -> None:
        text = tr(
            "The page of {name} goes for good, with its badges. The games are kept, as a guest’s.",
            name=self.title,
        )
        delete = partial(self._change, partial(self._people.delete, self._profile))
        answers = Answer(tr("Keep it")), Answer(tr("Delete"), delete)
        self.app.push(Question(self.app, tr("Delete this profile?"), text, answers))


def _reseat(app: App, old: str, new: str) -> None:
    """Set-up remembers its last players by name, and the old one would become a new person."""
    for table in app.settings.tables.values():
        for seat in table.seats:
            if not seat.bot and seat.name.casefold() == old.casefold():
                seat.name = new
    app.settings_changed()
