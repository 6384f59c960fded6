"""A challenge's two files in a pack: NAME.toml has its words and terms, and NAME.json is a record of it."""

from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.assets.bounded import in_file
from game.assets.pack import TOML_SUFFIXES, Pack, asset_key
from game.assets.toml_files import read_as
from game.assets.toml_mistakes import wrong_name
from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES
from game.match.record import Record, read_record
from game.match.seats import clean_name
from game.tour.attempt import MOST_STARS, Attempt, Terms

FOLDER = "challenges"
LONGEST_TEXT = 200
LAST_PLACE = 1000

Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class _File(Terms, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=32)]
    story: Text
    goal: Text
    clue: Text = ""
    picture: Text = ""
    place: int = LAST_PLACE


class Challenge(Struct, frozen=True):
    """Its words are as the file has them. Show them through `tr_text`."""

    id: str
    """Its name within the pack's folder of challenges."""
    place: int
    title: str
    story: str
    goal: str
    clue: str
    picture: str
    terms: Terms
    record: Record
    """The way to the starting position, and then the solution."""
    record_path: Path

    @property
    def game(self) -> str:
        return self.record.game

    def attempt(self, name: str = "") -> Attempt:
        """With no name, the player has their character's."""
        seats = [
            replace(seat, name=(not seat.bot and name) or GAMES[self.game].character_name(seat.character))
            for seat in self.record.seats
        ]
        opening = self.record.actions[: self.terms.start]
        return Attempt(replace(self.record, actions=opening, seats=seats, title=""), self.terms)


class Tour(NamedTuple):
    challenges: list[Challenge]
    """Game by game, along each road."""
    problems: list[str]
    """Why each damaged one was set aside."""


def load_tour(pack: Pack) -> Tour:
    """A pack's damaged version of a default challenge leaves the default in its place."""
    tour = Tour([], [])
    for name in pack.names(FOLDER, TOML_SUFFIXES):
        for path in pack.versions(name, TOML_SUFFIXES):
            try:
                tour.challenges.append(read_challenge(name, path, pack))
                break
            except BadInputError as error:
                tour.problems.append(str(error))
    tour.challenges.sort(key=lambda each: (list(GAMES).index(each.game), each.place))
    return tour


def read_challenge(name: str, path: Path, pack: Pack) -> Challenge:
    """With no record beside it, it borrows that of the default's namesake."""
    file = read_as(path, _File)
    beside = (
        each
        for each in path.parent.glob("*.[jJ][sS][oO][nN]")
        if asset_key(each.stem) == asset_key(path.stem)
    )
    record_path = next(beside, None) or pack.default.find(name, [".json"])
    if record_path is None:
        raise BadInputError(
            tr("{path}: its record, {record}, is missing", path=path, record=path.with_suffix(".json").name)
        )
    words = [clean_name(text, LONGEST_TEXT) for text in (file.title, file.story, file.goal, file.clue)]
    title, story, goal, clue = words
    terms = Terms(start=file.start, turns=file.turns, measure=file.measure, stars=file.stars)
    id, record = name.removeprefix(f"{FOLDER}/"), read_record(record_path)
    challenge = Challenge(id, file.place, title, story, goal, clue, file.picture, terms, record, record_path)
    if terms.measure not in (measures := GAMES[record.game].goals.measures):
        raise BadInputError(in_file(path, wrong_name("measure", terms.measure, measures)))
    try:
        challenge.attempt()
    except BadInputError as error:
        raise BadInputError(in_file(path, error)) from error
    return challenge


def replay_solution(challenge: Challenge) -> Attempt:
    """Play the record's choices against the real rivals and dice. Raises unless they earn every star."""
    attempt, start = challenge.attempt(), challenge.terms.start
    for number, text in enumerate(challenge.record.actions[start:], start + 1):
        if attempt.finished:
            break
        action, due = attempt.state.parse(text), attempt.others_action()
        if due not in (None, action):
            raise BadInputError(
                tr(
                    "{path}: action {number} is “{action}”, but the computer or the dice would play “{due}”. "
                    "Play the solution again, and save it anew.",
                    path=challenge.record_path,
                    number=number,
                    action=action,
                    due=due,
                )
            )
        attempt.play(action)
    if not attempt.finished:
        raise BadInputError(
            tr("{path}: the solution stops before the challenge is over", path=challenge.record_path)
        )
    if attempt.stars < MOST_STARS:
        raise BadInputError(
            tr(
                "{path}: the solution ends with {result}, but three stars need {mark}",
                path=challenge.record_path,
                result=attempt.measure.words(attempt.value),
                mark=attempt.measure.words(challenge.terms.stars[-1]),
            )
        )
    return attempt
