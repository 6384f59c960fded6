"""Creep one step, or dash and let a die decide. The first snail to the lettuce wins."""

from copy import deepcopy

from game.rules.interface import CHANCE, Action, Event, NotationError, Refusal, Setup, State

LETTUCE = 8


class Move(Action, frozen=True):
    text: str

    def __str__(self):
        return self.text


CREEP, DASH, SLIP, GLIDE = map(Move, ("creep", "dash", "slip", "glide"))
STEPS = {CREEP: 1, SLIP: -1, GLIDE: 4}


class Moved(Event, frozen=True):
    seat: int
    to: int


class RaceRefusal(Refusal):
    NOT_NOW = 1


class Race(State):
    def __init__(self, players):
        self.players, self.player, self.winner = players, 0, None
        self.turn, self.places = 0, [0] * players

    def legal_actions(self):
        return {None: (), CHANCE: (SLIP, GLIDE)}.get(self.player, (CREEP, DASH))

    def chance_weights(self):
        return 1, 1

    def refusal(self, action):
        return None if action in self.legal_actions() else RaceRefusal.NOT_NOW

    def _perform(self, action):
        seat = self.turn
        if action == DASH:
            self.player = CHANCE
            return []
        self.places[seat] += STEPS[action]
        self.player = self.turn = (seat + 1) % self.players
        if self.places[seat] >= LETTUCE:
            self.player, self.winner = None, seat
        return [Moved(seat, self.places[seat])]

    def copy(self):
        return deepcopy(self)

    def scores(self):
        return self.places[:]

    def parse(self, text):
        if Move(text) not in (DASH, *STEPS):
            raise NotationError(text)
        return Move(text)


class RaceSetup(Setup, frozen=True):
    def start(self):
        return Race(self.players)
