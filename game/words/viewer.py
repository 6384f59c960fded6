"""Words of the replay viewer."""

FIRST = "To the start"
EARLIER = "One step back"
PLAY = "Play"
PAUSE = "Pause"
LATER = "One step on"
LAST = "To the end"
LEAVE = "Stop watching"
AT_THE_START = "This is where the game begins."
AT_THE_END = "This is as far as the game goes."


def step_of(step: int, steps: int) -> str:
    return f"Step {step} of {steps}"
