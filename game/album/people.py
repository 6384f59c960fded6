"""Profiles, and whose a name in a saved game is. No change to a profile ever touches a save."""

import hashlib
import itertools
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game import home
from game.drafts import drafted, moved
from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES
from game.match.save_files import files_in
from game.match.save_stamp import Moment
from game.match.seat_names import english_name
from game.match.seats import Seat, clean_name
from game.text_files import decoded_text

MAX_BYTES = 64 * 1024


class FormerName(Struct, frozen=True):
    name: str
    until: Moment


class Profile(Struct, frozen=True):
    id: str
    name: str
    character: str = ""
    """Whose portrait is their picture."""
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    dice_roll_themselves: bool = False
    notes: bool = False
    """Whether the rules explain themselves to this person, whatever others have been shown."""
    notes_seen: dict[str, list[str]] = {}
    hat: str = ""
    bell: str = ""
    former_names: tuple[FormerName, ...] = ()
    merged_into: str = ""
    deleted: bool = False
    """The file stays, or else the saved games would bring the person back."""
    format: Literal[1] = 1

    @property
    def picture(self) -> str:
        return portraits().get(self.character, "ui/icons/star")


def portraits() -> dict[str, str]:
    return {each: game.character_art(each) for game in GAMES.values() for each in game.characters}


def is_guest(name: str) -> bool:
    """Whoever types no name plays under their character's."""
    return not name or any(
        name.casefold() in (each, english_name(game.id, each).casefold())
        for game in GAMES.values()
        for each in game.characters
    )


def people_folder() -> Path:
    return home.data_folder() / "people"


class People:
    """The profiles as they are on disk. Each change is one whole file, and may raise `BadInputError`."""

    def __init__(self) -> None:
        self._profiles: dict[str, Profile] = {}
        self._damaged: dict[Path, str] = {}
        with suppress(BadInputError):  # Storing a profile will say why.
            for _, _, path in sorted(files_in(people_folder())):
                self._read(path)
        self._sort_out()

    @property
    def everybody(self) -> list[Profile]:
        return [self._present[name] for name in sorted(self._present)]

    def get(self, id: str) -> Profile | None:
        return self._successor(self._profiles[id]) if id in self._profiles else None

    def named(self, name: str) -> Profile | None:
        return self._present.get(name.casefold())

    def owner(self, name: str, when: datetime) -> Profile | None:
        """Who played under this name in a game begun then. A name that was given up may have a new owner."""
        holders = self._former.get(name.casefold(), [])
        if then := next((profile for until, profile in holders if when < until), None):
            return self._successor(then)
        return self.named(name) or (self._successor(holders[-1][1]) if holders else None)

    def name_now(self, name: str, when: datetime) -> str:
        return owner.name if (owner := self.owner(name, when)) else name

    def seated(self, seats: Sequence[Seat]) -> list[Profile | None]:
        return [None if seat.bot else self.owner(seat.name, _now()) for seat in seats]

    def is_stranger(self, name: str) -> bool:
        return not (self.named(name) or name.casefold() in self._former or is_guest(name))

    def welcome(self, name: str, character: str) -> None:
        """A name becomes a profile, unless it is one already or a guest's."""
        if self.named(name) or is_guest(name) or name == character:  # A pack's own character is its name.
            return
        # Two computers that share the folder give the same person the same file.
        ids = (hashlib.sha256(f"{name.casefold()} {n}".encode()).hexdigest()[:12] for n in itertools.count())
        files = {path.stem for path in self._damaged}
        id = next(id for id in ids if id not in self._profiles and id not in files)
        taken = {profile.character for profile in self.everybody}
        free = (each for each in [character, *portraits()] if each not in taken)
        self.store(Profile(id, name, next(free, character)))

    def rename(self, profile: Profile, typed: str) -> None:
        name = clean_name(typed)
        if not name:
            raise BadInputError(tr("A name needs at least one letter."))
        if is_guest(name):
            raise BadInputError(
                tr("{name} is one of the characters. Add a letter to make it yours.", name=name)
            )
        if (other := self.named(name)) and other.id != profile.id:
            raise BadInputError(tr("Somebody is called {name} already.", name=other.name))
        self.store(replace(profile if other else _without_name(profile), name=name))

    def merge(self, profile: Profile, into: Profile) -> None:
        self.store(replace(_without_name(profile), merged_into=into.id))

    def delete(self, profile: Profile) -> None:
        self.store(replace(_without_name(profile), deleted=True))

    def store(self, profile: Profile) -> None:
        path = people_folder() / f"{profile.id}.json"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with drafted(path) as draft, draft.open("wb") as file:
                file.write(msgspec.json.format(msgspec.json.encode(profile)))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise BadInputError(
                tr("The profile could not be stored in {path}: {cause}.", path=path, cause=error.strerror)
            ) from error
        self._profiles[profile.id] = profile
        self._sort_out()

    def set_aside_damaged(self) -> list[str]:
        """A sentence for each. Its person comes back from the saved games, without their preferences."""
        damaged, self._damaged = self._damaged, {}
        return [
            tr(
                "The profile {file} could not be read ({cause}). It is kept as {kept}, and no game is lost.",
                file=path.name,
                cause=cause,
                kept=_set_aside(path),
            )
            for path, cause in damaged.items()
        ]

    def _read(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                profile = msgspec.json.decode(decoded_text(file.read(MAX_BYTES)), type=Profile)
        except (OSError, ValueError, RecursionError) as error:
            self._damaged[path] = clean_name(str(error), 120)
            return
        if not (profile.id.isascii() and profile.id.isalnum() and clean_name(profile.name)):
            self._damaged[path] = tr("its id or its name is not usable")
        elif path.stem == profile.id or profile.id not in self._profiles:  # The original outranks a copy.
            self._profiles[profile.id] = replace(profile, name=clean_name(profile.name))

    def _sort_out(self) -> None:
        profiles = sorted(self._profiles.values(), key=lambda profile: profile.id)
        self._present = {
            each.name.casefold(): each
            for each in profiles
            if not each.deleted and self._last_of(each) is each
        }
        self._former: dict[str, list[tuple[datetime, Profile]]] = {}
        for former, profile in sorted(_former_names(profiles), key=lambda pair: pair[0].until):
            self._former.setdefault(former.name.casefold(), []).append((former.until, profile))

    def _last_of(self, profile: Profile) -> Profile:
        """Follows merges, as far as their files are there. Those that run in a circle are undone."""
        chain = [profile]
        while following := self._profiles.get(chain[-1].merged_into):
            if following in chain:
                return following
            chain.append(following)
        return chain[-1]

    def _successor(self, profile: Profile) -> Profile | None:
        last = self._last_of(profile)
        return None if last.deleted else self.named(last.name)


def _now() -> datetime:
    """In whole seconds, like the dates of a save."""
    return datetime.now(UTC).replace(microsecond=0)


def _without_name(profile: Profile) -> Profile:
    return replace(profile, former_names=(*profile.former_names, FormerName(profile.name, _now())))


def _former_names(profiles: Iterable[Profile]) -> list[tuple[FormerName, Profile]]:
    return [(former, profile) for profile in profiles for former in profile.former_names]


def _set_aside(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}") for number in itertools.count(1))
    try:
        return moved(path, next(name for name in names if not name.exists()))
    except OSError:
        return path
