"""How each ability changes the evaluation. One that is missing here acts through the rules alone."""

from math import tanh
from typing import Generic, TypeVar, cast

from game.bots.hoppers.appraisal import Appraisal
from game.bots.hoppers.weights import Weights, weights_for
from game.rules.hexes import Hex
from game.rules.hoppers.abilities import chaos, strategic, tadpole
from game.rules.hoppers.abilities.hooks import Ability
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.town import RUSH_REACH, Site

A = TypeVar("A", bound=Ability)
FACES = range(1, 7)

UNFINISHED_GOAL = 0.7
"""The share of a goal's coins to count on before they are paid."""
STEADY_TURN = 0.9
"""The chance of getting through one more turn without a drop."""


def _chance(needs: int) -> float:
    return (len(FACES) + 1 - needs) / len(FACES)


class AbilityAppraisal(Appraisal, Generic[A]):
    def __init__(self, state: HoppersState, weights: Weights) -> None:
        courier = state.couriers[state.turn]
        self.ability = cast(A, courier.ability)
        self.uses_left = self.ability.uses_left(courier) or 0
        super().__init__(state, weights)

    def saving_it(self) -> float:
        """What a use would probably bring later today."""
        later = min(self.me.basket - 1, self.turns_left) / self.uses_left
        return self.vegetable * min(0.6, 0.15 * later)

    def best_move(self, reach: int = RUSH_REACH) -> float:
        return max(map(self.value, self.state.town.moves(self.me.at, reach)), default=self.resting())


class DeliveryGoal(AbilityAppraisal[tadpole.DeliveryGoal]):
    def worth(self, site: Site) -> float:
        worth, goal, town = super().worth(site), self.ability, self.state.town
        if not self.uses_left:
            return worth
        before = goal.tally(town, self.me.delivered_today)
        after = goal.tally(town, self.me.delivered_today | site.bit)
        if after >= goal.count:
            return worth + goal.coins
        if after > before and goal.count - before <= self.me.basket:
            return worth + UNFINISHED_GOAL * goal.coins / (goal.count - before)
        return worth


class SteadyBasket(AbilityAppraisal[tadpole.SteadyBasket]):
    def drop_worth(self) -> float:
        at_stake = 0 if self.ability.is_missed(self.state, self.me) else self.ability.coins
        return super().drop_worth() - at_stake * STEADY_TURN**self.me.basket


class EarlyBird(AbilityAppraisal[tadpole.EarlyBird]):
    def basket_worth(self, count: int) -> float:
        worth = super().basket_worth(count)
        if self.ability.is_missed(self.state, self.me):
            return worth
        lead = min(rival.basket for rival in self.rivals) - count - 0.5
        return worth + self.ability.coins * (1 + tanh(lead / (0.5 + count / 2))) / 2


class TightLid(AbilityAppraisal[strategic.TightLid]):
    def rushing(self, site: Site) -> float:
        path = self.state.town.rush_paths(self.me.at, RUSH_REACH)[site.hex]
        if not self.ability.rush_is_free(self.me, steps=len(path) - 1):
            return super().rushing(site)
        return self.arriving(site, self.me.basket, self.me.flipped) - self.saving_it()


class Express(AbilityAppraisal[strategic.Express]):
    def rushing(self, site: Site) -> float:
        return super().rushing(site) + self.ability.coins_for_rush(self.me)


class RootCellar(AbilityAppraisal[strategic.RootCellar]):
    def basket_worth(self, count: int) -> float:
        kept = min(max(count - self.turns_left, 0), strategic.BIGGEST_BASKET - self.ability.basket)
        return super().basket_worth(count) + (0 if self.state.is_last_day else self.vegetable * kept / 2)


class ChefsFriend(AbilityAppraisal[strategic.ChefsFriend]):
    def worth(self, site: Site) -> float:
        return super().worth(site) + self.ability.coins_for_delivery(self.state, self.me, site)


