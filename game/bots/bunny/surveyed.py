"""Written by `python -m tools.bots.survey bunny`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="goal",
    turns={
        2: {6: 10.1, 10: 14.9, 16: 21.1, 20: 25.3},
        3: {6: 9.7, 10: 16.3, 16: 23.6, 20: 29.4},
        4: {6: 10.3, 10: 17.3, 16: 25.6, 20: 34.7},
    },
    head_start_per_level={8: 2.7, 16: 5.3},
    duels={
        ("icecream", "chocolate"): 0.728,
        ("icecream", "biscuit"): 0.762,
        ("icecream", "macaron"): 0.637,
        ("chocolate", "biscuit"): 0.527,
        ("chocolate", "macaron"): 0.403,
        ("biscuit", "macaron"): 0.415,
    },
)
