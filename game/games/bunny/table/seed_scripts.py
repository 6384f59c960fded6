"""Dealing, drawing and sowing, acted out."""

from game.games.bunny.table.shown import TurnPart
from game.games.bunny.table.stage import Stage, small
from game.language import tr
from game.rules.bunny import events as told
from game.rules.bunny.cards import GIANT_BUNNY, HIDDEN_SEED
from game.rules.interface import Event
from game.ui.effects import banner, caption
from game.ui.motion import Beat, Script, together


def seed_script(stage: Stage, event: Event) -> Script:
    shown, layout = stage.shown, stage.layout
    deck = small(layout.deck)
    match event:
        case told.FieldDealt(seat, field, None):
            shown.deck -= 1
            yield Beat(0.08, stage.cards([HIDDEN_SEED], deck, small(layout.plot(seat, field).bed)), "card")
            shown.farms[seat].face_down += (HIDDEN_SEED,)
        case told.FieldDealt(seat, field, int(seed)):
            shown.deck -= 1
            yield from stage.plant(seat, field, (seed,), deck, 0.16)
        case told.TurnEnded():
            shown.part = TurnPart.DRAW
        case told.SeedDrawn(seat, seed):
            hand = tuple(sorted((*shown.farms[seat].hand, seed)))
            spot = layout.hand(len(hand))[hand.index(seed) if seed else -1]
            shown.deck -= 1
            end = spot if shown.round else small(layout.yards[seat].family)
            yield Beat(0.16 if seed else 0.03, stage.cards([seed], deck, end), "card")
            shown.farms[seat].hand = hand
        case told.TurnStarted(seat, round):
            yield from _start_turn(stage, seat, round)
        case told.SeedSown():
            yield from _sow(stage, event)
        case told.LeftoversDiscarded(seat, seeds):
            thrown = stage.cards(shown.farms[seat].hand, layout.hand(1)[0], small(layout.discards))
            shown.farms[seat].hand = ()
            yield Beat(
                0.8, together(thrown, caption(tr("No field has room"), layout.lane.centre, "ink")), "card"
            )
            shown.discards += len(seeds)
        case told.SeedsTaken(seat, field, victim, victim_field, seeds):
            piles, bed = shown.farms[victim].piles, layout.plot(victim, victim_field).bed
            piles[victim_field] = piles[victim_field][: -len(seeds)]
            stage.moods |= {seat: "cheer", victim: "dismayed"}
            yield from stage.plant(
                seat, field, seeds, bed.centred(50), 1, caption(tr("Taken!"), bed.centre, "bad")
            )
        case told.FieldRefilled(seat, field, seed):
            shown.deck -= 1
            yield from stage.plant(seat, field, (seed,), deck, 0.3)
        case told.SeedShortage():
            yield Beat(2.5, banner(tr("Seed shortage!"), layout.lane.centre), "refusal")
        case told.FieldCleared(seat, field, seeds):
            stage.moods[seat] = "dismayed"
            yield Beat(0.6, stage.pull(seat, field, layout.discards.centre), "card")
            shown.discards += len(seeds)
        case told.DeckReshuffled(size):
            shown.discards = 0
            yield Beat(0.35, stage.cards([HIDDEN_SEED] * size, layout.discards.centred(36), deck), "shuffle")
            shown.deck = size


def _start_turn(stage: Stage, seat: int, round: int) -> Script:
    """A person is called, and their farm becomes the large one."""
    shown, player = stage.shown, stage.seats[seat]
    yield Beat(0.6 if any(shown.farms[shown.turn].hand) else 0.1)  # A hand that is face up gets a look.
    shown.turn, shown.round, shown.part, shown.giant_bunny = seat, round, TurnPart.SOW, GIANT_BUNNY
    shown.rollers, shown.dice, shown.settled = (), (), None
    if not player.bot:
        stage.moods[seat] = "cheer"
        yield Beat(
            0.9, banner(tr("Your turn, {name}!", name=player.name), stage.layout.lane.centre), "whoosh"
        )


def _sow(stage: Stage, sown: told.SeedSown) -> Script:
    farm = stage.shown.farms[sown.seat]
    place = farm.hand.index(sown.seed) if sown.seed in farm.hand else len(farm.hand) - 1
    start = stage.let_go_at or stage.layout.hand(len(farm.hand))[place]
    farm.hand = farm.hand[:place] + farm.hand[place + 1 :]
    if sown.seed == stage.shown.giant_bunny and sown.owner != sown.seat:
        stage.moods[sown.owner] = "scared"
    yield from stage.plant(
        sown.owner, sown.field, (sown.seed,), start, 0.3 if sown.owner == sown.seat else 0.38
    )
