"""Written by `python -m tools.bots.survey bunny`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="goal",
    turns={
        2: {6: 10.2, 10: 14.9, 16: 24.3, 20: 27.8},
        3: {6: 12.3, 10: 21.1, 16: 32.6, 20: 39.2},
        4: {6: 13.6, 10: 26.3, 16: 42.9, 20: 51.9},
    },
    head_start_per_level={8: 2.3, 16: 5.2},
    duels={
        ("icecream", "chocolate"): 0.728,
        ("icecream", "biscuit"): 0.762,
        ("icecream", "macaron"): 0.637,
        ("chocolate", "biscuit"): 0.527,
        ("chocolate", "macaron"): 0.403,
        ("biscuit", "macaron"): 0.415,
    },
)
