"""What the ceremony tells of a game of Bunny Farm."""

from collections import Counter

from game.games.bunny.feats import bunny_feats
from game.language import Message, tr
from game.match.awards import Feat
from game.match.statistics import DiceChart, Row, Statistics, dice_chart
from game.rules.bunny import events
from game.rules.bunny.cards import DIE_FACES, ODDS
from game.rules.bunny.state import BunnyState
from game.rules.interface import Event, State

HARVESTED = Message("Carrots harvested")
BEST_HARVEST = Message("Best harvest")
SHARED = Message("Carrots as a partner")
STOLEN = Message("Carrots stolen")
LOST = Message("Carrots lost to rivals")
SPENT = Message("Carrots spent")
SEEDS_EATEN = Message("Seeds the Giant Bunny ate")
PURCHASES = Message("Purchases")


class BunnyStatistics(Statistics):
    tallies = HARVESTED, BEST_HARVEST, SHARED, STOLEN, LOST, SPENT, SEEDS_EATEN, PURCHASES
    personal_bests = (BEST_HARVEST,)

    def __init__(self, opening: State) -> None:
        super().__init__(opening)
        self.honour = tr("The finest farm in the valley")
        self._faces: Counter[int] = Counter()
        self._dice_totals: Counter[int] = Counter()

    def count(self, event: Event) -> None:
        match event:
            case events.TurnStarted(0, number):
                self.mark(tr("Round {round}", round=number))
            case events.FieldHarvested(seat) | events.BonusPaid(seat):
                carrots = event.carrots if isinstance(event, events.BonusPaid) else len(event.seeds)
                self.add(HARVESTED, seat, carrots)
                self.add(BEST_HARVEST, seat, carrots)
            case events.HarvestShared(partner=partner, carrots=carrots):
                self.add(SHARED, partner, carrots)
            case events.CarrotsStolen(seat, victim=victim) | events.CarrotTaken(seat, victim=victim):
                carrots = event.carrots if isinstance(event, events.CarrotsStolen) else 1
                self.add(STOLEN, seat, carrots)
                self.add(LOST, victim, carrots)
            case events.FieldEaten(seat, seeds=seeds):
                self.add(SEEDS_EATEN, seat, len(seeds))
            case events.BuildingBought() | events.ToolBought() | events.FieldBought():
                self.add(SPENT, event.seat, event.price)
                self.add(PURCHASES, event.seat)
            case events.DieRolled(face=face):
                self._faces[face] += 1
            case events.TotalSettled(total=total):
                self._dice_totals[total] += 1

    def feats(self) -> list[Feat]:
        return [*bunny_feats(self.history, self.players), *super().feats()]

    def dice_charts(self) -> list[DiceChart]:
        note = tr("Expected is for two plain dice. Partners and the Tractor let players choose.")
        return [
            *dice_chart(tr("Totals harvested"), self._dice_totals, ODDS, note),
            *dice_chart(tr("Every die rolled"), self._faces, Counter(DIE_FACES)),
        ]


def score_sources(state: BunnyState) -> list[Row]:
    farms = state.score_sources()
    return [
        Row(tr("Buildings"), [farm["buildings"] for farm in farms], "bunny/cards/farmhouse"),
        Row(tr("Tools"), [farm["tools"] for farm in farms], "bunny/cards/tractor"),
        Row(tr("Bought fields"), [farm["fields"] for farm in farms], "bunny/farm/field"),
    ]
