"""The shop in a simulation's report: what is bought, and how its buyers fare."""

from xml.etree.ElementTree import Element

from game.games.bunny.box import BunnyBox
from game.games.bunny.studio.tally import FIELD
from game.games.bunny.words.names import card_name
from game.language import tr
from game.rules.bunny.cards import FIELD_POINTS, FIELD_PRICE
from game.studio.game_box import GameBox
from game.studio.simulation.report.artwork import Artwork
from game.studio.simulation.report.charts import Bar, titled_chart
from game.studio.simulation.report.elements import section, tag
from game.studio.simulation.report.extras import ReportExtras
from game.studio.simulation.summary import Summary


class BunnyReport(ReportExtras):
    def sections(self, art: Artwork, box: GameBox, summary: Summary) -> list[Element]:
        assert isinstance(box, BunnyBox)
        return [_shop(art, box, summary)]


def _shop(art: Artwork, box: BunnyBox, summary: Summary) -> Element:
    shop = [
        (str(card), card_name(card), f"bunny/cards/{card}", numbers.price, numbers.points)
        for card, numbers in box.cards.items()
    ]
    shop.append((FIELD, tr("Field"), "bunny/farm/field", FIELD_PRICE, FIELD_POINTS))
    bought, won = [], []
    for card, name, picture, price, points in shop:
        sales, colours = summary.figures[card], art.theme.colours
        bought.append(
            Bar(
                name,
                sales.per_game,
                colours.grass,
                picture,
                tr("price {price}, worth {points}", price=price, points=points),
            )
        )
        won.append(
            Bar(name, sales.buyers, colours.gold, picture, tr("buyers: {count:,}", count=sales.buyers.games))
        )
    charts = (
        titled_chart(art, tr("Bought in a game"), bought),
        titled_chart(art, tr("How often a buyer wins"), won, 1 / len(summary.seats)),
    )
    return section(
        tr("The shop"),
        tr(
            "A seat that is ahead can afford more, so buyers of a costly card win often whatever "
            "the card does. Compare cards of a like price. A family's free building is not a "
            "purchase."
        ),
        tag("div", *charts, class_="pair"),
        wide=True,
    )
