"""What the screen is told might happen is what the rules then do."""

from game.rules.bunny.cards import TOTALS
from game.rules.bunny.phase import Phase
from game.rules.bunny.preview import after, could_win, giants_meal, seeds_eaten, takings
from tests.games.bunny.positions import new_match, spendthrift


def positions(phase, seeds):
    for seed in seeds:
        match = new_match(2 + seed % 3, seed)
        while not match.finished and len(match.steps) < 1500:
            if match.state.phase is phase:
                yield match.state
            match.play(spendthrift(match))


def wins_by_trying_everything(state):
    laters = (after(state, action) for action in state.legal_actions())
    return any(
        later.winner is not None or (later.phase is Phase.PURCHASE and wins_by_trying_everything(later))
        for later in laters
    )


def test_a_shopper_could_win_exactly_when_some_purchases_reach_the_goal():
    answers = []
    for state in positions(Phase.PURCHASE, range(4)):
        if state.farms[state.roller].score >= 10:
            answers.append(could_win(state, state.roller))
            assert answers[-1] == wins_by_trying_everything(state)
    assert set(answers) == {True, False}


def test_takings_and_the_giants_meal_agree_with_the_harvest():
    for state in positions(Phase.HARVEST, range(2)):
        for total in set(TOTALS) - {state.giant_bunny}:
            assert [takings(farm, total) for farm in state.farms] == state.crop(total).carrots
            unguarded = [
                sum(
                    len(seeds)
                    for seeds, built in zip(farm.piles, farm.buildings, strict=True)
                    if seeds[-1:] == (total,) and not built.church
                )
                for farm in state.farms
            ]
            assert seeds_eaten(state, giants_meal(state, total)) == unguarded
