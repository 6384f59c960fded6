"""What the ceremony tells of a game of Harvest Hoppers."""

from collections import Counter

from game.games.hoppers.feats import hoppers_feats
from game.games.hoppers.words.names import kind_name
from game.language import Message, tr
from game.match.awards import Feat
from game.match.statistics import DiceChart, Row, Statistics, dice_chart
from game.rules.hoppers import events
from game.rules.hoppers.actions import ROLLS
from game.rules.hoppers.setup import ESTABLISHMENTS
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Event, State

DELIVERIES = Message("Deliveries")
STARRED = Message("Starred deliveries")
BEST_DELIVERY = Message("Best delivery")
TIPS = Message("Coins from tips")
RIDDEN = Message("Spaces ridden")
RUSHES = Message("Rushes")
LOST = Message("Vegetables lost")
LEFTOVERS = Message("Left in the basket")
ABILITY_USES = Message("Ability used")


class HoppersStatistics(Statistics):
    tallies = DELIVERIES, STARRED, BEST_DELIVERY, TIPS, RIDDEN, RUSHES, LOST, LEFTOVERS, ABILITY_USES
    personal_bests = (BEST_DELIVERY,)

    def __init__(self, opening: State) -> None:
        super().__init__(opening)
        self.honour = tr("Star Courier of the festival")
        self._faces: Counter[int] = Counter()
        self.mark(tr("Day {day}", day=1))

    def count(self, event: Event) -> None:
        match event:
            case events.DayStarted(day):
                self.mark(tr("Day {day}", day=day))
            case events.Delivered(seat, _, kind, points):
                self.add(DELIVERIES, seat)
                self.add(STARRED, seat, kind.stars > 0)
                self.add(BEST_DELIVERY, seat, points)
            case events.TipsCounted(coins=coins):
                for seat, amount in enumerate(coins):
                    self.add(TIPS, seat, amount)
            case events.Moved(seat, path, rushed, by_ability=False):
                self.add(RIDDEN, seat, len(path) - 1)
                self.add(RUSHES, seat, rushed)
            case events.VegetableLost(seat):
                self.add(LOST, seat)
            case events.Rested(seat, leftovers=leftovers):
                self.add(LEFTOVERS, seat, leftovers)
            case events.AbilityUsed(seat):
                self.add(ABILITY_USES, seat)
            case events.DieRolled(face=face):
                self._faces[face] += 1
            case events.GameEnded(tie_broken=True):
                self.honour = tr("Won the tie by resting first")

    def feats(self) -> list[Feat]:
        return [*hoppers_feats(self.history, self.players), *super().feats()]

    def dice_charts(self) -> list[DiceChart]:
        return dice_chart(tr("Every die rolled"), self._faces, Counter(roll.face for roll in ROLLS))


def score_sources(state: HoppersState) -> list[Row]:
    couriers = state.score_sources()
    rows = [
        Row(kind_name(kind), [each.reputation[kind] for each in couriers], f"hoppers/buildings/{kind}")
        for kind in ESTABLISHMENTS
    ]
    rows.append(Row(tr("Tips"), [each.tips for each in couriers], "ui/icons/coin"))
    if any(each.ability_coins for each in couriers):
        rows.append(Row(tr("Ability coins"), [each.ability_coins for each in couriers], "ui/icons/sparkle"))
    if any(each.head_start for each in couriers):
        rows.insert(0, Row(tr("Head start"), [each.head_start for each in couriers], "ui/icons/coin"))
    return rows
