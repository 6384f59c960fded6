"""Awards come from events, so they are checked against a count of the actions and the positions."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

from game.match.awards import Feat, hand_out
from game.match.games import GAMES
from game.match.progress import statistics_of
from game.rules.interface import CHANCE
from tests.match.tables import new_match


def played(game, players, seed, pick, **options):
    match = new_match(game, [None] * players, seed=seed, **options)
    while not match.finished:
        chance = match.state.player == CHANCE
        match.play(match.chance_action() if chance else pick(match.state.legal_actions()))
    return match


def awards_of(match):
    return hand_out(statistics_of(match).feats(), match.seats, match.state.scores())


def hoppers_counts(match):
    state, counts = match.state_at(0), defaultdict(Counter)
    place, visited, kinds, asleep = {}, defaultdict(set), defaultdict(set), []
    town = {f"{space.hex[0]},{space.hex[1]}": space.kind for space in match.setup.town}
    for step in match.steps:
        seat, (verb, _, where) = step.player, str(step.action).partition(" ")
        own, before, basket = counts[seat], state.scores(), state.trace_details()["baskets"][seat]
        state.apply(step.action)
        leap(counts, before, state.scores())
        if verb in ("coast", "rush"):
            place[seat] = where
            visited[seat].add(where)
            own["Explorer"] = len(visited[seat])
            own["Speedy Wheels" if verb == "rush" else "Smooth Rider"] += 1
        if verb == "deliver":
            kinds[seat].add(town[place[seat]])
            own.update({"Busy Courier": 1, "Chef’s Delight": "star" in town[place[seat]]})
            own["Friend to All"] = len(kinds[seat])
            own["Golden Basket"] = max(own["Golden Basket"], state.scores()[seat] - before[seat])
        if verb == "rest":
            own["Sweet Dreamer"] += len(asleep) % state.players == 0
            asleep.append(seat)
            own["Night Owl"] += len(asleep) % state.players == 0
        elif state.players == 2 and verb != "start":
            own["Worms’ Hero"] += basket - state.trace_details()["baskets"][seat] - (verb == "deliver")
    for seat, coins in enumerate(state.trace_details()["coins"]):
        counts[seat]["Town Favorite"] = coins - match.setup.head_start_of(seat)
    return counts


def bunny_counts(match):
    state, counts = match.state_at(0), defaultdict(Counter)
    titles = {"build": "Busy Builder", "buy": "Handy Paws", "expand": "Big Dreamer"}
    for step in match.steps:
        verb, *words = str(step.action).split()
        before, piles = state.scores(), [farm.piles[:] for farm in state.farms]
        roller, giant, dice = state.roller, state.giant_bunny, state.dice
        churches = [[built.church for built in farm.buildings] for farm in state.farms]
        settles = verb in ("keep", "partner") or (verb == "roll" and is_second_of_two(state))
        state.apply(step.action)
        leap(counts, before, state.scores())
        if verb == "sow":
            counts[step.player]["Green Paws" if words[1][0] == str(step.player) else "Seed Sharer"] += 1
        if verb in titles:
            counts[step.player][titles[verb]] += 1
        if not settles:
            continue
        number = int(words[0])
        total = {"keep": number, "roll": dice[0] + number}.get(verb)
        total = dice[roller] + dice[number] if total is None else total
        for seat, farm in enumerate(piles):
            own = counts[seat]
            hit = {field: len(pile) for field, pile in enumerate(farm) if pile[-1:] == (total,)}
            if total == giant:
                own["Giant’s Friend"] += sum(size for field, size in hit.items() if not churches[seat][field])
            else:
                own["Happy Harvester"] += len(hit)
                own["Bumper Crop"] = max([own["Bumper Crop"], *hit.values()])
                own["Kind Heart"] += sum(hit.values()) // 2 if verb == "partner" and seat == roller else 0
    return counts


def is_second_of_two(state):
    return not state.together and state.dice_due == 2 and len(state.dice) == 1


def leap(counts, before, after):
    for seat, (old, new) in enumerate(zip(before, after, strict=True)):
        counts[seat]["Big Leap"] = max(counts[seat]["Big Leap"], new - old)


@pytest.mark.parametrize(
    ("game", "options", "recount"),
    [("hoppers", {"days": 2}, hoppers_counts), ("bunny", {"goal": 6}, bunny_counts)],
)
def test_awards_are_true_and_all_different(game, options, recount):
    counts, nonzero = GAMES[game].player_counts, set()
    for seed in range(60):
        players = counts[seed % len(counts)]
        match = played(game, players, seed, Random(seed).choice, head_start=(seed % 3,) * players, **options)
        truth, feats = recount(match), statistics_of(match).feats()
        for feat in feats:
            assert list(feat.by_seat) == [truth[seat][feat.title] for seat in range(players)], feat.title
        nonzero |= {feat.title for feat in feats if any(feat.by_seat)}
        awards = awards_of(match)
        assert len({award.title for award in awards}) == players
        for seat, award in enumerate(awards):
            if figure := re.search(r"\d+", award.fact):
                assert int(figure[0]) == truth[seat][award.title] > 0
            else:
                assert award.fact == f"Played beside {match.seats[seat - 1].name}."
    assert nonzero == {feat.title for feat in feats}


def test_six_couriers_who_never_ride_get_six_awards():
    def rest(actions):
        return min(actions, key=lambda action: not str(action).startswith("rest"))

    match = played("hoppers", 6, 1, rest, days=1)
    assert match.state.scores() == [0] * 6
    assert len({award.title for award in awards_of(match)}) == 6


def test_a_feat_that_was_done_once_gives_way_to_one_done_often():
    feats = [Feat(title, "icon", counts, str) for title, counts in (("Once", [1, 0]), ("Often", [3, 9]))]
    seats = new_match("bunny", [None, None]).seats
    assert hand_out(feats, seats, [0, 5])[0].title == "Often"
