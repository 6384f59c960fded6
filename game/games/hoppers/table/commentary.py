"""Harvest Hoppers in words: the rides as a list, the town hex by hex, and the answers to the keys."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING

from game.games.hoppers.pieces.signs import NO_TIP
from game.games.hoppers.pieces.town import POND
from game.games.hoppers.table.controls import Aim, Offer
from game.games.hoppers.table.note_panel import Line
from game.games.hoppers.table.prompts import Prompts
from game.games.hoppers.words.abilities import ability_line
from game.games.hoppers.words.directions import direction_name, way
from game.games.hoppers.words.names import kind_name
from game.games.hoppers.words.refusals import refusal_sentence
from game.language import listed, tr, tr_count
from game.rules.hexes import Hex, neighbors, turned
from game.rules.hoppers.actions import DELIVER, PASS, Power, Rest, Start
from game.rules.hoppers.events import DayStarted, Delivered
from game.rules.hoppers.preview import ability_status, closed_to, next_step
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import ESTABLISHMENTS
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import Event
from game.scenes.table.commentary import Commentary, Group, Step, grouped, labelled
from game.ui.intents import Command
from game.ui.speech.wording import sentences
from game.ui.widgets import Target

if TYPE_CHECKING:
    from game.games.hoppers.table.view import HoppersView

BEST_RUSHES, BEST_SPACES = 3, 6
ARROWS: dict[Command, tuple[Hex, ...]] = {
    Command.UP: ((0, -1),),
    Command.DOWN: ((0, 1),),
    Command.LEFT: ((-1, 1), (-1, 0)),
    Command.RIGHT: ((1, 0), (1, -1)),
}
"""Left and right zigzag along a row, so each undoes the other."""


class HoppersCommentary(Commentary):
    def __init__(self, view: "HoppersView") -> None:
        super().__init__(view.host)
        self._view = view

    @property
    def turn(self) -> int:
        return self._view.shown.turn

    def instruction(self) -> tuple[str, str]:
        if self._view.holding:
            return "", ""
        if not self.host.deciding:
            return labelled(self._view.names[self.turn], self._view.heading().title), ""
        prompts = self._view.prompts(None)
        state, controls, key = prompts.outlook.state, prompts.controls, prompts.key()
        request = prompts.request()
        if begins := state.phase is not Phase.ARRIVED and controls.aim is controls.usual_aim:
            request = labelled(self._view.names[self.turn], request)
        if not self.host.app.voice.full:
            return request, "" if key.is_key else key.text
        if controls.aim is Aim.POWER:  # The screen's words are about its marks.
            return refusal_sentence(Why.POWER_NEEDS_A_TARGET), key.text
        if controls.aim is Aim.REST or controls.must_rest:
            return request, key.text
        if begins and state.phase is Phase.MOVE:
            return sentences([request, prompts.whereabouts().text, *_texts(prompts.basket())]), ""
        return request, ""

    def event(self, event: Event, line: str) -> str:
        if isinstance(event, DayStarted):
            return sentences([tr("After day {day}", day=event.day - 1), self._standings(), line])
        if isinstance(event, Delivered):
            district = self._view.town.districts[self._view.town.spaces[event.place].neighborhood]
            where = "" if event.seat == self.listener else tr("In {neighborhood}", neighborhood=district.name)
            return sentences([line, where, *self._unlocked(district.hexes)])
        return line

    def describe(self, target: Target) -> str | None:
        prompts = self._view.prompts(target.id)
        if place := prompts.outlook.pointed_place:
            return self._place(prompts, place)
        if target.refusal or not (note := prompts.about_pointed()):
            return None
        return sentences([target.spoken_name if target.id is Aim.POWER else note.title, *_texts(note.lines)])

    def moves(self) -> list[Hashable | Group]:
        prompts = self._view.prompts(None)
        offers, controls, phase = prompts.outlook.offers, prompts.controls, prompts.outlook.state.phase
        best = sorted(offers, key=lambda place: _worth(offers[place]), reverse=True)
        if phase is Phase.START or controls.aim in (Aim.REST, Aim.POWER):
            return [*best[:BEST_SPACES], *grouped(tr("More spaces"), best[BEST_SPACES:])]
        if phase is Phase.ARRIVED:
            useful = [Aim.POWER, PASS] if controls.better_powers else [PASS, Aim.POWER]
            return [DELIVER, *(place for place in best if place != self._home), *useful]
        paying = [place for place in best if not offers[place].preview.refusal or offers[place].by_power]
        rushes = [place for place in paying if offers[place].preview.lost]
        free = [place for place in paying if place not in rushes]
        idle = [place for place in best if place not in paying]
        near = [place for place in idle if not offers[place].preview.lost]
        passing = grouped(tr("Free rides with no delivery"), near)
        return [
            *(free[:BEST_SPACES] or passing),
            *grouped(tr("More free rides"), free[BEST_SPACES:]),
            *rushes[:BEST_RUSHES],
            *grouped(tr("More Rushes"), rushes[BEST_RUSHES:]),
            Aim.POWER,
            *(passing if free else ()),
            *grouped(tr("Rushes with no delivery"), [place for place in idle if place not in near]),
            Aim.REST,
        ]

    def explore(self, start: Hashable, arrow: Command) -> Step | None:
        town, turns = self._view.town, self._view.stage.projection.turns
        if self._view.holding:
            return None
        here = town.place(start) or self._home or next(iter(town.spaces))
        steps = ARROWS[arrow][:: -1 if turned(here, turns)[0] % 2 else 1]
        ahead = {step: _moved(here, turned(step, -turns)) for step in steps}
        for step, there in ahead.items():
            if there in town.spaces:
                return Step(there, direction_name(step))
        return Step(
            here, tr("The pond is that way.") if POND in ahead.values() else tr("The town ends here.")
        )

    def scores(self) -> list[str]:
        return [sentences([self._view.heading().status, self._standings()])]

    def player(self, seat: int) -> str:
        prompts = self._view.prompts(None, seat)
        state, rider = prompts.outlook.state, self._view.shown.riders[seat]
        parts = [self._view.names[seat] if self._surprise else self.score_of(seat, rider.score)]
        parts += [tr("Resting")] if rider.resting else _texts(prompts.basket())
        if rider.place:
            parts += [self._name(rider.place), "" if seat == self.listener else self._bearing(rider.place)]
        if state.setup.abilities:
            status = ability_status(state, seat)
            parts.append(ability_line(state.setup.abilities[seat], state.setup.days))
            if status.progress:
                parts.append(tr("{done} of {goal}", done=status.progress[0], goal=status.progress[1]))
            elif status.uses_left is not None:
                parts.append(tr_count("{count} left", "{count} left", status.uses_left))
        return sentences(parts)

    def parts(self) -> list[str]:
        """Each neighborhood, from the courier's own, and the Compost Club."""
        prompts, town = self._view.prompts(None, self.listener), self._view.town
        count, first = len(town.districts), town.spaces[self._home].neighborhood if self._home else 0
        answers = []
        for number in (*range(first, count), *range(first), *range(count, len(self._view.shown.tips))):
            sign = prompts.sign(number)
            rule, *racing = _texts(line for line in sign.lines if line.icon != NO_TIP)
            if number >= count:
                answers.append(sentences([sign.title, rule, *racing]))
                continue
            hexes = sorted(town.districts[number].hexes & town.spaces.keys(), key=self._distance)
            shops = [self._kind(place) for place in hexes if prompts.outlook.reasons[place] is None]
            locked = [
                sentences([labelled(self._kind(place), *_texts(prompts.door(place))), self._bearing(place)])
                for place in hexes
                if prompts.outlook.reasons[place] is Why.NEEDS_MORE_DELIVERIES
            ]
            answers.append(
                sentences(
                    [
                        sign.title,
                        self._bearing(hexes[0]),
                        sentences(self._race_for_tips(number)) or tr("No deliveries yet."),
                        tr("Open: {places}", places=listed(shops)) if shops else tr("Nothing is open."),
                        *locked,
                    ]
                )
            )
        return answers

    def _race_for_tips(self, neighborhood: int) -> Iterator[str]:
        tally = self._view.shown.tips[neighborhood]
        racing = zip(self.host.seen.seats, tally.counts, tally.coins, strict=True)
        for seat, count, coins in sorted(racing, key=lambda each: -each[1]):
            if count:
                yield tr_count(
                    "{name} has made {count} delivery here.",
                    "{name} has made {count} deliveries here.",
                    count,
                    name=seat.name,
                )
            if coins:
                yield tr_count("That would earn {count} coin.", "That would earn {count} coins.", coins)

    def shop(self) -> list[str]:
        """The Reputation Track."""
        tracks = self._view.prompts(None).outlook.state.setup.tracks
        made = self._view.shown.riders[self.listener].made
        pays = (
            labelled(kind_name(kind), str(next_step(tracks[kind], made[kind]))) for kind in ESTABLISHMENTS
        )
        return [sentences([tr("Next one pays"), *pays])]

    @property
    def _home(self) -> Hex | None:
        return self._view.shown.riders[self.listener].place

    @property
    def _surprise(self) -> bool:
        """As on the screen, the last night's scores are kept for the ceremony."""
        shown, days = self._view.shown, self._view.prompts(None).outlook.state.setup.days
        return self.host.ends_in_ceremony and shown.all_resting and shown.day == days

    def _standings(self) -> str:
        if self._surprise:
            return tr("Last tips! The scores are a surprise")
        return self.standings([rider.score for rider in self._view.shown.riders])

    def _unlocked(self, places: Iterable[Hex]) -> Iterator[str]:
        """The restaurants that the step now being shown opens to the listener."""
        seat, shown = self.listener, self.host.steps_shown
        before, after = self.host.seen.state_at(shown), self.host.seen.state_at(shown + 1)
        assert isinstance(before, HoppersState)
        assert isinstance(after, HoppersState)
        for place in sorted(self._view.town.spaces.keys() & places):
            was_locked = closed_to(before, seat, place) is Why.NEEDS_MORE_DELIVERIES
            if was_locked and closed_to(after, seat, place) is None:
                points = after.gain(after.couriers[seat], after.town.sites[place])
                pays = tr_count("Open, and pays {count} point", "Open, and pays {count} points", points)
                yield labelled(self._kind(place), pays)

    def _place(self, prompts: Prompts, place: Hex) -> str:
        outlook = prompts.outlook
        offer, note = outlook.offers.get(place), prompts.about_pointed()
        visitors = _texts(prompts.visitors(place))
        goal = tr("Helps your goal") if place in outlook.goals else ""
        bearing = self._bearing(place) if self.host.app.voice.full else ""
        if offer is None or note is None:
            return sentences([self._name(place), *_texts(prompts.door(place)), goal, *visitors, bearing])
        title, lines = note.title, note.lines
        if isinstance(offer.action, Power):  # Its rule is heard on the button, and not again on each space.
            title = labelled(prompts.button(), title)
            lines = tuple(line for line in lines if line not in prompts.ability())
        where, *outcome = _texts(lines)
        near = [self._kind(to) for to in neighbors(place) if outlook.reasons.get(to, Why.NOT_A_SPACE) is None]
        beside = tr("Open next door: {places}", places=listed(near)) if near else ""
        if isinstance(offer.action, Start | Rest):
            return sentences([self._name(place), beside, *outcome[1:], bearing])
        onward = beside if offer.preview.refusal else ""
        return sentences([title, *outcome, goal, where, onward, *visitors, bearing])

    def _kind(self, place: Hex) -> str:
        return kind_name(self._view.town.spaces[place].kind)

    def _name(self, place: Hex) -> str:
        district = self._view.town.districts[self._view.town.spaces[place].neighborhood]
        return tr("{place}, {neighborhood}", place=self._kind(place), neighborhood=district.name)

    def _offset(self, place: Hex) -> Hex:
        """From the courier, or from the pond before they start, as the screen has turned the town."""
        q, r = self._home or POND
        return turned(_moved(place, (-q, -r)), self._view.stage.projection.turns)

    def _distance(self, place: Hex) -> int:
        q, r = self._offset(place)
        return max(abs(q), abs(r), abs(q + r))

    def _bearing(self, place: Hex) -> str:
        if place == self._home:
            return tr("You are here")
        if self._home is None:
            return tr("{way} of the pond", way=way(self._offset(place)))
        return tr("{way} of you", way=way(self._offset(place)))


def _worth(offer: Offer) -> tuple[int, int, int]:
    """What is certain comes first: tonight's tips may still change hands."""
    outcome = offer.preview
    return offer.by_power + outcome.points + outcome.coins, outcome.tips, outcome.left


def _moved(place: Hex, by: Hex) -> Hex:
    return place[0] + by[0], place[1] + by[1]


def _texts(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]
