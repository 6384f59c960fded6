"""What the table asks of a courier, and the key to its marks while nothing is pointed at."""

from collections.abc import Hashable, Iterator

from game.games.hoppers.pieces.couriers import portrait
from game.games.hoppers.pieces.tags import AGAIN, COMPOST, DROPPED, SPARKLE
from game.games.hoppers.table.controls import Aim
from game.games.hoppers.table.note_panel import (
    COIN,
    LIT,
    LOCK,
    OLD_TOKEN,
    REST,
    TOKEN,
    Line,
    Note,
    note,
)
from game.games.hoppers.table.notes import Details
from game.games.hoppers.words.names import kind_name
from game.games.hoppers.words.refusals import refusal_sentence
from game.language import Message, tr
from game.rules.hoppers.actions import DELIVER
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.hoppers.state import Phase

KEY_LINES = 5
REQUESTS = {
    Aim.POWER: Message("Choose a dotted space"),
    Aim.RUSH: Message("Choose where to Rush"),
    Aim.REST: Message("Choose a Farm to rest at"),
}


class Prompts(Details):
    def request(self) -> str:
        """What the heading asks of the courier."""
        state, aim = self.outlook.state, self.controls.aim
        if self.outlook.seat != self.outlook.shown.turn:
            return tr("Their view of the town")
        if not self.deciding:
            return doing() if (doing := self.outlook.shown.doing) else tr("On the way…")
        if state.phase is Phase.START:
            return tr("Choose a Farm to start from")
        if aim in REQUESTS:
            return REQUESTS[aim]()
        if state.phase is Phase.ARRIVED:
            return tr("You can’t deliver here") if state.refusal(DELIVER) else tr("Deliver or pass?")
        if self.controls.must_rest:
            return tr("Time to rest")
        last_out = sum(not courier.resting for courier in state.couriers) == 1
        return tr("Your last turn!\nWhere to?") if last_out else tr("Your turn!\nWhere to?")

    def saying(self, detail: str, advised: Hashable) -> Note:
        """The note under a heading with this detail. A hint's gives way while another thing is pointed at."""
        pointed = self.about_pointed()
        if (own := pointed or self.key()).text == detail or (pointed and self.outlook.pointed != advised):
            return own
        return note("", Line("ui/icons/hint", detail)) if detail else Note()

    def key(self) -> Note:
        """While nothing is pointed at: what the marks on the town mean just now."""
        state, controls = self.outlook.state, self.controls
        if not self.deciding:
            return Note("", tuple(self._reasons()), is_key=True)
        if state.phase is Phase.START:
            return note(
                "",
                Line(LIT, tr("Any lit Farm will do. Look at the shops beside it.")),
                *self._goals(),
                *self._reasons(),
            )
        if controls.aim is Aim.REST:
            why = state.must_rest()
            reason = [Line(REST, refusal_sentence(why))] if why else []
            return note(
                "", *reason, Line(LIT, tr("You start there tomorrow. These shops will be open then."))
            )
        if controls.aim is Aim.POWER:
            return note("", *self.ability())
        if state.phase is Phase.ARRIVED:
            if not state.refusal(DELIVER):
                return note(tr("Deliver"), *self.gains(controls.preview(DELIVER)), *self._better())
            return note("", *self.no_delivery(), *(self._better() or [self.passing()]))
        if why := state.must_rest():
            return note("", Line(REST, refusal_sentence(why)))
        return Note("", (self.whereabouts(), *[*self._rides(), *self._reasons()][:KEY_LINES]), is_key=True)

    def whereabouts(self) -> Line:
        town, state = self.outlook.town, self.outlook.state
        space = town.spaces[state.couriers[self.outlook.seat].at]
        names = {"place": kind_name(space.kind), "neighborhood": town.districts[space.neighborhood].name}
        return Line(
            portrait(self.outlook.seats[self.outlook.seat].character),
            tr("Here: {place}, {neighborhood}", **names),
        )

    def _rides(self) -> Iterator[Line]:
        offers = self.outlook.offers.values()
        outcomes = [offer.preview for offer in offers]
        if any(not outcome.lost for outcome in outcomes):
            yield Line(LIT, tr("Lit spaces: a free ride"))
        if any(outcome.refusal is Why.NOTHING_TO_DELIVER for outcome in outcomes):
            yield Line(DROPPED, tr("A Rush drops your last one, so you can’t deliver"))
        elif any(outcome.lost for outcome in outcomes):
            yield Line(DROPPED, tr("Ride up to the white line, but drop a vegetable"))
        if any(outcome.double_up for outcome in outcomes):
            yield Line(AGAIN, tr("Delivering again drops one more vegetable"))
        if any(
            outcome.compost_tips > 0 and outcome.refusal in (None, Why.NOTHING_TO_DELIVER)
            for outcome in outcomes
        ):
            yield Line(COMPOST, tr("Wins the compost tip"))
        if any(offer.by_power for offer in offers):
            yield Line(SPARKLE, tr("Ride there, then {button}", button=self.button()))
        elif any(outcome.coins for outcome in outcomes):
            yield Line(SPARKLE, tr("Gains include your ability"))
        elif any(power.to for power in self.controls.powers):
            yield Line(SPARKLE, tr("Press {button} to go there", button=self.button()))
        else:
            yield from self._goals()

    def _goals(self) -> list[Line]:
        return [Line(SPARKLE, tr("Helps your goal"))] if self.outlook.goals else []

    def _reasons(self) -> Iterator[Line]:
        reasons = set(self.outlook.reasons.values())
        if Why.NEEDS_MORE_DELIVERIES in reasons:
            yield Line(LOCK, tr("Locked: needs deliveries"))
        if Why.ALREADY_SERVED in reasons:
            yield Line(TOKEN, tr("Shut: served today"))
        if reasons & {Why.DELIVERED_HERE_BEFORE, Why.NO_THIRD_DELIVERY, Why.DOUBLE_UP_NEEDS_TWO}:
            yield Line(OLD_TOKEN, tr("Shut: you came before"))
        if self.outlook.state.players == 2:
            yield Line(COIN, tr("Most vegetables dropped wins the Compost Club’s tip"))

    def _better(self) -> list[Line]:
        powers = self.controls.better_powers
        return self.by_power(max((self.controls.preview(power).points for power in powers), default=0))
