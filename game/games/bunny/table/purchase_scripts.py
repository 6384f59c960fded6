"""Building and buying, acted out."""

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.table.marks import STAR
from game.games.bunny.table.race import draw_runner
from game.games.bunny.table.stage import Stage
from game.games.bunny.words.names import card_name
from game.language import tr
from game.rules.bunny import events as told
from game.rules.bunny.cards import AnyCard
from game.rules.bunny.farm import NO_BUILDINGS, buildings_of
from game.rules.interface import Event
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.effects import banner, burst, flight
from game.ui.motion import Beat, Motion, Script, arc, ease, phase, together

SPARKLES = ["ui/icons/sparkle", STAR]
BUILDING_SIZE = 80


def purchase_script(stage: Stage, event: Event) -> Script:
    shown, layout = stage.shown, stage.layout
    match event:
        case told.BuildingPlaced(seat, card, field, points):
            yield from _build(stage, seat, card, field, 0, points)
        case told.BuildingBought(seat, card, field, price, points):
            yield from _build(stage, seat, card, field, price, points)
        case told.BuildingsDemolished():
            yield from _demolish(stage, event)
        case told.CarrotTaken(seat, victim):
            shown.farms[victim].carrots -= 1
            stage.moods[victim] = "dismayed"
            yield from stage.pay(
                seat, 1, stage.purse(victim), stage.say(victim, tr("Pays 1"), "bad"), sound="steal"
            )
        case told.ToolBought(seat, card, price, points):
            porch = layout.yards[seat].family
            yield from _fetch(stage, seat, card, price, porch.at(0.5, 1))
            shown.farms[seat].tools += (card,)
            yield from _score(stage, seat, points, porch, "ability")
        case told.ScarecrowPaid(seat, carrots, card):
            why = stage.say(seat, tr("{card} +{carrots}", card=card_name(card), carrots=carrots))
            yield from stage.pay(seat, carrots, layout.stall.centre, why)
        case told.FieldBought(seat, field, seed, price, points):
            farm = shown.farms[seat]
            farm.carrots -= price
            yield Beat(
                0.4, stage.carrots(price, stage.purse(seat), layout.plot(seat, field).bed.centre), "carrot"
            )
            farm.face_down = farm.face_down[1:]
            farm.piles.append((seed,))
            farm.buildings.append(NO_BUILDINGS)
            yield from _score(stage, seat, points, stage.layout.plot(seat, field).bed, "sow")
        case told.GameWon(seat, score):
            cheers = tr("{name}: {points} points!", name=stage.seats[seat].name, points=score)
            yield Beat(1.6, banner(cheers, layout.lane.centre), "ability")


def _build(stage: Stage, seat: int, card: AnyCard, field: int, price: int, points: int) -> Script:
    site, buildings = stage.layout.plot(seat, field).site, stage.shown.farms[seat].buildings
    yield from _fetch(stage, seat, card, price, site.centre)
    buildings[field] = buildings[field].plus(card)
    yield from _score(stage, seat, points, site, "build")


def _fetch(stage: Stage, seat: int, card: AnyCard, price: int, end: Point) -> Script:
    stall = stage.layout.stall.centre
    stage.shown.supply[card] -= 1
    stage.shown.farms[seat].carrots -= price
    payment = [stage.carrots(price, stage.purse(seat), stall)] if price else []
    yield Beat(0.45, together(*payment, flight(card_art(card), stall, end, BUILDING_SIZE)), "whoosh")


def _score(stage: Stage, seat: int, points: int, source: Box, sound: str) -> Script:
    stage.moods[seat] = "cheer"
    end = stage.track.spot(stage.shown.farms[seat].score + points)
    stars = flight(STAR, source.centre, end, 30, max(1, min(points, 5)))
    yield from _run(stage, seat, points, together(burst(SPARKLES, source.centre, 60), stars), sound)


def _run(stage: Stage, seat: int, points: int, with_it: Motion, sound: str) -> Script:
    """The family hops along the track."""
    farm = stage.shown.farms[seat]
    start, end = stage.track.spot(farm.score), stage.track.spot(farm.score + points)

    def hop(canvas: Canvas, t: float) -> None:
        draw_runner(canvas, stage.track, arc(start, end, ease(phase(t, 0.4, 1)), 8), farm.family)

    stage.running = seat
    yield Beat(0.5, together(hop, with_it), sound)
    stage.running = None
    farm.score += points


def _demolish(stage: Stage, loss: told.BuildingsDemolished) -> Script:
    farm, site = stage.shown.farms[loss.seat], stage.layout.plot(loss.seat, loss.field).site
    standing = farm.buildings[loss.field].cards
    farm.buildings[loss.field] = buildings_of(tuple(card for card in standing if card not in loss.cards))
    returns = [
        flight(card_art(card), site.centre, stage.layout.stall.centre, BUILDING_SIZE) for card in loss.cards
    ]
    yield from _run(stage, loss.seat, -loss.points, together(*returns), "demolish")
    for card in loss.cards:
        stage.shown.supply[card] += 1
