"""Bunny Farm in words: the choices as a list, and the answers to the keys. It keeps a hand secret."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from game.games.bunny.table import race
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.marks import CARROT, STAR
from game.games.bunny.table.note_panel import Note
from game.games.bunny.table.notes import WARNING, family_note, field_name, note_on
from game.games.bunny.table.previews import Preview, crop_of, gains, preview_of
from game.games.bunny.table.recap import recap
from game.games.bunny.table.shop import ware_name, wares_of
from game.games.bunny.table.waits import Press
from game.games.bunny.words.names import card_name, card_text, how_often, seed_name
from game.language import listed, tr, tr_count, with_commas
from game.rules.bunny import events as told
from game.rules.bunny.actions import (
    Build,
    Buy,
    Done,
    Expand,
    Harvest,
    Keep,
    MoveBunny,
    Partner,
    Sow,
    Steal,
    Take,
    TakeNone,
)
from game.rules.bunny.cards import HIDDEN_SEED, ODDS, TOTALS, Card, NewCard
from game.rules.bunny.phase import Phase
from game.rules.bunny.preview import after, takings
from game.rules.bunny.refusals import BunnyRefusal as Why
from game.rules.interface import Action, Event
from game.scenes.overlays.speech import key_for
from game.scenes.table.commentary import Commentary, Group, grouped, labelled
from game.ui.intents import Command
from game.ui.speech.wording import sentences
from game.ui.widgets import Target

if TYPE_CHECKING:
    from game.games.bunny.table.view import BunnyView

BEST_BUILDINGS = 4


class BunnyCommentary(Commentary):
    def __init__(self, view: "BunnyView") -> None:
        super().__init__(view.host)
        self._view = view
        self._asked_in: tuple[int, int] | None = None
        """The round and the seat of the last hand that its owner asked to hear."""

    @property
    def turn(self) -> int:
        seat = self._view.heading().seat
        return self._view.stage.shown.turn if seat is None else seat

    @property
    def _controls(self) -> Controls:
        return self._view.controls

    @property
    def _secret(self) -> bool:
        state = self._controls.state
        return self._controls.hands_are_secret and self._asked_in != (state.round, state.roller)

    @property
    def _hand_key(self) -> str:
        return key_for(self.host.app, Command.ASK_MINE)

    def instruction(self) -> tuple[str, str]:
        heading, controls, wait = self._view.heading(), self._controls, self._view.waits.current
        if self.host.app.voice.full and wait and wait.press is Press.THROW:
            return heading.title, tr("{key} throws the dice.", key=key_for(self.host.app, Command.CONFIRM))
        if not (self.host.app.voice.full and self.host.deciding):
            return heading.title, heading.detail
        if controls.asks(Phase.SOW) and controls.held is not None:  # The screen speaks of gold rings.
            seed = self._seed(controls.held) if not self._secret else ""
            start = sentences([heading.title, seed]) if controls.one_kind_of_seed else ""
            return sentences([start, tr("Which field?")]), tr("Its owner gets the harvest.")
        if controls.asks(Phase.SOW) and self._secret:
            return heading.title, tr("Your seeds are secret. {key} says them aloud.", key=self._hand_key)
        if controls.asks(Phase.HARVEST):
            return sentences([*self._warning(), heading.title, self._takings(self.turn)]), heading.detail
        browsing = controls.can_buy and not controls.card and not controls.state.first_purchase
        return heading.title, "" if browsing else heading.detail

    def event(self, event: Event, line: str) -> str:
        """In play, the deal and the computer's routine are left to the log."""
        match event:
            case told.FieldDealt() if self.host.interactive:
                return ""
            case told.DieRolled(seat) | told.TurnEnded(seat) | told.HarvestChosen(seat, together=False):
                return "" if self.host.interactive and self.host.seen.seats[seat].bot else line
            case told.TotalSettled(total=total):
                piles = (pile for farm in self._view.stage.shown.farms for pile in farm.piles)
                if not any(pile and pile[-1] == total for pile in piles):
                    return sentences([line, tr("No field shows {total}", total=total)])
        return line

    def hint(self, reason: str) -> str:
        if self._secret and self._controls.state.phase is Phase.SOW:
            return tr(
                "The reason would give your seeds away. Press {key} first to hear it.", key=self._hand_key
            )
        return reason

    def describe(self, target: Target) -> str | None:
        controls, state = self._controls, self._controls.state
        match target.id:
            case ("hand", int(index)):
                return target.name if self._secret else sentences([self._seed(index), self._copies(index)])
            case ("field", int(seat), int(field)):
                name = field_name(self._view.names[seat], field)
                return sentences(
                    [labelled(name, self._field(seat, field)), *self._on_field(("field", seat, field))]
                )
            case ("shop", Card() | NewCard() as card):
                return sentences([target.name, card_text(card), *self._lines(target.id, WARNING)])
            case Expand() if not target.refusal:  # Its note gives the price and the point.
                return sentences([tr("New field"), *self._lines(target.id)])
            case ("family", int(seat)):
                return self.player(seat)
            case Buy() | Build():
                return sentences([target.spoken_name, *self._lines(target.id, CARROT, STAR)])
            case Keep() | Partner() | MoveBunny() as choice if note := self._note(choice):
                title, lines = note
                changes = [
                    text
                    for (_, text), gain in zip(lines, gains(state, crop_of(state, choice)), strict=False)
                    if gain
                ]
                heard = "" if isinstance(choice, MoveBunny) else title
                return sentences([target.name, heard, *(changes or [tr("No farm would gain or lose.")])])
            case Harvest() | Steal() | Take() | TakeNone() | Press() if target.name:
                return target.name
            case "chart":
                return self._takings(self._view.stage.home)
        if not target.refusal and (plain := note_on(controls, target.id, Preview())):
            return sentences([target.spoken_name, *(text for _, text in plain.lines)])
        return None

    def moves(self) -> list[Hashable | Group]:
        controls, state = self._controls, self._controls.state
        offers = sorted(filter(controls.follows_pick, controls.offers()), key=self._worth, reverse=True)
        ids = list(dict.fromkeys(map(controls.next_target, offers)))
        if controls.asks(Phase.SOW) and controls.held is None:
            # Leaving out the doubles, or sorting by worth, would tell the others about the hand.
            places: list[Hashable] = [("hand", index) for index in range(len(controls.hand))]
            return [*(places if self._secret else ids), "autosow"]
        if controls.field is None and state.phase in (Phase.SOW, Phase.TAKE):
            return [*self._by_farm(sorted(ids, key=str) if self._secret else ids)]
        if controls.shop_open and controls.can_buy and not controls.card:
            tools = [id for id in ids if id in [("shop", card) for card in state.cards if card.is_tool]]
            buildings = [id for id in ids if isinstance(id, tuple) and id not in tools]
            return [
                *buildings[:BEST_BUILDINGS],
                *grouped(tr("More buildings"), buildings[BEST_BUILDINGS:]),
                Expand(),
                *grouped(tr("Tools"), tools),
                Done(),
            ]
        return ids

    def scores(self) -> list[str]:
        scores = [farm.score for farm in self._view.stage.shown.farms]
        goal = tr("Goal: {goal}", goal=self._controls.state.setup.goal)
        return [sentences([self.standings(scores), goal, *self._warning(), self._view.heading().status])]

    def mine(self) -> list[str]:
        """Asking turns a face-down hand up, and lets it be spoken for the rest of the turn."""
        seat, wait = self.listener, self._view.waits.current
        if wait and wait.press is Press.SEE_HAND and not self.host.animating:
            self._view.waits.release()
        state = self._controls.state
        if seat == state.roller and state.phase is Phase.SOW:
            self._asked_in = state.round, seat
        hand = self._view.stage.shown.farms[seat].hand
        if not hand or HIDDEN_SEED in hand or self._secret:
            return [self.player(seat)]
        return [sentences([tr("Your seeds: {seeds}", seeds=listed(map(str, hand))), self.player(seat)])]

    def player(self, seat: int) -> str:
        farm = self._view.stage.shown.farms[seat]
        family = family_note(self._controls.state, self._view.names[seat], seat)
        return sentences(
            [
                self.score_of(seat, farm.score),
                tr_count("{count} carrot", "{count} carrots", farm.carrots),
                labelled(tr("Tools"), listed(card_name(tool) for tool in farm.tools)) if farm.tools else "",
                labelled(family.title, family.lines[0][1]),
            ]
        )

    def parts(self) -> list[str]:
        return [sentences(self._farm(seat)) for seat in self.from_listener()]

    def shop(self) -> list[str]:
        """The buildings, and then the rest."""
        wares = [ware for ware in wares_of(self._controls, self.listener) if ware.left]
        shelves = (
            [ware for ware in wares if (ware.card is None or ware.card.is_tool) == rest]
            for rest in (False, True)
        )
        return [
            sentences(sentences([ware_name(ware), *ware.gists]) for ware in shelf)
            for shelf in shelves
            if shelf
        ]

    def recap(self) -> list[str]:
        seen = self.host.seen
        note = recap(seen.steps_before(self.host.steps_shown), seen.seats, self.listener)
        return [sentences([note.title, *(text for _, text in note.lines)])] if note else []

    def _seed(self, index: int) -> str:
        seed = self._view.stage.shown.farms[self._view.stage.shown.turn].hand[index]
        if seed == self._view.stage.shown.giant_bunny:  # "Often" would make it sound like a good seed.
            return tr("{seed}, which the Giant Bunny eats", seed=seed_name(seed))
        return with_commas([seed_name(seed), how_often(seed)])

    def _copies(self, index: int) -> str:
        """The list of moves has each kind of seed only once."""
        hand = self._view.stage.shown.farms[self._view.stage.shown.turn].hand
        count = hand.count(hand[index])
        return tr("You have {count} of these.", count=count) if count > 1 else ""

    def _farm(self, seat: int) -> Iterator[str]:
        yield tr("{name}’s farm", name=self._view.names[seat])
        for field in range(len(self._view.stage.shown.farms[seat].piles)):
            yield labelled(tr("Field {field}", field=field + 1), self._field(seat, field))

    def _field(self, seat: int, field: int) -> str:
        farm = self._view.stage.shown.farms[seat]
        if field >= len(farm.piles):
            return tr("locked")
        seeds = farm.piles[field]
        cards = [
            tr("{card} times {count}", card=name, count=count) if count > 1 else name
            for name, count in Counter(map(card_name, farm.buildings[field].cards)).items()
        ]
        plants = (
            tr_count(
                "{count} plant showing {number}",
                "{count} plants showing {number}",
                len(seeds),
                number=seeds[-1],
            )
            if seeds
            else tr("no plants")
        )
        return with_commas([plants, *cards])

    def _on_field(self, id: tuple[str, int, int]) -> list[str]:
        """What a press there would bring, or else what the field pays."""
        controls = self._controls
        action = next(iter(controls.offers_at(*id[1:])), None)
        if isinstance(action, Build):
            return self._lines(id, WARNING, STAR)
        if isinstance(action, Sow) and not self._secret:
            return [labelled(tr("With this seed"), sentences(self._lines(id)[:2]))]
        note = note_on(controls, id, Preview())
        full = (
            controls.asks(Phase.SOW)
            and controls.state.refusal(Sow(controls.hand[0], *id[1:])) is Why.FIELD_FULL
        )
        return [tr("Full for now") if full else "", *(text for _, text in (note.lines[:2] if note else ()))]

    def _note(self, id: Hashable) -> Note | None:
        return note_on(self._controls, id, preview_of(self._controls, id))

    def _lines(self, id: Hashable, *icons: str) -> list[str]:
        note = self._note(id)
        return [text for icon, text in note.lines if not icons or icon in icons] if note else []

    def _by_farm(self, ids: list[Hashable]) -> Iterator[Hashable | Group]:
        """The player's own fields one by one, and each rival's together."""
        for seat in self.from_listener():
            fields = [id for id in ids if isinstance(id, tuple) and id[:2] == ("field", seat)]
            alone = seat == self.listener or len(fields) == len(ids)
            yield from fields if alone else grouped(tr("{name}’s farm", name=self._view.names[seat]), fields)
        yield from (id for id in ids if not isinstance(id, tuple))

    def _worth(self, action: Action) -> tuple[int, ...]:
        """A plain order for the list, by what is gained at once. It is no hint."""
        state = self._controls.state
        match action:
            case Sow(seed, seat, field):
                return seed != state.giant_bunny, ODDS[seed], seat == state.roller, -field
            case Keep() | Partner() | MoveBunny():
                crop = gains(state, crop_of(state, action))
                return crop[state.roller], -sum(crop)
            case Build() | Buy() | Expand():
                farm = after(state, action).farms[state.roller]
                return farm.score, farm.carrots
            case Steal(seat):
                return (state.loot(seat),)
            case Take(count):
                return (count,)
        return ()

    def _takings(self, seat: int) -> str:
        farm, giant = self._view.stage.shown.farms[seat], self._view.stage.shown.giant_bunny
        pays = [
            tr_count(
                "A roll of {number} pays {count} carrot.",
                "A roll of {number} pays {count} carrots.",
                carrots,
                number=total,
            )
            for total in TOTALS
            if total != giant and (carrots := takings(farm, total))
        ]
        return sentences(pays)

    def _warning(self) -> list[str]:
        stage = self._view.stage
        return race.warning(self._view.names, stage.close_to_winning, stage.state)
