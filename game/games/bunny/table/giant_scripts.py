"""The Giant Bunny's visit, acted out."""

from game.games.bunny.table.giant import HALF_GIRTH
from game.games.bunny.table.marks import SHIELD
from game.games.bunny.table.stage import Stage, pop
from game.games.bunny.words.names import card_name
from game.language import tr
from game.rules.bunny import events as told
from game.ui.box import Point
from game.ui.effects import caption
from game.ui.motion import Beat, Script, together


def giant_arrives(stage: Stage) -> Script:
    giant, lane = stage.giant, stage.layout.lane
    stage.moods |= dict.fromkeys(range(len(stage.seats)), "scared")
    yield from giant.hop(_den(stage), (lane.x - 30, lane.bottom + 20), 0.35)
    alarm = caption(tr("The Giant Bunny!") if stage.lit else tr("Nothing to eat!"), lane.at(0.5, 0), "bad")
    yield Beat(0.65, together(giant.stomping(), alarm), "stomp")
    giant.visits_left = len(stage.lit)
    if not giant.visits_left:
        yield from _giant_leaves(stage)


def giant_visits(stage: Stage, event: told.FieldEaten | told.FieldSaved) -> Script:
    """He sits beside the field, so that what he does to it can be seen."""
    giant, area, bed = stage.giant, stage.layout.area, stage.layout.plot(event.seat, event.field).bed
    leftward = bed.right + 2 * HALF_GIRTH < area.right
    x = bed.right + HALF_GIRTH * 0.7 if leftward else bed.x - HALF_GIRTH * 0.7
    yield from giant.hop(giant.standing, (x, bed.bottom + 10), 0.25)
    if isinstance(event, told.FieldEaten):
        stage.moods[event.seat] = "dismayed"
        eaten = stage.pull(event.seat, event.field, giant.mouth)
        why = caption(tr("Eaten −{seeds}", seeds=len(event.seeds)), bed.at(0.5, 1), "bad")
        yield Beat(0.6, together(giant.eating(), eaten, why), "munch")
        stage.shown.discards += len(event.seeds)
    else:
        stage.moods[event.seat] = "cheer"
        why = caption(tr("Saved by the {card}!", card=card_name(event.card)), bed.at(0.5, 1.1))
        yield Beat(
            0.8, together(giant.sitting(leftward=leftward), pop(SHIELD, bed.centred(bed.w)), why), "shield"
        )
    giant.visits_left -= 1
    if not giant.visits_left:
        yield from _giant_leaves(stage)


def _giant_leaves(stage: Stage) -> Script:
    yield from stage.giant.hop(stage.giant.standing, _den(stage), 0.3)
    stage.giant.foot = None


def _den(stage: Stage) -> Point:
    burrow = stage.layout.burrow
    return burrow.at(0.5, 1) if burrow else stage.layout.area.at(-0.1, 0.6)
