"""Each event of Harvest Hoppers, acted out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.games.hoppers.pieces.couriers import character_art
from game.games.hoppers.pieces.lots import ACTIVE_SIZE
from game.games.hoppers.pieces.tags import SPARKLE
from game.games.hoppers.table import movements
from game.games.hoppers.table.movements import VEGETABLE_SIZE, Spot
from game.games.hoppers.table.note_panel import COIN, STAR
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.table.stage import Stage, following
from game.games.hoppers.words.abilities import ability_name
from game.language import Message, tr, tr_as
from game.match.seats import Seat
from game.rules.hexes import Hex
from game.rules.hoppers import events as told
from game.rules.hoppers.setup import AbilitySpec
from game.rules.interface import Event
from game.ui.box import Box
from game.ui.effects import banner, burst, caption, die_roll, flight
from game.ui.motion import Beat, Motion, Script, phase, together

SPARKLES = [SPARKLE, STAR]
DIE_SIZE = 64
LOSSES = {
    told.Loss.RUSH: Message("Dropped one!"),
    told.Loss.PASS: Message("Passed twice: one lost"),
    told.Loss.DOUBLE_UP: Message("Double Up"),
    told.Loss.TOSS: Message("Missed!"),
}
DOINGS: dict[type[Event], Message] = {
    told.Delivered: Message("Special delivery!"),
    told.VegetableFlipped: Message("No delivery this time"),
    told.Rested: Message("Done for the day"),
}


@dataclass
class Scripts:
    stage: Stage
    shown: Shown
    seats: Sequence[Seat]
    abilities: Sequence[AbilitySpec]
    bells: Sequence[str | None]
    """By seat, a sound that was earned with a badge."""

    def script(self, event: Event) -> Script:
        centre = self.stage.layout.town.centre
        self.shown.doing = DOINGS.get(type(event), self.shown.doing)
        match event:
            case told.Started(seat, farm):
                yield from self._leap_to(seat, farm, "bell")
            case told.Moved():
                yield from self._ride(event)
            case told.VegetableFlipped(seat):
                self._remark(seat, tr_as("deliver nothing", "Pass"))
                yield Beat(0.6, movements.flipping(self._vegetable(seat), self._basket(seat)), "flip")
                self.shown.riders[seat].flipped = True
            case told.VegetableLost():
                yield from self._lose(event)
            case told.Delivered():
                yield from self._deliver(event)
            case told.Rested():
                yield from self._rest(event)
            case told.LastCall(seat):
                words = tr("One last turn, {name}!", name=self.seats[seat].name)
                yield Beat(1.2, banner(words, centre), "bell")
            case told.DayEnded(day):
                self.stage.camera.show_all()
                yield Beat(1.2, banner(tr("Day {day} is done", day=day), centre), "evening")
            case told.TipsCounted():
                yield from self._pay_tips(event)
            case told.DayStarted(day, first, baskets):
                self.shown.day, self.shown.turn = day, first
                self.shown.age_tokens()
                for rider, basket in zip(self.shown.riders, baskets, strict=True):
                    rider.basket, rider.resting = basket, False
            case told.GameEnded():
                yield Beat(1.2, banner(tr("Closing ceremony!"), centre), "whoosh")
            case _:
                yield from self._ability(event)

    def _ability(self, event: Event) -> Script:
        match event:
            case told.AbilityUsed(seat, ability):
                self._sparkle(self._basket(seat))
                self._remark(seat, ability_name(ability))
                yield Beat(0.3, sound="ability")
            case told.DieRolled(seat, _, face):
                yield from self._roll(seat, face)
            case told.CoinsEarned(seat, coins):
                self._remark(seat, f"{coins:+}", "good")
                yield Beat(0.45, self._coins(self._basket(seat), seat, coins), "coin")
                self._score(seat, coins)
            case told.VegetableGained(seat, dropped_by):
                start, end, vegetable = (
                    self._basket(dropped_by),
                    self._basket(seat),
                    self._vegetable(dropped_by),
                )
                yield Beat(0.4, following(lambda: flight(vegetable, start(), end(), VEGETABLE_SIZE)), "croak")
                self.shown.riders[seat].basket += 1
                self._react(seat, happy=True)
            case told.ShopReopened(seat, place, _):
                self.shown.doors[place] = False
                self._sparkle(self.stage.near(place, 0, 0))
                self._remark(seat, tr("Open again!"), "good")
                yield Beat(0.2, sound="bell")

    def _roll(self, seat: int, face: int) -> Script:
        hand, needs = self._basket(seat), self.abilities[seat].numbers.get("needs")

        def landing() -> Box:
            return Box.around(hand(), DIE_SIZE).moved(70, 0).kept_inside(self.stage.layout.town)

        yield Beat(
            0.7, following(lambda: die_roll(face, landing().moved(-150, -20).centre, landing())), "dice"
        )
        self.stage.flourish(
            1.1,
            lambda canvas, t: canvas.picture(f"dice/face_{face}", landing(), opacity=1 - phase(t, 0.85, 1)),
        )
        if needs is not None:
            self._remark(seat, *((tr("Got it!"), "good") if face >= needs else (tr("No luck"), "bad")))

    def _ride(self, event: told.Moved) -> Script:
        rider, legs = self.shown.riders[event.seat], len(event.path) - 1
        if legs:
            if (bell := self.bells[event.seat]) and not event.by_ability:
                yield Beat(0.05, sound=bell)
            rider.place = None
            self.stage.reveal(event.path)
            stops, size = [self.stage.foot(place) for place in event.path], ACTIVE_SIZE * self.stage.radius
            motion = movements.riding(self.seats[event.seat].character, stops, size, rushed=event.rushed)
            yield Beat(min(0.85, 0.34 + 0.14 * legs), motion, "rush" if event.rushed else "wheels")
        rider.place = event.path[-1]

    def _leap_to(self, seat: int, farm: Hex | None, sound: str) -> Script:
        """From or to the courier's card, when they are not in town."""
        rider = self.shown.riders[seat]
        start, end = (
            self.stage.foot(place) if place else lambda: self.stage.layout.face(seat).at(0.5, 1)
            for place in (rider.place, farm)
        )
        rider.place = None
        self.stage.reveal([farm])
        motion = movements.leaping(self.seats[seat].character, start, end, ACTIVE_SIZE * self.stage.radius)
        yield Beat(0.45 + min(0.4, math.dist(start(), end()) / 1500), motion, sound)
        rider.place = farm

    def _lose(self, event: told.VegetableLost) -> Script:
        vegetable, start = self._vegetable(event.seat), self._basket(event.seat)
        self.shown.riders[event.seat].take_vegetable()
        self._remark(event.seat, LOSSES[event.cause](), "bad")
        if event.composted:
            self.stage.flourish(
                0.9, following(lambda: flight(vegetable, start(), self.stage.sign(-1).centre, VEGETABLE_SIZE))
            )
        else:
            self.stage.flourish(0.9, movements.bouncing(vegetable, start, -70))
        yield Beat(0.25, sound="bounce")

    def _deliver(self, event: told.Delivered) -> Script:
        stage, seat, place = self.stage, event.seat, event.place
        rider, door = self.shown.riders[seat], stage.near(place, 0.12, 0.42)
        rider.take_vegetable()
        stage.reveal([place])
        serving = movements.serving(event.kind, door, stage.radius, self._vegetable(seat), self._basket(seat))
        yield Beat(0.4, lambda canvas, t: serving(canvas, t * 0.48))
        stage.flourish(0.7, following(lambda: burst([STAR], door(), 60, 16)))
        self._say(stage.near(place, 0.1, -0.7), f"{event.points:+}", "good")
        yield Beat(0.4, lambda canvas, t: serving(canvas, 0.48 + t * 0.52), "deliver")
        self.shown.lay_token(place, seat)
        self.shown.doors[place] = True
        step = stage.layout.track_cell(event.kind).at(0.85, 0.5)
        stars = following(lambda: flight(STAR, door(), step, 28, max(1, min(event.points, 7))))
        yield Beat(0.45, stars, "shutter")
        rider.made[event.kind] += 1
        self._score(seat, event.points)
        yield Beat(0.2, burst([STAR], step, 30, 14), "tally")

    def _rest(self, event: told.Rested) -> Script:
        rider, start = self.shown.riders[event.seat], self._basket(event.seat)
        rider.basket, rider.flipped = 0, False
        for index in range(event.leftovers):
            aside = 140 * (index + 0.5) / event.leftovers - 70
            self.stage.flourish(0.8, movements.bouncing(self._vegetable(event.seat), start, aside))
        yield from self._leap_to(event.seat, event.farm, "rest")
        rider.resting = True

    def _pay_tips(self, tally: told.TipsCounted) -> Script:
        self.shown.tipping = tally
        number = -1 if tally.neighborhood is None else tally.neighborhood
        paid = {seat: coins for seat, coins in enumerate(tally.coins) if coins}

        def sign() -> tuple[float, float]:
            return self.stage.sign(number).centre

        if paid:
            yield Beat(
                0.9, together(*(self._coins(sign, seat, coins) for seat, coins in paid.items())), "coin"
            )
        else:
            self._say(sign, tr("No tip"), "ink")
        for seat, coins in paid.items():
            self._score(seat, coins)
            self._react(seat, happy=True)
            self.stage.flourish(1, caption(f"{coins:+}", self.stage.layout.cards[seat].at(-0.14, 0.7)))
        yield Beat(0.3 if paid else 0.7)
        self.shown.tipping = None

    def _score(self, seat: int, points: int) -> None:
        rider = self.shown.riders[seat]
        before, rider.score = rider.score, rider.score + points
        overtaken = [
            other for other, rival in enumerate(self.shown.riders) if before < rival.score < rider.score
        ]
        for other in overtaken:
            self._react(other, happy=False)
        if overtaken:
            self._react(seat, happy=True)

    def _react(self, seat: int, *, happy: bool) -> None:
        motion = movements.reacting(self.seats[seat].character, self.stage.layout.face(seat), happy=happy)
        self.stage.flourish(1.5, motion, ("face", seat))

    def _coins(self, start: Spot, seat: int, coins: int) -> Motion:
        return following(
            lambda: flight(COIN, start(), self.stage.layout.score(seat).centre, 28, min(coins, 8))
        )

    def _sparkle(self, spot: Spot) -> None:
        self.stage.flourish(0.7, following(lambda: burst(SPARKLES, spot(), 52, 17)))

    def _remark(self, seat: int, text: str, colour: str = "ink") -> None:
        """A caption over a courier's head."""
        place = self.shown.riders[seat].place
        self._say(self.stage.near(place, 0.1, -0.7) if place else self._basket(seat), text, colour)

    def _say(self, spot: Spot, text: str, colour: str) -> None:
        self.stage.flourish(1.1, following(lambda: caption(text, spot(), colour)), ("words", spot()))

    def _vegetable(self, seat: int) -> str:
        return character_art(self.seats[seat].character, "vegetable")

    def _basket(self, seat: int) -> Spot:
        place = self.shown.riders[seat].place
        return self.stage.near(place, -0.1, 0.05) if place else lambda: self.stage.layout.face(seat).centre
