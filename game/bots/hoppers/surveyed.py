"""Written by `python -m tools.bots.survey hoppers`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="days",
    turns={
        2: {1: 15.7, 2: 30.8, 3: 46.5},
        3: {1: 19.9, 2: 39.7, 3: 61.2},
        4: {1: 26.8, 2: 53.1, 3: 81.3},
        5: {1: 33.4, 2: 66.1, 3: 99.9},
        6: {1: 40.3, 2: 80.0, 3: 120.9},
    },
    head_start_per_level={1: 0.8, 2: 2.7, 3: 6.1},
)
