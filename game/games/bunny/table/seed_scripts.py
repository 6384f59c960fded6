"""Dealing, drawing and sowing, acted out."""

from game.games.bunny.table.layout import hand_boxes
from game.games.bunny.table.shown import UNKNOWN_SEED, TurnPart
from game.games.bunny.table.stage import Stage, small
from game.games.bunny.words import captions as words
from game.rules.bunny import events as told
from game.rules.bunny.cards import GIANT_BUNNY
from game.rules.interface import Event
from game.ui.box import Box
from game.ui.effects import banner, caption
from game.ui.motion import Beat, Script, together


def seed_script(stage: Stage, event: Event) -> Script:
    shown, layout = stage.shown, stage.layout
    match event:
        case told.FieldDealt(seat, field, seed):
            yield from _from_deck(stage, seed, layout.plot(seat, field).card(0), 0.1)
            if seed is None:
                shown.farms[seat].face_down += (UNKNOWN_SEED,)
            else:
                shown.farms[seat].piles[field] = (seed,)
        case told.SeedDrawn(seat, seed):
            hand = tuple(sorted((*shown.farms[seat].hand, seed)))
            spot, face_up = _in_hand(stage, seat, hand, seed)
            yield from _from_deck(stage, seed if face_up else None, spot, 0.18 if face_up else 0.12)
            shown.farms[seat].hand = hand
        case told.TurnStarted(seat, round):
            yield from _start_turn(stage, seat, round)
        case told.SeedSown():
            yield from _sow(stage, event)
        case told.LeftoversDiscarded(seat, seeds):
            spot, face_up = _in_hand(stage, seat, seeds, seeds[0])
            shown.farms[seat].hand = ()
            thrown = stage.discard([seed if face_up else None for seed in seeds], spot)
            yield Beat(0.9, together(thrown, caption(words.NO_ROOM, spot.centre, "ink")), "card")
            shown.discards += len(seeds)
        case told.SeedsTaken(seat, field, victim, victim_field, seeds):
            start, piles = stage.pile_top(victim, victim_field), shown.farms[victim].piles
            piles[victim_field] = piles[victim_field][: -len(seeds)]
            why = caption(words.taken(len(seeds)), start.centre, "bad")
            yield Beat(0.9, together(stage.cards(seeds, start, stage.pile_top(seat, field)), why), "steal")
            shown.farms[seat].piles[field] += seeds
        case told.FieldRefilled(seat, field, seed):
            top = stage.pile_top(seat, field)
            shown.deck -= 1
            why = caption(words.REFILL, top.at(0.5, 0))
            yield Beat(0.6, together(stage.cards([seed], small(layout.deck), top), why), "sow")
            shown.farms[seat].piles[field] += (seed,)
        case told.SeedShortage():
            stage.remark = words.SHORTAGE_DETAIL
            why = caption(words.SHORTAGE_DETAIL, layout.land.at(0.5, 0.7), "ink")
            yield Beat(4, together(banner(words.SHORTAGE, layout.land.centre), why), "refusal")
        case told.FieldCleared(seat, field, seeds):
            top = stage.lift_pile(seat, field)
            why = caption(words.GIVEN_UP, top.centre, "bad")
            yield Beat(0.9, together(stage.discard(seeds, top), why), "card")
            shown.discards += len(seeds)
        case told.DeckReshuffled(size):
            shown.discards = 0
            riffle = stage.cards([None] * size, layout.discards.centred(36), small(layout.deck))
            yield Beat(
                0.7, together(riffle, caption(words.RESHUFFLED, layout.discards.at(0.5, 0))), "shuffle"
            )
            shown.deck = size


def _start_turn(stage: Stage, seat: int, round: int) -> Script:
    """Where people share the screen, the next one is called before their hand turns up."""
    shown, player = stage.shown, stage.seats[seat]
    yield Beat(0.4)
    shown.turn, shown.round, shown.part, shown.giant_bunny = seat, round, TurnPart.SOW, GIANT_BUNNY
    shown.rollers, shown.dice, shown.settled = (), (), None
    if not player.bot and sum(not each.bot for each in stage.seats) > 1:
        shown.handing_over = True
        yield Beat(1.5, banner(words.your_turn(player.name), stage.layout.land.centre), "whoosh")
        shown.handing_over = False


def _from_deck(stage: Stage, seed: int | None, end: Box, seconds: float) -> Script:
    stage.shown.deck -= 1
    yield Beat(seconds, stage.cards([seed], small(stage.layout.deck), end), "card")


def _in_hand(stage: Stage, seat: int, hand: tuple[int, ...], seed: int) -> tuple[Box, bool]:
    """Where a seed of this hand lies, and whether it may be seen."""
    holder, face_up = stage.shown.hand_on_table(stage.seats)
    if holder != seat:
        return small(stage.layout.yards[seat].hand), False
    # A hand is sorted, so the place of a face-down seed would hint at its number.
    return hand_boxes(stage.layout.edge, len(hand))[
        hand.index(seed) if face_up and seed in hand else -1
    ], face_up


def _sow(stage: Stage, sown: told.SeedSown) -> Script:
    farm = stage.shown.farms[sown.seat]
    start = stage.sown_from or _in_hand(stage, sown.seat, farm.hand, sown.seed)[0]
    place = farm.hand.index(sown.seed) if sown.seed in farm.hand else 0
    farm.hand = farm.hand[:place] + farm.hand[place + 1 :]
    seconds = 0.1 if stage.sown_from else 0.32 if stage.seats[sown.seat].bot else 0.28
    yield Beat(seconds, stage.cards([sown.seed], start, stage.pile_top(sown.owner, sown.field)), "sow")
    stage.shown.farms[sown.owner].piles[sown.field] += (sown.seed,)
