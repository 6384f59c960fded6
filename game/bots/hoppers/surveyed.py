"""Written by `python -m tools.bots.survey hoppers`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="days",
    turns={
        2: {1: 17.1, 2: 34.4, 3: 51.4},
        3: {1: 20.5, 2: 41.1, 3: 63.5},
        4: {1: 27.4, 2: 55.0, 3: 84.5},
        5: {1: 34.6, 2: 68.9, 3: 105.2},
        6: {1: 41.1, 2: 82.0, 3: 125.1},
    },
    head_start_per_level={1: 0.5, 2: 2.3, 3: 5.1},
)
