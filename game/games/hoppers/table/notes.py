"""The details of whatever is pointed at, for the one place where they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.pieces.signs import NO_TIP
from game.games.hoppers.pieces.tags import COMPOST, DROPPED, SPARKLE
from game.games.hoppers.table.controls import Aim, Controls, Offer
from game.games.hoppers.table.note_panel import (
    COIN,
    FLIPPED,
    LIT,
    LOCK,
    REST,
    STAR,
    WARNING,
    Line,
    Note,
    note,
)
from game.games.hoppers.table.recap import Deed, deed_sentence
from game.games.hoppers.table.sight import Outlook
from game.games.hoppers.words.abilities import ability_button, ability_name, ability_text
from game.games.hoppers.words.names import compost_club, kind_name
from game.games.hoppers.words.refusals import refusal_sentence
from game.language import listed, tr, tr_as, tr_count
from game.rules.hexes import Hex
from game.rules.hoppers.actions import DELIVER, PASS, Coast, Power, Rest, Rush, Start
from game.rules.hoppers.preview import Preview, next_step
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.setup import Kind


@dataclass
class Details:
    outlook: Outlook
    controls: Controls
    deciding: bool

    def about_pointed(self) -> Note | None:
        state, controls, id = self.outlook.state, self.controls, self.outlook.pointed
        if place := self.outlook.pointed_place:
            return self._place(place)
        match id:
            case Deed(seat):
                dropped = [Line(DROPPED, tr("They dropped a vegetable."))] if id.dropped else []
                sentence = deed_sentence(id, self.outlook.seats[seat].name)
                return note("", Line("ui/icons/bicycle", sentence), *dropped)
            case ("sign", int(number)):
                return self.sign(number)
            case ("courier", int(seat)):
                return note(self.outlook.seats[seat].name, *self._score(seat))
            case ("track", Kind() as kind):
                return self._track(kind)
            case "basket":
                return note(tr("The basket"), *self.basket())
            case "ability" | Aim.POWER:
                return note(ability_name(state.setup.abilities[self.outlook.seat].id), *self.ability())
            case Aim.REST:
                return note(
                    tr_as("end the day", "Rest"),
                    Line(REST, tr("Ends your day. What is left in your basket is lost.")),
                )
        if self.deciding and id == DELIVER and not state.refusal(DELIVER):
            return note(tr("Deliver"), *self.gains(controls.preview(DELIVER)))
        if self.deciding and id == PASS and not state.refusal(PASS):
            return note(tr_as("deliver nothing", "Pass"), *self.no_delivery(), self.passing())
        return None

    def button(self) -> str:
        return ability_button(self.outlook.state.setup.abilities[self.outlook.seat].id)

    def by_power(self, points: int) -> list[Line]:
        if not points:
            return []
        gain = tr_count(
            "{button} could gain {count} point",
            "{button} could gain {count} points",
            points,
            button=self.button(),
        )
        return [Line(SPARKLE, gain)]

    def no_delivery(self) -> list[Line]:
        why = self.outlook.state.refusal(DELIVER)
        return [Line(building_art(f"{Kind.BAKERY}_closed"), refusal_sentence(why))] if why else []

    def passing(self) -> Line:
        if self.outlook.shown.riders[self.outlook.seat].flipped:
            return Line(DROPPED, tr("Passing again loses your flipped vegetable."))
        return Line(FLIPPED, tr("Passing flips a vegetable. Pass again, and it is lost."))

    def _place(self, place: Hex) -> Note | None:
        outlook = self.outlook
        name, offer = kind_name(outlook.town.spaces[place].kind), outlook.offers.get(place)
        district = outlook.town.districts[outlook.town.spaces[place].neighborhood]
        where = Line("hoppers/marks/town", tr("In {neighborhood}", neighborhood=district.name))
        if offer is None:
            if self.deciding and place == outlook.shown.riders[outlook.seat].place:
                return None  # The keys start here, and should find the key to the marks.
            return note(name, where, *self.door(place), *self.visitors(place))
        if isinstance(offer.action, Start | Rest):
            coins = offer.preview.coins
            return note(name, where, Line(LIT, tr("Your next ride starts here.")), *self._bonus(coins))
        if isinstance(offer.action, Coast):
            name = tr("Ride to the {place}", place=name)
        elif isinstance(offer.action, Rush):
            name = tr("Rush to the {place}", place=name)
        return note(name, where, *self._offer(place, offer))

    def _offer(self, place: Hex, offer: Offer) -> Iterator[Line]:
        action, outcome, by_power = offer
        if outcome.refusal in (Why.NOTHING_TO_DELIVER, Why.DOUBLE_UP_NEEDS_TWO):
            yield Line(WARNING, refusal_sentence(outcome.refusal))
        elif outcome.refusal:
            yield from self.door(place)
        yield from self.by_power(by_power)
        yield from self.gains(outcome)
        if isinstance(action, Power):
            yield from self.ability()
        elif isinstance(action, Coast | Rush):
            yield (
                Line(DROPPED, tr("The ride drops 1 vegetable"))
                if outcome.lost
                else Line(LIT, tr("The ride is free"))
            )
        left = outcome.left
        if outcome.pass_drops and not by_power:
            left -= 1
            yield self.passing()
        vegetable = character_art(self.outlook.seats[self.outlook.seat].character, "vegetable")
        yield Line(vegetable, tr_count("Leaves {count} vegetable", "Leaves {count} vegetables", left))
        long_way = Rush(place)
        can_rush = isinstance(action, Coast) and not self.outlook.state.refusal(long_way)
        if can_rush and self.controls.preview(long_way).coins > outcome.coins:
            yield Line("ui/icons/rush", tr("A Rush here would earn coins. Press your own space first."))

    def gains(self, outcome: Preview) -> Iterator[Line]:
        if outcome.points:
            yield Line(
                STAR,
                tr_count("Delivering gains {count} point", "Delivering gains {count} points", outcome.points),
            )
        yield from self._bonus(outcome.coins)
        if outcome.double_up:
            yield Line(DROPPED, tr("A Double Up drops 1 more"))
        if (tips := outcome.tips - outcome.compost_tips) > 0:
            yield Line(COIN, tr("Tonight’s tips rise by {coins}", coins=tips))
        if outcome.compost_tips > 0:
            yield Line(COMPOST, tr("Leads the Compost Club: tip {coins}", coins=outcome.compost_tips))

    def _bonus(self, coins: int) -> list[Line]:
        if not coins:
            return []
        name = ability_name(self.outlook.state.setup.abilities[self.outlook.seat].id)
        return [Line(SPARKLE, tr("{ability} adds {coins}", ability=name, coins=coins))]

    def door(self, place: Hex) -> Iterator[Line]:
        outlook = self.outlook
        state, seat, site = outlook.state, outlook.seat, outlook.state.town.sites[place]
        today = [outlook.seats[token.seat] for token in state.deliveries_at(place) if token.today]
        match outlook.reasons[place]:
            case None:
                points = state.gain(state.couriers[seat], site)
                yield Line(
                    STAR, tr_count("Open, and pays {count} point", "Open, and pays {count} points", points)
                )
            case Why.FARMS_TAKE_NO_DELIVERIES:
                yield Line(REST, tr("Couriers start and rest here. Farms take no deliveries."))
            case Why.NEEDS_MORE_DELIVERIES:
                has, needs = state.star_progress(seat, place)
                yield Line(
                    LOCK,
                    tr_count(
                        "Opens after {count} more delivery in {neighborhood} today.",
                        "Opens after {count} more deliveries in {neighborhood} today.",
                        needs - has,
                        neighborhood=outlook.town.districts[site.neighborhood].name,
                    ),
                )
            case Why.ALREADY_SERVED if today:
                sentence = tr("Shut for today: {name} has delivered here.", name=today[-1].name)
                yield Line(character_art(today[-1].character, "vegetable"), sentence)
            case _:
                sentence = tr("Shut to {name}, who has delivered here before.", name=outlook.seats[seat].name)
                yield Line(character_art(outlook.seats[seat].character, "vegetable"), sentence)

    def visitors(self, place: Hex) -> Iterator[Line]:
        shown, seats = self.outlook.shown, self.outlook.seats
        if riders := [
            seat.name for seat, rider in zip(seats, shown.riders, strict=True) if rider.place == place
        ]:
            yield Line("ui/icons/bicycle", tr("Here now: {names}", names=listed(riders)))
        if earlier := [seats[token.seat].name for token in shown.tokens[place] if not token.today]:
            yield Line("ui/icons/eye", tr("Earlier days: {names}", names=listed(earlier)))

    def sign(self, number: int) -> Note:
        outlook = self.outlook
        tally = outlook.shown.tips[number]
        name = compost_club() if tally.neighborhood is None else outlook.town.districts[number].name
        racing = sorted(zip(outlook.seats, tally.counts, tally.coins, strict=True), key=lambda each: -each[1])
        lines = [
            Line(
                portrait(seat.character),
                tr("{name}: {count}, for a tip of {coins}", name=seat.name, count=count, coins=coins)
                if coins
                else tr("{name}: {count}", name=seat.name, count=count),
            )
            for seat, count, coins in racing
            if count
        ]
        if len({count for count in tally.counts if count}) < len(lines):
            lines.append(Line(NO_TIP, tr("A crossed coin is a tip lost to a tie.")))
        if tally.neighborhood is None:
            return note(name, Line(COIN, tr("Tonight it tips whoever has dropped most.")), *lines)
        return note(name, Line(COIN, tr("Tonight it tips whoever has delivered most here.")), *lines)

    def _score(self, seat: int) -> Iterator[Line]:
        state = self.outlook.state
        sources = state.score_sources()[seat]
        yield Line(STAR, tr("{points} from deliveries", points=sum(sources.reputation.values())))
        yield Line(COIN, tr("{points} from earlier tips", points=sources.tips))
        if sources.head_start:
            yield Line("ui/icons/plus", tr("{points} as a head start", points=sources.head_start))
        if state.setup.abilities:
            yield from self._bonus(sources.ability_coins)
            yield from self.ability()

    def _track(self, kind: Kind) -> Note:
        track, made = (
            self.outlook.state.setup.tracks[kind],
            self.outlook.shown.riders[self.outlook.seat].made[kind],
        )
        steps = listed(f"{next_step(track, count):+}" for count in range(made, made + 3))
        return note(
            kind_name(kind),
            Line(building_art(kind), tr_count("{count} delivery so far", "{count} deliveries so far", made)),
            Line(STAR, tr("The next ones pay {steps}", steps=steps)),
        )

    def basket(self) -> Iterator[Line]:
        rider, seat = self.outlook.shown.riders[self.outlook.seat], self.outlook.seats[self.outlook.seat]
        left = tr_count("{count} vegetable left today", "{count} vegetables left today", rider.basket)
        yield Line(character_art(seat.character, "vegetable"), left)
        if rider.flipped:
            yield Line(FLIPPED, tr("One is flipped. Deliver it next, or a Pass loses it."))

    def ability(self) -> list[Line]:
        setup = self.outlook.state.setup
        return [Line(SPARKLE, ability_text(setup.abilities[self.outlook.seat], setup.days))]
