"""Games of Bunny Farm played at random, up to a position that a test needs."""

import random

from msgspec.structs import replace

from game.assets.pack import Pack
from game.match.match import Match
from game.rules.bunny.actions import Done
from game.rules.interface import CHANCE
from game.studio.new_game import deal_seats, new_record


def new_match(players, seed):
    return Match(new_record(Pack(), "bunny", deal_seats("bunny", [None] * players, seed), "base", seed))


def spendthrift(match):
    """Any legal action, but a purchase whenever there is one."""
    if match.state.player == CHANCE:
        return match.chance_action()
    legal = [action for action in match.state.legal_actions() if action != Done()]
    return random.Random(match.bot_seed()).choice(legal) if legal else Done()


def record_where(wanted, players=4, bots=(), name=None):
    """The first position that `wanted` accepts, from the match. Seats in `bots` then go to the computer."""
    for seed in range(200):
        match = new_match(players, seed)
        while not match.finished and len(match.steps) < 1500:
            if wanted(match):
                seats = [
                    replace(seat, bot="easy" if number in bots else None, name=name or seat.name)
                    for number, seat in enumerate(match.seats)
                ]
                return replace(match.record(), seats=seats)
            match.play(spendthrift(match))
    raise AssertionError("no game reached that position")


def offering(wanted):
    """For `record_where`: a real choice, with an action that `wanted` accepts."""

    def accepts(match):
        legal = match.state.legal_actions()
        return len(legal) > 1 and any(wanted(match.state, action) for action in legal)

    return accepts
