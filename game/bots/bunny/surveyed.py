"""Written by `python -m tools.bots.survey bunny`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="goal",
    turns={
        2: {6: 9.9, 10: 17.1, 16: 23.8, 20: 28.4},
        3: {6: 11.8, 10: 21.0, 16: 32.7, 20: 40.2},
        4: {6: 13.9, 10: 26.5, 16: 42.5, 20: 52.2},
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