class DistantDelivery(AbilityAppraisal[strategic.LongArm | chaos.Toss]):
    def __init__(self, state: HoppersState, weights: Weights) -> None:
        super().__init__(state, weights)
        toss = self.ability
        self.reach, self.chance = (
            (toss.reach, _chance(toss.needs)) if isinstance(toss, chaos.Toss) else (1, 1.0)
        )

    def arriving(self, site: Site, basket: int, flipped: bool) -> float:
        plain = super().arriving(site, basket, flipped)
        if not self.uses_left or not basket:
            return plain
        near = [
            place
            for place in self.state.town.paths(site.hex, self.reach)
            if place in self.open and place != site.hex
        ]
        return (
            max(plain, self._throwing(site, basket, max(near, key=self.open.__getitem__))) if near else plain
        )

    def using_power(self, to: Hex | None) -> float:
        assert to is not None
        return self._throwing(self.sites[self.me.at], self.me.basket, to)

    def _throwing(self, site: Site, basket: int, to: Hex) -> float:
        hit = self.delivering(site, basket, self.sites[to], self.open[to])
        miss = self.left_with(site, basket - 1) + self.drop_worth()
        return self.chance * hit + (1 - self.chance) * miss - self.saving_it()


class Tailwind(AbilityAppraisal[chaos.Tailwind]):
    def rushing(self, site: Site) -> float:
        return self.arriving(site, self.me.basket, self.me.flipped) if self.me.wind else super().rushing(site)

    def using_power(self, to: Hex | None) -> float:
        me, town = self.me, self.state.town
        free = {place: self.arriving(site, me.basket, me.flipped) for place, site in self.sites.items()}
        becalmed = self.best_move()
        outcomes = [
            max((free[place] for place in town.paths(me.at, face) if place != me.at), default=becalmed)
            if face >= self.ability.needs
            else becalmed
            for face in FACES
        ]
        return sum(outcomes) / len(FACES) - self.saving_it()


class Switcheroo(AbilityAppraisal[chaos.Switcheroo]):
    def using_power(self, to: Hex | None) -> float:
        assert to is not None
        return (
            self.arriving(self.sites[to], self.me.basket, self.me.flipped)
            + self.ability.coins
            - self.saving_it()
        )


class KnockKnock(AbilityAppraisal[chaos.KnockKnock]):
    def arriving(self, site: Site, basket: int, flipped: bool) -> float:
        plain = super().arriving(site, basket, flipped)
        if not self.uses_left or self.ability.refusal(self.state, self.me, site):
            return plain
        return max(plain, self._knocking(site, basket, flipped))

    def using_power(self, to: Hex | None) -> float:
        return self._knocking(self.sites[self.me.at], self.me.basket, self.me.flipped)

    def _knocking(self, site: Site, basket: int, flipped: bool) -> float:
        chance = _chance(self.ability.needs)
        opened = self.delivering(site, basket, site, self.worth(site))
        return chance * opened + (1 - chance) * self.passing(site, basket, flipped) - self.saving_it()


class Bell(AbilityAppraisal[chaos.Bell]):
    def using_power(self, to: Hex | None) -> float:
        """Ring for a crowd, or for anybody once the day is nearly over."""
        startled = self.ability.startled(self.state, self.me)
        pushed = sum(len(self.sites[rival.at].adjacent) for rival in startled) / len(FACES)
        hoped_for = min(0.3 * (self.me.basket - self.uses_left), len(self.rivals) / 2)
        return self.best_move() + (self.ability.coins + 0.1) * (pushed - hoped_for)


_BY_ABILITY: dict[type[Ability], type[Appraisal]] = {
    tadpole.SweetTooth: DeliveryGoal,
    tadpole.GoodNeighbor: DeliveryGoal,
    tadpole.GrandTour: DeliveryGoal,
    tadpole.FineDining: DeliveryGoal,
    tadpole.SteadyBasket: SteadyBasket,
    tadpole.EarlyBird: EarlyBird,
    strategic.TightLid: TightLid,
    strategic.Express: Express,
    strategic.RootCellar: RootCellar,
    strategic.ChefsFriend: ChefsFriend,
    strategic.LongArm: DistantDelivery,
    chaos.Tailwind: Tailwind,
    chaos.Switcheroo: Switcheroo,
    chaos.Toss: DistantDelivery,
    chaos.KnockKnock: KnockKnock,
    chaos.Bell: Bell,
}


def appraise(state: HoppersState, gentle: bool = False) -> Appraisal:
    appraisal = _BY_ABILITY.get(type(state.couriers[state.turn].ability), Appraisal)
    return appraisal(state, weights_for(state.players, gentle))
