"""The dice and all that follows from them, acted out."""

import math

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.table.dice import draw_total
from game.games.bunny.table.giant_scripts import giant_arrives, giant_visits
from game.games.bunny.table.marks import CARROT, GIANT, MASK
from game.games.bunny.table.shown import rollers_of
from game.games.bunny.table.stage import Stage, pop
from game.games.bunny.table.throw import throw
from game.games.bunny.words.names import card_name
from game.language import tr
from game.rules.bunny import events as told
from game.rules.interface import Event
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import burst, caption
from game.ui.motion import Beat, Motion, Script, ease_out, together


def harvest_script(stage: Stage, event: Event) -> Script:
    shown, layout = stage.shown, stage.layout
    match event:
        case told.BunnyMoved(_, number) if number != shown.giant_bunny:
            shown.giant_bunny = number
            why = caption(tr("Giant Bunny on {number}", number=number), layout.lane.at(0.5, 0.95), "bad")
            yield Beat(0.6, together(pop(GIANT, layout.lane.centred(100).moved(0, -20)), why), "ability")
        case told.HarvestChosen(seat, with_partner, dice):
            shown.rollers = rollers_of(seat, with_partner, dice)
        case told.DieRolled(seat, die, face):
            yield from throw(stage, seat, die, face)
            shown.dice += (face,)
        case told.TotalSettled():
            shown.settled, stage.lit = event, shown.fields_topped_by(event.total)
            yield from giant_arrives(stage) if event.giant_bunny else _announce(stage, event.total)
        case told.FieldHarvested(seat, field, seeds):
            stage.moods[seat] = "cheer"
            pulled = stage.pull(seat, field, stage.purse(seat), CARROT)
            yield Beat(
                0.6,
                together(pulled, stage.say(seat, tr("Harvest +{carrots}", carrots=len(seeds)))),
                "harvest",
            )
            shown.farms[seat].carrots += len(seeds)
            shown.discards += len(seeds)
        case told.BonusPaid(seat, field, card, carrots):
            site = layout.plot(seat, field).site
            why = stage.say(seat, tr("{card} +{carrots}", card=card_name(card), carrots=carrots))
            yield from stage.pay(seat, carrots, site.centre, pop(card_art(card), site.centred(64)), why)
        case told.HarvestShared(seat, partner, carrots):
            shown.farms[seat].carrots -= carrots
            why = stage.say(partner, tr("Partner’s half +{carrots}", carrots=carrots))
            yield from stage.pay(partner, carrots, stage.purse(seat), why)
        case told.CarrotsStolen(seat, field, victim, carrots):
            shown.farms[victim].carrots -= carrots
            stage.moods[victim] = "dismayed"
            why = stage.say(victim, tr("Stolen −{carrots}", carrots=carrots), "bad")
            mask = pop(MASK, layout.plot(seat, field).bed.centred(60))
            yield from stage.pay(seat, carrots, stage.purse(victim), mask, why, sound="steal", seconds=0.8)
        case told.ReliefPaid(seat, carrots):
            why = stage.say(seat, tr("Empty pockets +{carrots}", carrots=carrots))
            yield from stage.pay(seat, carrots, layout.stall.centre, why)
        case told.FieldEaten() | told.FieldSaved():
            yield from giant_visits(stage, event)


def _announce(stage: Stage, total: int) -> Script:
    result = stage.layout.dice(len(stage.shown.rollers))[-1]
    if stage.lit:
        beds = [stage.layout.plot(*place).bed for place in stage.lit]
        sparkles = [burst(["ui/icons/sparkle"], box.centre, box.w * 0.8, 24) for box in (result, *beds)]
        yield Beat(0.55, together(*sparkles, _shout(result, total)), "tally")
    else:
        yield Beat(
            0.6, caption(tr("No field shows {total}", total=total), stage.layout.lane.at(0.5, 0), "ink")
        )


def _shout(box: Box, total: int) -> Motion:
    """The total's card leaps up at the players, and falls back."""

    def motion(canvas: Canvas, t: float) -> None:
        size = box.h * 0.74, box.h
        card = canvas.composed(("total", total), size, lambda inner: draw_total(inner, inner.area, total))
        canvas.stamp(card, box.centre, zoom=round(1.1 + 0.8 * math.sin(math.pi * ease_out(t)), 1))

    return motion
