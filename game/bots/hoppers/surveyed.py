"""Written by `python -m tools.bots.survey hoppers`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="days",
    turns={
        2: {1: 15.4, 2: 30.8, 3: 44.7},
        3: {1: 20.1, 2: 39.4, 3: 61.2},
        4: {1: 26.6, 2: 54.2, 3: 83.2},
        5: {1: 34.1, 2: 66.2, 3: 101.8},
        6: {1: 40.5, 2: 79.5, 3: 122.8},
    },
    head_start_per_level={1: 0.9, 2: 3.3, 3: 5.9},
)
