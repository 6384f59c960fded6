"""Written by `python -m tools.bots.survey bunny`."""

from game.bots.survey import Survey

SURVEY = Survey(
    length_option="goal",
    turns={
        2: {6: 8.0, 10: 13.0, 16: 17.8, 20: 24.8},
        3: {6: 12.5, 10: 22.2, 16: 22.5, 20: 34.0},
        4: {6: 12.2, 10: 15.2, 16: 25.8, 20: 34.8},
    },
    head_start_per_level={8: 2.8, 16: 6.3},
    duels={
        ("icecream", "chocolate"): 0.688,
        ("icecream", "biscuit"): 0.708,
        ("icecream", "macaron"): 0.5,
        ("chocolate", "biscuit"): 0.479,
        ("chocolate", "macaron"): 0.396,
        ("biscuit", "macaron"): 0.417,
    },
)
