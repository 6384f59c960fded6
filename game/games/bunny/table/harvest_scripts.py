"""The dice and all that follows from them, acted out."""

from game.games.bunny.pieces.cards import card_art, seed_sprite
from game.games.bunny.table.giant import HALF_GIRTH
from game.games.bunny.table.shown import rollers_of
from game.games.bunny.table.stage import Stage
from game.games.bunny.words import captions as words
from game.rules.bunny import events as told
from game.rules.interface import Event
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.effects import banner, burst, caption, die_roll
from game.ui.motion import Beat, Motion, Script, overshoot, phase, together


def harvest_script(stage: Stage, event: Event) -> Script:
    shown, layout = stage.shown, stage.layout
    if not isinstance(event, told.FieldHarvested | told.FieldEaten | told.FieldSaved):
        stage.remark = ""
    match event:
        case told.BunnyMoved(_, number) if number != shown.giant_bunny:
            shown.giant_bunny = number
            paws = burst(["bunny/farm/paw"], layout.giant.centre, 60)
            yield Beat(
                0.8,
                together(paws, caption(words.giant_on(number), layout.giant.at(0.5, 0), "bad")),
                "ability",
            )
        case told.HarvestChosen(seat, with_partner, dice):
            shown.rollers = rollers_of(seat, with_partner, dice)
        case told.DieRolled(_, die, face):
            landing = layout.dice(len(shown.rollers))[die]
            yield Beat(
                1.1 / len(shown.rollers) + 0.1, die_roll(face, layout.tray.at(-0.3, 0.2), landing), "dice"
            )
            shown.dice += (face,)
        case told.TotalSettled():
            shown.settled = event
            yield from (
                _giant_arrives(stage, event.total) if event.giant_bunny else _announce(stage, event.total)
            )
        case told.FieldHarvested(seat, field, seeds):
            top = stage.lift_pile(seat, field)
            why = caption(words.harvested(len(seeds)), top.centre)
            yield from stage.pay(
                seat, len(seeds), top.centre, stage.discard(seeds, top), why, sound="harvest"
            )
            shown.discards += len(seeds)
        case told.BonusPaid(seat, field, card, carrots):
            site = layout.plot(seat, field).site
            why = caption(words.paid_by(card, carrots), site.at(0.5, 1.5))
            yield from stage.pay(seat, carrots, site.centre, _pop(card_art(card), site.centred(56)), why)
        case told.HarvestShared(seat, partner, carrots):
            shown.farms[seat].carrots -= carrots
            why = caption(words.shared(carrots), layout.yards[partner].plate.at(0.5, 1.7))
            yield from stage.pay(partner, carrots, stage.purse(seat), why)
        case told.CarrotsStolen(seat, field, victim, carrots):
            shown.farms[victim].carrots -= carrots
            why = caption(words.stolen(carrots), layout.yards[victim].plate.at(0.5, 1.7), "bad")
            mask = _pop("bunny/farm/mask", layout.plot(seat, field).field.centred(60))
            yield from stage.pay(seat, carrots, stage.purse(victim), mask, why, sound="steal")
        case told.ReliefPaid(seat, carrots):
            why = caption(words.relief(carrots), layout.yards[seat].plate.at(0.5, 1.7))
            yield from stage.pay(seat, carrots, layout.bank.centre, why)
        case told.FieldEaten() | told.FieldSaved():
            yield from _giant_visits(stage, event)


def _announce(stage: Stage, total: int) -> Script:
    fields, land = stage.shown.fields_topped_by(total), stage.layout.land
    stage.remark = words.harvesting(total) if fields else words.nobody_grows(total)

    def seed(canvas: Canvas, t: float) -> None:
        zoom, opacity = overshoot(phase(t, 0, 0.35)), 1 - phase(t, 0.8, 1)
        canvas.stamp(seed_sprite(canvas, total, 96), land.centre, zoom=zoom, opacity=opacity)

    if fields:
        yield Beat(0.8, together(_ringed(stage, total), seed), "tally")
    else:
        yield Beat(1.2, banner(stage.remark, land.centre))


def _ringed(stage: Stage, total: int) -> Motion:
    """Marks every pile with this number on top."""
    boxes = [stage.layout.plot(seat, field).field for seat, field in stage.shown.fields_topped_by(total)]

    def motion(canvas: Canvas, _: float) -> None:
        for box in boxes:
            canvas.frame("ui/highlight", box.inset(-6), corner=22)

    return motion


def _giant_arrives(stage: Stage, total: int) -> Script:
    land, giant = stage.layout.land, stage.giant
    stage.remark = words.giant_remark(total)
    yield from giant.hop(_home(stage), land.at(0.5, 0.8), 0.55)
    alarm = banner(words.GIANT_COMES, land.at(0.5, 0.12))
    yield Beat(1.1, together(_ringed(stage, total), giant.stomping(), alarm), "stomp")
    giant.visits_left = len(stage.shown.fields_topped_by(total))
    if not giant.visits_left:
        yield Beat(0.7, together(giant.sitting(), caption(words.NOTHING_TO_EAT, land.at(0.5, 0.38), "ink")))
        yield from _giant_leaves(stage)


def _giant_visits(stage: Stage, event: told.FieldEaten | told.FieldSaved) -> Script:
    giant, field = stage.giant, stage.layout.plot(event.seat, event.field).field
    x, y = field.at(0.5, 1.12)
    if isinstance(event, told.FieldEaten):
        yield from giant.hop(giant.standing, (max(x, stage.layout.land.x + HALF_GIRTH), y), 0.35)
        top = stage.lift_pile(event.seat, event.field)
        why = caption(words.eaten(len(event.seeds)), (x, y + 24), "bad")
        yield Beat(0.75, together(stage.discard(event.seeds, top), giant.eating(), why), "munch")
        stage.shown.discards += len(event.seeds)
    else:
        leftward = x < stage.layout.land.centre[0]
        yield from giant.hop(giant.standing, (x + (150 if leftward else -150), y), 0.35)
        shield = _pop("bunny/farm/shield", field.centred(field.w * 1.1))
        why = caption(words.SAVED, (x, y + 24))
        yield Beat(0.9, together(giant.sitting(leftward=leftward), shield, why), "shield")
    giant.visits_left -= 1
    if not giant.visits_left:
        yield from _giant_leaves(stage)


def _giant_leaves(stage: Stage) -> Script:
    yield from stage.giant.hop(stage.giant.standing, _home(stage), 0.45)
    stage.giant.foot = None


def _home(stage: Stage) -> Point:
    burrow = stage.layout.burrow
    return burrow.at(0.2, 0.95) if burrow else stage.layout.land.at(-0.2, 0.9)


def _pop(picture: str, box: Box) -> Motion:
    return lambda canvas, t: canvas.picture(
        picture, box, zoom=overshoot(phase(t, 0, 0.3)), opacity=1 - phase(t, 0.8, 1)
    )
