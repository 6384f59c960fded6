"""Building and buying, acted out."""

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.table.farms import STAR
from game.games.bunny.table.stage import Stage
from game.games.bunny.words import captions as words
from game.rules.bunny import events as told
from game.rules.bunny.cards import Card
from game.rules.bunny.farm import NO_BUILDINGS, buildings_of
from game.rules.interface import Event
from game.ui.box import Box, Point
from game.ui.effects import banner, burst, caption, flight
from game.ui.motion import Beat, Script, together

SPARKLES = ["ui/icons/sparkle", STAR]
BUILDING_SIZE = 68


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
            why = caption(words.CHOCOLATE_PAYMENT, layout.yards[victim].plate.at(0.5, 1.7), "bad")
            yield from stage.pay(seat, 1, stage.purse(victim), why, sound="steal")
        case told.ToolBought(seat, card, price, points):
            spot = layout.yards[seat].tools[len(shown.farms[seat].tools)]
            yield from _fetch(stage, seat, card, price, spot.centre)
            shown.farms[seat].tools += (card,)
            yield from _score(stage, seat, points, spot, "ability")
        case told.ScarecrowPaid(seat, carrots):
            why = caption(words.paid_by(Card.SCARECROW, carrots), layout.yards[seat].plate.at(0.5, 1.7))
            yield from stage.pay(seat, carrots, layout.bank.centre, why)
        case told.FieldBought(seat, field, seed, price, points):
            farm, box = shown.farms[seat], layout.plot(seat, field).field
            farm.carrots -= price
            yield Beat(0.5, stage.carrots(price, stage.purse(seat), box.centre), "carrot")
            farm.face_down = farm.face_down[1:]
            farm.piles.append((seed,))
            farm.buildings.append(NO_BUILDINGS)
            yield from _score(stage, seat, points, box, "sow")
        case told.GameWon(seat, score):
            yield Beat(
                1.6, banner(words.reaches(stage.seats[seat].name, score), layout.land.centre), "ability"
            )


def _build(stage: Stage, seat: int, card: Card, field: int, price: int, points: int) -> Script:
    site, buildings = stage.layout.plot(seat, field).site, stage.shown.farms[seat].buildings
    yield from _fetch(stage, seat, card, price, site.centre)
    buildings[field] = buildings[field].plus(card)
    yield from _score(stage, seat, points, site, "build")


def _fetch(stage: Stage, seat: int, card: Card, price: int, end: Point) -> Script:
    tile = stage.layout.tiles[card].centre
    stage.shown.supply[card] -= 1
    stage.shown.farms[seat].carrots -= price
    payment = [stage.carrots(price, stage.purse(seat), tile)] if price else []
    yield Beat(0.6, together(*payment, flight(card_art(card), tile, end, BUILDING_SIZE)), "whoosh")


def _score(stage: Stage, seat: int, points: int, source: Box, sound: str) -> Script:
    star = flight(STAR, source.centre, stage.layout.yards[seat].score.at(0.12, 0.5), 28)
    why = caption(words.score_change(points), source.at(0.5, 1))
    yield Beat(0.7, together(burst(SPARKLES, source.centre, 60), star, why), sound)
    stage.shown.farms[seat].score += points


def _demolish(stage: Stage, loss: told.BuildingsDemolished) -> Script:
    farm, site = stage.shown.farms[loss.seat], stage.layout.plot(loss.seat, loss.field).site
    standing = farm.buildings[loss.field].cards
    farm.buildings[loss.field] = buildings_of(tuple(card for card in standing if card not in loss.cards))
    farm.score -= loss.points
    returns = [
        flight(card_art(card), site.centre, stage.layout.tiles[card].centre, BUILDING_SIZE)
        for card in loss.cards
    ]
    why = caption(words.score_change(-loss.points), site.at(0.5, 1), "bad")
    yield Beat(0.8, together(*returns, why), "demolish")
    for card in loss.cards:
        stage.shown.supply[card] += 1
